"""How each disease is written about: the words and pairs of words of its profile and of its training notes."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.words import Stems

Keys = NDArray[np.int64]
Table: TypeAlias = sparse.csr_array

_CLAUSE = re.compile(r"[^.;:,\n]+")
_KEY_BITS, _LEVELS = 24, 255  # a stored entry packs a key and a level into 32 bits
_SATURATION = 2.5  # the count at which a word is half way to its full weight
_PAIR_SHARE = 0.5  # pairs repeat what their words say
_SUMMARY, _FINDINGS = 1.5, 2.0  # how many notes a profile's summary, and its findings, count as
_RARITY_POWER = 1.5
_PIVOT = 0.45  # a common disease is written about in many ways, and would lose too much to its column's full length


def ngrams(text: str, stems: Stems) -> Iterator[tuple[int, int, int]]:
    """Each word, and each pair of neighbours in a clause, as its key and where its first and last word start.

    A key is a hash of the stems, in any order, and is odd for a pair.
    """

    def key(*parts: str) -> int:
        return (zlib.crc32(" ".join(sorted(parts)).encode()) << 1 | len(parts) - 1) % (1 << _KEY_BITS)

    for clause in _CLAUSE.finditer(text):
        words = [(stem, clause.start() + start) for start, stem in stems.located(clause[0])]
        yield from ((key(stem), start, start) for stem, start in words)
        yield from ((key(first, last), start, end) for (first, start), (last, end) in pairwise(words))


def profile_counts(knowledge: Knowledge, names: Sequence[str]) -> Iterator[dict[int, float]]:
    """For each of these diseases, how often its profile uses each key. A finding counts by its frequency."""
    phrases: dict[str, Counter[int]] = {}
    for disease in map(knowledge.diseases.__getitem__, names):
        described = ". ".join([disease.description, *disease.synonyms])
        counts = {key: _SUMMARY for key, *_ in ngrams(described, knowledge.stems)}
        for term, frequency in disease.findings.items():
            if term not in phrases:
                phrases[term] = Counter(
                    key for key, *_ in ngrams(". ".join(knowledge.terms[term].phrases), knowledge.stems)
                )
            for key, count in phrases[term].items():
                counts[key] = counts.get(key, 0.0) + _FINDINGS * frequency * count / (count + 1)
        yield counts


def saturated(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Counts on a scale from 0 to 1, so that no one word decides."""
    return counts / (counts + _SATURATION)


def pack(counts: Mapping[int, float]) -> NDArray[np.uint32]:
    """One disease's counts as they are stored."""
    keys, levels = np.fromiter(counts, np.uint32), np.round(_LEVELS * saturated(np.fromiter(counts.values(), float)))
    return np.sort((keys << 32 - _KEY_BITS | levels.astype(np.uint32))[levels > 0])


@dataclass(frozen=True, eq=False)
class WordIndex:
    """A TF-IDF table of keys by diseases. `entries` holds each disease's counts, packed."""

    entries: Sequence[NDArray[np.uint32]]

    @cached_property
    def _levels(self) -> tuple[Keys, Table]:
        packed = np.concatenate(self.entries)
        keys, rows = np.unique(packed >> 32 - _KEY_BITS, return_inverse=True)
        columns = np.repeat(np.arange(len(self.entries)), list(map(len, self.entries)))
        levels = (packed & _LEVELS).astype(np.float32) / _LEVELS
        return keys.astype(np.int64), Table((levels, (rows, columns)), shape=(len(keys), len(self.entries)))

    @cached_property
    def _rarities(self) -> NDArray[np.float32]:
        keys, levels = self._levels
        rarities = np.log1p(len(self.entries) / (2 * levels.sum(1) + 1)) * np.where(keys & 1, _PAIR_SHARE, 1)
        return np.asarray(rarities, dtype=np.float32)

    @cached_property
    def lengths(self) -> NDArray[np.float32]:
        """The Euclidean length of each disease's column, before it is normalised."""
        return np.sqrt(self._rarities**2 @ self._levels[1].power(2))  # type: ignore[no-any-return]

    def divisors(self, lengths: NDArray[np.float32]) -> NDArray[np.float32]:
        """What columns of these lengths are divided by: pivoted normalisation, about the median length."""
        return np.asarray(lengths ** (1 - _PIVOT) * np.median(self.lengths) ** _PIVOT)

    def rarities(self, keys: Keys) -> NDArray[np.float32]:
        """Each key's inverse document frequency. Zero for one that no disease has."""
        rows = self._rows(keys)
        return np.where(self._levels[0][rows] == keys, self._rarities[rows], 0)

    def _rows(self, keys: Keys) -> Keys:
        return self._levels[0].searchsorted(keys).clip(max=len(self._rarities) - 1)

    def weights(self, keys: Keys) -> Table:
        """What each of these keys weighs on each disease, as [key, disease]."""
        table = self._levels[1][self._rows(keys)]
        table.data *= np.repeat(self.emphasis(keys), np.diff(table.indptr)) / self.divisors(self.lengths)[table.indices]
        return table

    def emphasis(self, keys: Keys) -> NDArray[np.float32]:
        """What each key's level is multiplied by."""
        return np.asarray(self.rarities(keys) ** _RARITY_POWER)
