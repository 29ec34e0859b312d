"""The tests that can be ordered, and the search for their names in a text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from pydantic import Field

from medtrace.domain.record import StrictRecord
from medtrace.knowledge.base import DATA, INVESTIGATIONS, Knowledge
from medtrace.knowledge.files import read_as, table
from medtrace.knowledge.schema import Phrases

Effort = Literal["question", "routine", "special", "invasive"]

_SLACK = 2  # other words among those of a name, as in "CT of the left lower leg"


class Investigation(StrictRecord):
    """An examination or a test. A chart may file it `within` another."""

    name: str
    synonyms: tuple[str, ...] = ()
    group: str = Field(alias="class")
    effort: Effort = "routine"
    within: tuple[str, ...] = ()
    measures: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()


@cache
def shipped_tests() -> dict[str, Investigation]:
    """The tests of investigations/tests.yaml, by id. They are shared, so do not change them."""
    return table(Investigation, [DATA / INVESTIGATIONS / "tests.yaml"])


class InvestigationWording(StrictRecord):
    """The contents of investigations/wording.yaml, which explains each field."""

    several: Phrases
    techniques: dict[str, Phrases]
    same: dict[str, str]
    optional: Phrases
    ambiguous: Phrases
    provisos: Phrases
    result_after: Phrases
    result_before: Phrases
    procedure_before: Phrases
    substances: Phrases
    not_held: Phrases
    lacking: Phrases


@dataclass(frozen=True)
class InvestigationName:
    """A name, with the `test` and the `measurement` that it stands for. A `technique` alone names no site."""

    words: str
    test: str | None = None
    measurement: str | None = None
    technique: str | None = None


class Naming(NamedTuple):
    """A name at characters [start, end) of a text."""

    name: InvestigationName
    start: int
    end: int


class Investigations:
    """The tests of `tests.yaml`, and the search for their names in any word order. Get it from `investigations_of`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.tests = knowledge, shipped_tests()
        self.wording = wording = read_as(InvestigationWording, DATA / INVESTIGATIONS / "wording.yaml")
        self._same = wording.same | {word: name for name, words in wording.techniques.items() for word in words}
        compounds = "|".join(map(re.escape, sorted(self._same, key=len, reverse=True)))
        self._word = re.compile(rf"(?<![^\W_])(?:{compounds})(?![^\W_])|[^\W_]+", re.IGNORECASE)
        self._fillers = {*knowledge.wording.fillers, *knowledge.wording.separators}
        self._optional = self._stems(" ".join(wording.optional))
        self._names: dict[frozenset[str], InvestigationName] = {}
        for name in self._every_name():
            self._add(name)
        self._by_stem: dict[str, list[frozenset[str]]] = defaultdict(list)
        for stems in self._names:
            self._by_stem[min(stems)].append(stems)
        self.named = lru_cache(maxsize=1 << 13)(self._named)

    def _every_name(self) -> Iterator[InvestigationName]:
        yield from (InvestigationName(technique, technique=technique) for technique in self.wording.techniques)
        for key, test in self.tests.items():
            yield from (InvestigationName(words, key) for words in (test.name, *test.synonyms))
        reporting = {value: key for key, test in reversed(self.tests.items()) for value in test.measures}
        for key, measurement in self.knowledge.measurements.items():
            yield from (InvestigationName(words, reporting.get(key), key) for words in measurement.phrases)

    def _add(self, name: InvestigationName) -> None:
        """The first test to have a name keeps it. A measurement of that test adds itself to it."""
        stems = self._stems(name.words)
        for key in filter(None, (stems, *[stems - self._optional] * (len(stems - self._optional) > 1))):
            before = self._names.setdefault(key, name)
            if before.test and not before.measurement and name.measurement in self.tests[before.test].measures:
                self._names[key] = InvestigationName(before.words, before.test, name.measurement)

    def _words(self, text: str) -> list[tuple[str, int, int]]:
        """The stem and the place of each word that carries meaning."""
        found = ((word[0].lower(), *word.span()) for word in self._word.finditer(text))
        return [
            (self.knowledge.stems.of(part), start, end)
            for word, start, end in found
            for part in self._same.get(word, word).split()
            if part not in self._fillers
        ]

    def _stems(self, text: str) -> frozenset[str]:
        return frozenset(stem for stem, _, _ in self._words(text))

    def find(self, text: str, slack: int = _SLACK) -> list[Naming]:
        """The names in a clause. One that is part of a longer one, as "ECG" is of "exercise ECG", is passed over."""
        words, found = self._words(text), list[tuple[set[int], InvestigationName]]()
        for at, (stem, _, _) in enumerate(words):
            for stems in self._by_stem.get(stem, ()):
                reach = len(stems) + slack
                near = sorted(range(max(at - reach + 1, 0), min(at + reach, len(words))), key=lambda n: -abs(n - at))
                places = {words[other][0]: other for other in near if words[other][0] in stems}.values()
                if len(places) == len(stems) and max(places) - min(places) < reach:
                    found.append((set(places), self._names[stems]))
        longest = ((places, name) for places, name in found if not any(places < other for other, _ in found))
        return [Naming(name, words[min(places)][1], words[max(places)][2]) for places, name in longest]

    def _named(self, text: str) -> tuple[InvestigationName, ...]:
        """The names in a text that is about nothing else."""
        whole = self._names.get(self._stems(text))
        return (whole,) if whole else tuple(naming.name for naming in self.find(text, slack=len(text)))

    def terms_of(self, test: Investigation) -> tuple[str, ...]:
        """The terms that a test or an examination can reveal, by what it shows and by the values that it measures."""
        limits = (limit for value in test.measures for limit in self.knowledge.measurements[value].limits)
        return tuple(dict.fromkeys((*test.shows, *(limit.term for limit in limits))))


@lru_cache(maxsize=2)
def investigations_of(knowledge: Knowledge) -> Investigations:
    """The shared tests of a knowledge base."""
    return Investigations(knowledge)
