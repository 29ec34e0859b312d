"""The knowledge base: diseases, findings, the vocabulary that joins them, and look-up by name."""

import difflib
import hashlib
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from medtrace.domain.case import Sex
from medtrace.domain.errors import InputError
from medtrace.domain.record import first_fault
from medtrace.knowledge.schema import Context, Disease, Finding, Measurement, Term
from medtrace.readers.files import read_yaml

DATA = Path(__file__).parent / "data"

Entry = TypeVar("Entry", bound=BaseModel)


def _parse(kind: type[Entry], fields: Any, where: str) -> Entry:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{where}: {first_fault(error)}") from error


def _table(kind: type[Entry], *paths: Path) -> dict[str, Entry]:
    return {key: _parse(kind, fields, f"{path}: {key}") for path in paths for key, fields in read_yaml(path).items()}


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.casefold()))


@dataclass(frozen=True, eq=False)
class Knowledge:
    """`terms` includes the `findings`."""

    diseases: dict[str, Disease]
    findings: dict[str, Finding]
    terms: dict[str, Term]
    measurements: dict[str, Measurement]
    context: Context
    sha256: str

    def __post_init__(self) -> None:
        references: list[tuple[str, str | None]] = []
        references += [(name, term) for name, disease in self.diseases.items() for term in disease.findings]
        references += [(name, other) for name, term in self.terms.items() for other in (term.parent, term.family_of)]
        references += [(name, other) for name, finding in self.findings.items() for other in finding.excludes]
        references += [(name, other) for name, term in self.terms.items() for other in term.goes_with]
        for name, measurement in self.measurements.items():
            references += [(name, limit.term) for limit in (measurement.high, measurement.low) if limit]
        for name, term in references:
            if term is not None and term not in self.terms:
                raise InputError(f"{name} names the term {term}, which the vocabulary lacks")

    @classmethod
    def load(cls, folder: Path = DATA) -> "Knowledge":
        findings = _table(Finding, folder / "findings.yaml")
        return cls(
            diseases={
                path.stem: _parse(Disease, read_yaml(path), str(path))
                for path in sorted(folder.glob("diseases/*.yaml"))
            },
            findings=findings,
            terms=_table(Term, *sorted(folder.glob("vocabulary/*.yaml"))) | findings,
            measurements=_table(Measurement, folder / "measurements.yaml"),
            context=_parse(Context, read_yaml(folder / "context.yaml"), str(folder / "context.yaml")),
            sha256=hashlib.sha256(b"".join(path.read_bytes() for path in sorted(folder.rglob("*.yaml")))).hexdigest(),
        )

    @cached_property
    def conditions(self) -> dict[str, Finding | Disease]:
        return {**self.findings, **self.diseases}

    @cached_property
    def frequencies(self) -> dict[str, dict[str, float]]:
        """For each term, how often each disease that lists it shows it."""
        table: dict[str, dict[str, float]] = {term: {} for term in self.terms}
        for name, disease in self.diseases.items():
            for term, frequency in disease.findings.items():
                table[term][name] = frequency
        return table

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for condition, entry in self.conditions.items():
            for key in dict.fromkeys(map(_key, (condition, condition.split(".")[-1], entry.name, *entry.synonyms))):
                names[key].append(condition)
        return dict(names)

    def matches(self, name: str) -> list[str]:
        """The conditions with this id, name or synonym. "Pneumonia" is both a disease and an X-ray finding."""
        return self._names.get(_key(name), [])

    def resolve(self, name: str) -> list[str]:
        if found := self.matches(name):
            return found
        near = difflib.get_close_matches(_key(name), self._names, n=4, cutoff=0.6)
        near += [known for known in self._names if len(name) > 3 and _key(name) in known]
        suggestions = list(dict.fromkeys(condition for known in near for condition in self._names[known]))[:4]
        advice = f"did you mean {', '.join(suggestions)}?" if suggestions else "`medtrace conditions` lists them all"
        raise InputError(f"unknown condition {name!r}; {advice}")

    def lineage(self, term: str) -> list[str]:
        """A term, then the ever broader terms that it implies."""
        parent = self.terms[term].parent
        return [term, *(self.lineage(parent) if parent else ())]

    @cached_property
    def coverage(self) -> float:
        """The share of chest and heart complaints that the profiles explain. The rest is "none of these"."""
        return min(sum(disease.prevalence for disease in self.diseases.values()), 0.95)

    @property
    def none_of_these(self) -> float:
        return round(math.log(1 - self.coverage), 4)

    def prevalences(self, age: float | None, sex: Sex | None) -> list[float]:
        """Each disease's share of such complaints in patients of this age and sex."""
        rates = [
            disease.prevalence
            * (1.0 if age is None else disease.age.at(age))
            * (disease.sex.get(sex, 1.0) if sex else 1)
            for disease in self.diseases.values()
        ]
        scale = self.coverage / sum(rates)
        return [rate * scale for rate in rates]
