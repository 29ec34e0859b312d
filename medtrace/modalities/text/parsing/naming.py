"""The ways in which a note may reword a disease's name, which are fewer than those for a symptom."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text.parsing.tokens import Word


class NameGrammar:
    """Accepts "carcinoma of the left breast" and "fracture, hip", but not "stomach operation for ulcer"."""

    def __init__(self, knowledge: Knowledge) -> None:
        wording, stem = knowledge.wording, knowledge.stems.of
        self._narrower = {stem(broad): tuple(map(stem, words)) for broad, words in wording.narrower.items()}
        self._qualifiers = frozenset(map(stem, wording.qualifiers))
        self._free = self._qualifiers | set(map(stem, (*wording.light, *wording.negatives)))
        self._negatives, self._prepositions = frozenset(wording.negatives), frozenset(wording.prepositions)
        self._no_names = frozenset(wording.never_in_names)
        self._links = frozenset(wording.links) - self._prepositions

    def variants(self, stems: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """The name with narrower words for its own: "colon cancer" is also "sigmoid adenocarcinoma"."""
        return islice(product(*((stem, *self._narrower.get(stem, ())) for stem in stems)), 1, None)

    def qualifies(self, words: Sequence[Word], at: int) -> bool:
        """Whether a word inside a name only says where or how bad it is, as in "fractures of the 6th and 7th ribs"."""
        beside = (words[at - 1], words[at + 1]) if words[at].separator else (words[at],)
        return all(word.stem in self._qualifiers and word.stem not in ("left", "right") for word in beside)

    def allows(self, words: Sequence[Word], positions: tuple[int, ...], stems: tuple[str, ...]) -> bool:
        """Whether the words at these positions, with what stands between them, read as the name."""
        if any(words[at].text.lower() in self._no_names for at in positions):
            return False
        inside = (at for at in range(positions[0], positions[-1]) if at not in positions)
        between = [words[at] for at in inside if not self.qualifies(words, at)]
        texts = [word.text.lower() for word in between]
        others = any(word.is_content and word.stem not in self._free for word in between)
        if "," in texts:
            return texts.count(",") == 1 and not others and self._ends(words, positions[-1])
        if words[positions[-1]].stem == stems[-1]:
            denied = not self._negatives.isdisjoint(texts)
            return denied or not (others and any(word.filler and word.text.isalpha() for word in between))
        # Turned round, the last word may belong to the next, as in "cancer with pulmonary metastases".
        if any(word.separator for word in between):
            return not self._prepositions.isdisjoint(texts)
        return (
            self._links.isdisjoint(texts)
            or not self._prepositions.isdisjoint(texts)
            or self._ends(words, positions[-1])
        )

    def _ends(self, words: Sequence[Word], last: int) -> bool:
        after = (word for word in words[last + 1 : last + 2] if word.statement == words[last].statement)
        return not any(word.is_content and word.text.isalpha() and word.stem not in self._free for word in after)
