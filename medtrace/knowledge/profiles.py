"""The disease profiles as arrays with a column for each disease, in the order of `Knowledge.diseases`."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from medtrace.domain.case import Sex
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.files import NAMED
from medtrace.knowledge.schema import COURSES, AgeFactors, course_of

Row = NDArray[np.float64]
Columns = NDArray[np.int64]

LASTING = ("history", "drug")  # the kinds of term that count also when they are in the past
NEEDED = 0.8  # the frequency from which a disease all but needs such a term, as a transfusion reaction a transfusion
_RAREST = 0.002  # the factor for an age or sex at which a disease is all but unknown
_TELLING = 1.5  # the least rarity of a finding's word that counts: it is in about one profile in five
_SELDOM, _HALF = 0.1, 0.5  # how usual such a word must be in a disease to count at all, and to count half
_SATURATION, _LENGTH = 1.2, 0.5  # BM25's k1 and b


class Profiles:
    """The diseases' rates, ages, sexes, courses and words, as arrays and sparse tables by column."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.names = knowledge, list(knowledge.diseases)
        self.columns = {name: at for at, name in enumerate(self.names)}
        diseases = knowledge.diseases.values()
        self.log_rates = np.log([disease.per_100k for disease in diseases])
        self.breadths = np.array([sum(disease.findings.values()) for disease in diseases])
        lasting = {name for name, term in knowledge.terms.items() if term.kind in LASTING}
        histories = ([disease.findings[term] for term in lasting & disease.findings.keys()] for disease in diseases)
        self.needs = np.array([max(frequencies, default=0) >= NEEDED for frequencies in histories])
        ages = np.array([[factor for _, factor in disease.age] for disease in diseases])
        self._ages = np.log((ages / ages.max(axis=1, keepdims=True).clip(_RAREST)).clip(_RAREST)).T
        women = np.array([disease.female_share for disease in diseases])
        self._sexes = {sex: np.log(2 * share.clip(_RAREST)) for sex, share in (("F", women), ("M", 1 - women))}
        usual = [[COURSES.index(course) for course in disease.course] for disease in diseases]
        gaps = [[min(abs(step - at) for step in steps) for steps in usual] for at in range(len(COURSES))]
        self._course_gaps = np.array(gaps)

    def in_order(self, names: Iterable[str]) -> list[str]:
        """Those of these ids that are diseases, in the order of their columns."""
        return sorted((name for name in names if name in self.columns), key=self.columns.__getitem__)

    def fit_to_age(self, age: float | None) -> Row:
        """The log of each disease's rate at this age over its highest. An unknown age is taken to be an adult's."""
        adult = np.log(np.exp(self._ages[-3:]).mean(axis=0))
        return np.asarray(adult if age is None else self._ages[AgeFactors.band(age)])

    def fit_to_sex(self, sex: Sex | None) -> Row:
        """The log of each disease's rate in this sex over its rate in both. Zero if the sex is unknown."""
        return self._sexes[sex] if sex else np.zeros(len(self.names))

    def course_gaps(self, days: float) -> Row:
        """How many steps, from hours to years, this duration lies from each disease's usual ones."""
        return np.asarray(self._course_gaps[COURSES.index(course_of(days))], dtype=float)

    @cached_property
    def forms(self) -> dict[str, list[int]]:
        """For each disease that has forms, their columns and those of their forms."""
        table = defaultdict(list)
        for column, disease in enumerate(self.knowledge.diseases.values()):
            while disease.is_a:
                table[disease.is_a].append(column)
                disease = self.knowledge.diseases[disease.is_a]
        return dict(table)

    @cached_property
    def frequencies(self) -> dict[str, dict[int, float]]:
        """For each term, its frequency by column. A broader term is at least as frequent as any narrower one."""
        table: dict[str, dict[int, float]] = defaultdict(dict)
        for term, listing in self.knowledge.frequencies.items():
            for broader in self.knowledge.lineage(term) if listing else ():
                by_column = table[broader]
                for name, frequency in listing.items():
                    column = self.columns[name]
                    by_column[column] = max(frequency, by_column.get(column, 0.0))
        return dict(table)

    @cached_property
    def _word_counts(self) -> list[Counter[str]]:
        stems, diseases = self.knowledge.stems, self.knowledge.diseases.values()
        return [Counter(stem for _, stem in stems.in_text(disease.description)) for disease in diseases]

    @cached_property
    def idf(self) -> dict[str, float]:
        """The inverse document frequency of each stem in the profiles' descriptions."""
        holders = Counter(stem for counts in self._word_counts for stem in counts)
        return {stem: float(np.log(1 + (len(self.names) - n + 0.5) / (n + 0.5))) for stem, n in holders.items()}

    @cached_property
    def wording(self) -> dict[str, dict[int, float]]:
        """For each stem, its BM25 weight by column."""
        usual = sum(counts.total() for counts in self._word_counts) / len(self.names)
        table: dict[str, dict[int, float]] = defaultdict(dict)
        for column, counts in enumerate(self._word_counts):
            damping = _SATURATION * (1 - _LENGTH + _LENGTH * counts.total() / usual)
            for stem, count in counts.items():
                table[stem][column] = self.idf[stem] * count * (_SATURATION + 1) / (count + damping)
        return dict(table)

    @cached_property
    def finding_words(self) -> dict[str, dict[int, float]]:
        """For each telling stem of the findings' phrases, by column: its rarity, times how usual it is there."""
        knowledge = self.knowledge
        usual: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for term, listing in knowledge.frequencies.items():
            phrases = knowledge.terms[term].phrases if listing and not term.startswith(NAMED) else ()
            stems = ({stem for _, stem in knowledge.stems.in_text(phrase)} for phrase in phrases)
            counts = Counter(chain.from_iterable(stems))
            for name, frequency in listing.items():
                column = self.columns[name]
                for stem, count in counts.items():
                    usual[stem][column] += frequency * count / (count + 1)
        table = {}
        for stem, cells in usual.items():
            kept = {column: share for column, share in cells.items() if share > _SELDOM}
            if kept and (rarity := math.log(len(self.names) / (len(kept) + 1))) >= _TELLING:
                table[stem] = {column: rarity * share / (share + _HALF) for column, share in kept.items()}
        return table
