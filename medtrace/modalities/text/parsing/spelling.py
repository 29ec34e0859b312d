"""Typing mistakes in the words that the knowledge base uses: "suden", "facail", "seizeure"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations

from spellchecker import SpellChecker

from medtrace.knowledge.words import spelling

_SHORTEST, _LONGEST = 5, 25  # letters
# Another letter in one place is often another word, as dysphagia is beside dysphasia. Only these stand for each other.
_ALIKE = ("aeiouy", "sz")
_TWO_SLIPS = 9  # letters from which a word may have a wrong vowel besides its slip
_VOWELS_ALIKE = str.maketrans("eiouy", "aaaaa")


def _neighbours(word: str) -> Iterator[str]:
    """The words that one slip would turn into this one. The first letter is taken to be right."""
    for at in range(1, len(word) + 1):
        head, tail = word[:at], word[at:]
        yield from (head + letter + tail for letter in "abcdefghijklmnopqrstuvwxyz")
        if len(tail) > 1 or tail == head[-1]:  # another ending is often another word, as "cardio" is beside "cardia"
            yield head + tail[1:]
            yield head + tail[1:2] + tail[0] + tail[2:]
            yield from (head + letter + tail[1:] for group in _ALIKE if tail[0] in group for letter in group)


class Speller:
    """Corrects a word that neither English nor the knowledge base has, to the likeliest that is one slip away.

    A word that might be meant with either of two `opposed` prefixes, as "hypetension" might, is left as it is.
    """

    def __init__(self, clinical: Iterable[str], opposed: Iterable[Sequence[str]]) -> None:
        self._opposed = tuple(opposed)
        self._english = SpellChecker(distance=1).word_frequency.dictionary
        self._clinical = frozenset(clinical)
        self._forms = frozenset(map(spelling, self._clinical))
        self._by_consonants: dict[str, set[str]] = defaultdict(set)
        for word in self._clinical:
            self._by_consonants[word.translate(_VOWELS_ALIKE)].add(word)
        self.corrected = lru_cache(maxsize=1 << 14)(self._corrected)

    def _but_for_a_vowel(self, word: str) -> Iterator[str]:
        alike = self._by_consonants.get(word.translate(_VOWELS_ALIKE), ())
        return (other for other in alike if other[0] == word[0] and sum(map(str.__ne__, word, other)) == 1)

    def _may_be_opposite(self, typed: str, fix: str) -> bool:
        """Whether the slip is in a prefix of the correction, and the opposed prefix was typed or would make a word."""
        pairs = (pair for prefixes in self._opposed for pair in permutations(prefixes, 2))
        return any(
            typed.startswith(other) or other + fix.removeprefix(prefix) in self._clinical
            for prefix, other in pairs
            if fix.startswith(prefix) and not typed.startswith(prefix)
        )

    def _corrected(self, word: str) -> str:
        typed = word.lower()
        if not (_SHORTEST <= len(word) <= _LONGEST and word.isascii() and word.isalpha() and word[1:].islower()):
            return word
        forms = {typed, spelling(typed), typed.removesuffix("s")}
        if any(form in self._english or form in self._forms for form in forms):
            return word
        near = sorted({fix for fix in _neighbours(typed) if fix in self._english or fix in self._clinical})
        if not near and len(typed) >= _TWO_SLIPS:
            far = sorted({fix for half in (typed, *_neighbours(typed)) for fix in self._but_for_a_vowel(half)})
            near = far if len(set(map(spelling, far))) == 1 else []
        if any(self._may_be_opposite(typed, fix) for fix in near):
            return word
        # In a note a clinical word is the likelier, and a longer one, since letters are more often dropped than added.
        return max(near, key=lambda fix: (fix in self._clinical, self._english.get(fix, 0), len(fix)), default=word)
