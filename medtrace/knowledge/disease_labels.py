"""The disease that a label means when it is not one of the disease's names as it stands."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations, product

from medtrace.knowledge.cues import Wording
from medtrace.knowledge.schema import Disease
from medtrace.knowledge.words import Stems, name_key

_LONGEST = 10  # words; a longer label is a sentence
_BRACKETED = re.compile(r"\(([^()]*)\)")
_GRADE = re.compile(r"\b(?:stage|grade|class) (?:\d[a-c]?|[iv]{1,3}[a-c]?)\b")


class DiseaseLabels:
    """Looks a label up in any order of its words, and then as a narrower form of a disease."""

    def __init__(self, diseases: Mapping[str, Disease], wording: Wording, stems: Stems) -> None:
        self._stem, self._unsaid = stems.of, {*wording.prepositions, "the", "to"}
        self._qualifiers = frozenset(map(stems.of, wording.qualifiers))
        self._opposite = {
            stems.of(word): stems.of(other) for pair in wording.opposites for word, other in (pair, pair[::-1])
        }
        self._broader: dict[str, list[str]] = {}
        for broad, words in wording.narrower.items():
            for word in words:
                self._broader.setdefault(stems.of(word), []).append(stems.of(broad))
        self._complication = re.compile(rf"\b(?:{'|'.join(wording.complications)})\b.*", re.IGNORECASE | re.DOTALL)
        self._titles = {name: self._words(disease.name) for name, disease in diseases.items()}
        self._names: dict[frozenset[str], str] = {}
        for name, disease in diseases.items():
            for phrase in (disease.name, *disease.synonyms, *disease.labels):
                self._names.setdefault(self._words(phrase), name)

    def diseases(self, label: str) -> list[str]:
        """The disease of which the label is a name or a form, if there is one."""
        bare = _BRACKETED.sub(" ", label)
        readings = (label, bare, self._complication.sub("", bare))
        return next(([name] for reading in readings for name in self._forms_of(reading)), [])

    def _words(self, phrase: str) -> frozenset[str]:
        return frozenset(
            self._stem(word) for word in _GRADE.sub(" ", name_key(phrase)).split() if word not in self._unsaid
        )

    def _forms_of(self, label: str) -> Iterator[str]:
        """The diseases that the label names with ever fewer of its qualifiers. "Chronic" names no acute disease."""
        words = self._words(label)
        spare = sorted(words & self._qualifiers)
        for count in range(len(spare) + 1 if len(words) <= _LONGEST else 0):
            for dropped in combinations(spare, count):
                excluded = {self._opposite.get(word) for word in dropped}
                choices = ((word, *self._broader.get(word, ())) for word in sorted(words.difference(dropped)))
                for name in filter(None, map(self._names.get, map(frozenset, product(*choices)))):
                    if excluded.isdisjoint(self._titles[name]):
                        yield name
