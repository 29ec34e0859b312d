"""Finding the vocabulary's phrases in a note, whatever the order of their words and with a few others between."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.files import NAMED
from medtrace.modalities.text.parsing.naming import NameGrammar
from medtrace.modalities.text.parsing.tokens import Tokenizer, Word

Meaning = tuple[str, str]
Key = TypeVar("Key")

_LITERAL = range(2, 6)  # words in a phrase that is all fillers but one
_AROUND = 12  # words on each side; more than any phrase reaches
_ABSENT = "absent"  # the stem of "no", "without" and "lack"
_OPPOSITE = {"left": "right", "right": "left"}


@dataclass(frozen=True)
class Match:
    """A phrase whose words are at `positions`. It is `exact` if nothing of weight stands between them."""

    positions: tuple[int, ...]
    meanings: frozenset[Meaning]
    exact: bool
    denied_at: int | None = None  # the word that denies it: one among its own, or a "non" before them

    @property
    def denied(self) -> bool:
        """Whether a negation stands inside the phrase or is prefixed to it."""
        return self.denied_at is not None

    def absorbs(self, part: "Match") -> bool:
        """Whether it replaces a match among its words. A denial spares "cough: no sputum" or "non-barking cough"."""
        if not set(part.positions) < set(self.positions) or (part.exact and not self.exact):
            return False
        if self.denied_at is None:
            return True
        prefixed = self.denied_at < self.positions[0]
        return part.positions[0] <= self.positions[0] if prefixed else part.positions[-1] >= self.denied_at


def _is_abbreviation(phrase: str) -> bool:
    return phrase.isalnum() and sum(map(str.isupper, phrase)) >= min(2, sum(map(str.isalpha, phrase))) > 0


def _phrases(knowledge: Knowledge) -> Iterator[tuple[str, Meaning]]:
    """Each phrase of the vocabulary and its meaning. A term keeps a phrase that is also a denial."""
    for name, term in knowledge.terms.items():
        if not (term.family_of or name.startswith(NAMED)):
            yield from ((phrase, ("term", name)) for phrase in term.phrases)
    for name, term in knowledge.terms.items():
        yield from ((phrase, ("denial", name)) for phrase in term.denials)


def _names(knowledge: Knowledge) -> Iterator[tuple[str, Meaning]]:
    """Each name of a disease and its meaning. Two letters are left to abbreviations.yaml, which knows their senses."""
    for term, name in knowledge.named_by.items():
        disease = knowledge.diseases[name]
        yield from ((phrase, ("term", term)) for phrase in (disease.name, *disease.synonyms) if len(phrase) > 2)


class PhraseFinder:
    """Matches the vocabulary's phrases by their stems, and its abbreviations as they are typed."""

    def __init__(self, knowledge: Knowledge, tokenizer: Tokenizer) -> None:
        wording = knowledge.wording
        self._negatives, self._prepositions = frozenset(wording.negatives), frozenset(wording.prepositions)
        self._links, self._openers = self._prepositions | set(wording.links), frozenset(wording.openers)
        self._grammar, self._knowledge = NameGrammar(knowledge), knowledge
        self._names: dict[tuple[str, ...], Meaning] = {}
        self._literal = {("term", name) for name in wording.literal}
        self._normal = {("term", name) for name, finding in knowledge.findings.items() if finding.normal}
        self._alone = knowledge.stems.alone
        self._light = frozenset(map(knowledge.stems.of, wording.light))
        self._reversing = frozenset(map(knowledge.stems.of, wording.reversing))
        self._short: dict[str, frozenset[Meaning]] = {}
        self._long: dict[tuple[str, ...], frozenset[Meaning]] = {}
        self._lists: set[tuple[str, ...]] = set()
        words = set(wording.everyday) | tokenizer.nlp.Defaults.stop_words
        for is_name, phrases in ((False, _phrases(knowledge)), (True, _names(knowledge))):
            for phrase, meaning in phrases:
                if _is_abbreviation(phrase):
                    _claim(self._short, phrase, meaning)
                elif stems := tokenizer.stems(phrase):
                    if is_name:
                        self._names.setdefault(stems, meaning)
                    else:
                        _claim(self._long, stems, meaning, listed="/" in phrase)
                    if any(separator in tokenizer.pieces(phrase) for separator in wording.separators):
                        self._lists.add(stems)
                    words.update(filter(str.islower, phrase.split()))
        for stems, meaning in list(self._names.items()):
            for variant in self._grammar.variants(stems):
                self._names.setdefault(variant, meaning)
        # A phrase may be both a finding and a disease's name, as "dog bite" is. It then means both.
        for stems, meaning in self._names.items():
            self._long[stems] = frozenset({meaning, *(held for held in self._long.get(stems, ()) if held[0] == "term")})
        self._everyday = frozenset(short for short in self._short if short.lower() in words)
        for short, meanings in list(self._short.items()):
            # Short ones are also words and names: "DOE" is neither "Doe" nor "does".
            casings = [] if short in self._everyday else [short.lower(), short.title()][: max(len(short) - 2, 0)]
            for spelling in (f"{short}s", short.upper(), *casings):
                self._short.setdefault(spelling, meanings)
        counts = Counter(stem for stems in self._long for stem in stems)
        self._by_rarest: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for stems in self._long:
            self._by_rarest[min(stems, key=counts.__getitem__)].append(stems)

    def find(self, words: Sequence[Word], barriers: set[int], named: set[int]) -> list[Match]:
        """The phrases among the words. None reaches across `barriers`. The words in `named` name a measurement."""
        content = [at for at, word in enumerate(words) if word.is_content]
        found: dict[tuple[int, ...], tuple[bool, Match]] = {}
        for rank, at in enumerate(content):
            short = None if self._is_a_word(words, at) else self._short.get(words[at].text)
            if meanings := short or self._long.get((self._alone(words[at].text),)):
                found[at,] = True, Match((at,), meanings, exact=True)
            candidates = self._by_rarest.get(words[at].stem, ())
            around = {words[near].stem for near in content[max(rank - _AROUND, 0) : rank + _AROUND]}
            for stems in filter(around.issuperset, candidates):
                if (positions := _nearest(words, content, rank, stems)) is None:
                    continue
                in_order = tuple(words[position].stem for position in positions) == stems
                if positions in found and in_order <= found[positions][0]:
                    continue
                match = self._judge(words, positions, stems, barriers)
                if match and ((in_order and match.exact) or self._literal.isdisjoint(match.meanings)):
                    found[positions] = in_order, match
        for at in range(len(words)):
            for stretch in (words[at : at + length] for length in _LITERAL):
                literal = stretch[0].statement == stretch[-1].statement and sum(not word.filler for word in stretch) < 2
                if literal and (meanings := self._long.get(tuple(word.stem for word in stretch))):
                    positions = tuple(range(at, at + len(stretch)))
                    found[positions] = True, Match(positions, meanings, exact=True)
        return self._without_overlaps(words, [_after_non(words, match) for _, match in found.values()], named)

    def _is_a_word(self, words: Sequence[Word], at: int) -> bool:
        """Whether capitals only seem to name a disease, as in "ALL SYSTEMS NEGATIVE"."""
        if words[at].text not in self._everyday:
            return False
        beside = (*words[max(at - 1, 0) : at], *words[at + 1 : at + 2])
        return any(word.text.isupper() and len(word.text) > 1 for word in beside)

    def _judge(
        self, words: Sequence[Word], positions: tuple[int, ...], stems: tuple[str, ...], barriers: set[int]
    ) -> Match | None:
        between = [at for at in range(positions[0], positions[-1]) if at not in positions]
        if barriers.intersection(between):
            return None
        meanings = self._long[stems]
        if stems in self._names:
            if self._grammar.allows(words, positions, stems):
                between = [at for at in between if not self._grammar.qualifies(words, at)]
            elif not (meanings := meanings - {self._names[stems]}):
                return None
        denials = [at for at in between if words[at].text.lower() in self._negatives]
        parted = stems not in self._lists and any(words[at].separator for at in between)
        others = [words[at] for at in between if words[at].is_content]
        extra = sum(word.stem not in self._light for word in others) - len(denials)
        other_side = any(_OPPOSITE.get(word.stem, "") in stems for word in others)
        if other_side or extra > self._room(words, positions, stems):
            return None
        if parted and any(words[at].separator and words[at + 1].text.lower() in self._openers for at in between):
            return None
        if _ABSENT in stems or "not" in stems:
            # A "no" speaks of what follows it: "reflexes: no clonus" does not say that the reflexes are absent.
            trailing = words[positions[-1]].text.lower() in self._negatives
            trailing = trailing and (stems[-1] == _ABSENT or stems[-1] != words[positions[-1]].stem)
            if parted or extra > 1 or denials or trailing or any(word.stem in self._reversing for word in others):
                return None
        # A heading lends its site, as in "lung biopsy: carcinoma", but a sentence before a colon does not.
        colon = next((words[at].start for at in between if words[at].text == ":"), 0)
        if (denials and parted) or sum(word.start < colon for word in others) > 1:
            return None
        return Match(positions, meanings, exact=not (extra or parted), denied_at=next(iter(denials), None))

    def _room(self, words: Sequence[Word], positions: tuple[int, ...], stems: tuple[str, ...]) -> int:
        """How many other words may stand inside the phrase. Two words turned round need a link: "pain in the knee"."""
        if any(stem.isdecimal() for stem in stems):
            return 0
        if len(stems) > 2 or words[positions[0]].stem == stems[0]:
            return min(len(stems), 3)
        return 2 if any(word.text.lower() in self._links for word in words[positions[0] : positions[-1]]) else 0

    def _without_overlaps(self, words: Sequence[Word], matches: Sequence[Match], named: set[int]) -> list[Match]:
        """Drop what borrows its words from other phrases, then what is part of a longer one."""
        exact = _by_position([match for match in matches if match.exact])
        kept = [match for match in matches if not self._borrows(words, match, exact, named)]
        holding = _by_position(kept)
        return [
            match
            for match in kept
            if not any(
                other.absorbs(match) and not self._leaves_named(words, other, match)
                for other in holding[match.positions[0]]
            )
        ]

    def _diseases(self, match: Match) -> set[str]:
        return {term for kind, term in match.meanings if kind == "term" and term in self._knowledge.named_by}

    def _leaves_named(self, words: Sequence[Word], whole: Match, part: Match) -> bool:
        """Whether a phrase is about the disease that it holds: "severe hypercalcaemia", "asthma check"."""
        if whole.denied or self._diseases(whole) or not (diseases := self._diseases(part)):
            return False
        implied = (self._knowledge.lineage(term) for kind, term in whole.meanings if kind == "term")
        added = {words[at].text.lower() for at in whole.positions if at not in part.positions}
        return added.issubset(self._knowledge.wording.about_a_disease) or not all(map(diseases.isdisjoint, implied))

    def _borrows(
        self, words: Sequence[Word], match: Match, exact: Mapping[int, Sequence[Match]], named: set[int]
    ) -> bool:
        """Whether its words are other phrases': there is no knee pain in "chest pain after knee surgery"."""
        first, last = match.positions[0], match.positions[-1]
        claimed = [
            any(other.positions[0] < first or other.positions[-1] > last for other in exact.get(at, ()))
            for at in match.positions
        ]
        if len(match.positions) == 2 and (all(claimed) or (any(claimed) and not match.exact)):
            return True
        # No film is clear in "chest X-ray: the effusion has cleared".
        if match.meanings & self._normal and any(at in exact for at in range(first, last) if at not in match.positions):
            return not (match.exact or match.denied)
        commas = [at for at in range(first, last) if words[at].text == ","]
        # There is a disease in "carcinoma, colon", but not in "diabetes, neuropathy".
        if commas and commas[0] - 1 in match.positions and not match.exact and self._diseases(match):
            return any(claimed) or any(at in exact for at in match.positions if at > commas[0])
        # Nor is there a low fever in "fever, low mood".
        for left, right in () if match.exact else pairwise(match.positions):
            if separators := [at for at in range(left, right) if words[at].separator]:
                shared = any(word.text.lower() in self._prepositions for word in words[separators[-1] : right])
                if len(separators) > 2 or (not shared and (left in exact or left in named)):
                    return True
        return False


def _after_non(words: Sequence[Word], match: Match) -> Match:
    first = match.positions[0]
    return replace(match, denied_at=first - 1) if first and words[first - 1].text.lower() == "non" else match


def _claim(table: dict[Key, frozenset[Meaning]], key: Key, meaning: Meaning, listed: bool = False) -> None:
    """Give a phrase a meaning. It names one term, unless it is a list such as "N/V", but may deny several."""
    held = table.get(key, frozenset())
    if not held or ((listed or meaning[0] == "denial") and all(kind == meaning[0] for kind, _ in held)):
        table[key] = held | {meaning}


def _by_position(matches: Sequence[Match]) -> dict[int, list[Match]]:
    table = defaultdict(list)
    for match in matches:
        for at in match.positions:
            table[at].append(match)
    return dict(table)


def _nearest(
    words: Sequence[Word], content: Sequence[int], rank: int, stems: tuple[str, ...]
) -> tuple[int, ...] | None:
    """Where the phrase's other words stand nearest to its rarest, which is the `rank`th word of `content`."""
    anchor = words[content[rank]]
    rarest, reach, positions = stems.index(anchor.stem), len(stems) + 3, [content[rank]]
    for place, stem in enumerate(stems):
        if place == rarest:
            continue
        toward = 1 if place > rarest else -1
        ranks = (rank + sign * toward * step for step in range(1, reach + 1) for sign in (1, -1))
        near = (content[other] for other in ranks if 0 <= other < len(content))
        same = (at for at in near if words[at].stem == stem and words[at].statement == anchor.statement)
        if (found := next((at for at in same if at not in positions), None)) is None:
            return None
        positions.append(found)
    return tuple(sorted(positions))
