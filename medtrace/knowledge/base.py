"""The knowledge base: diseases, findings, the vocabulary that joins them, and look-up by name."""

import difflib
import hashlib
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from medtrace.domain.errors import InputError
from medtrace.knowledge.acuity import ACUITY
from medtrace.knowledge.alert_rules import AlertRules
from medtrace.knowledge.cues import Abbreviations, Context, Sense, Wording
from medtrace.knowledge.disease_labels import DiseaseLabels
from medtrace.knowledge.files import NAMED, add_users_files, did_you_mean, read_alert_rules, read_as, table
from medtrace.knowledge.schema import Disease, Finding, Measurement, Term
from medtrace.knowledge.words import Stems, name_key

DATA = Path(__file__).parent / "data"
INVESTIGATIONS = "investigations"  # the folder of the tests' names, on which no score depends

_MEASURED_BY_TOOLS = ("longest_pause", "qtc_interval", ACUITY)  # alert rules may use these too
_YEARS_KNOWN = 5  # a diagnosis stays in a patient's history for about this long
_NAMED_BACKGROUND = (0.001, 0.1)  # the least and the most `background` of a term that names a disease


def _naming_term(name: str, diseases: dict[str, Disease]) -> Term:
    disease, (least, most) = diseases[name], _NAMED_BACKGROUND
    broader = diseases.get(disease.is_a or "")
    return Term(
        name=disease.name,
        synonyms=disease.synonyms,
        kind="history",
        background=min(max(_YEARS_KNOWN * disease.per_100k / 100_000, least), most),
        parent=disease.implies or (broader and (broader.term or f"{NAMED}{disease.is_a}")) or None,
    )


@dataclass(frozen=True, eq=False)
class Knowledge:
    """The diseases, terms, measurements, cues and alert rules, checked against one another.

    `terms` includes the `findings`, and a term for naming each disease. `sha256` covers all the files, and
    `scoring_sha256` those that a disease's score follows from: not the alert rules. `added` holds what a checkpoint or
    a config looks for besides the `findings`, and findings that it names otherwise. The parser does not know these.
    """

    diseases: dict[str, Disease]
    findings: dict[str, Finding]
    terms: dict[str, Term]
    measurements: dict[str, Measurement]
    context: Context
    wording: Wording
    abbreviations: dict[str, tuple[Sense, ...]]
    alerts: AlertRules
    sha256: str
    scoring_sha256: str
    added: dict[str, Finding] = field(default_factory=dict)

    def __post_init__(self) -> None:
        references: list[tuple[str, tuple[str | None, ...]]] = [
            *((name, (*disease.findings, disease.term)) for name, disease in self.diseases.items()),
            *((name, (term.parent, term.family_of, *term.goes_with)) for name, term in self.terms.items()),
            *((name, finding.excludes) for name, finding in self.findings.items()),
            *((name, tuple(limit.term for limit in value.limits)) for name, value in self.measurements.items()),
        ]
        for name, terms in references:
            for term in terms:
                if term is not None and term not in self.terms:
                    advice = did_you_mean(term, self.terms)
                    raise InputError(f"{name} names the term {term}, which the vocabulary lacks{advice}")
        for name, disease in self.diseases.items():
            if disease.is_a and disease.is_a not in self.diseases:
                raise InputError(f"{name} is_a {disease.is_a}, which has no profile")
        for name in self.terms:
            self.lineage(name)
        self.alerts.check_names(self.terms, {*self.measurements, *_MEASURED_BY_TOOLS}, self.diseases)

    @classmethod
    def load(cls, folder: Path = DATA, profiles: Path | None = None) -> "Knowledge":
        """Read the knowledge files. `profiles` is a user's folder of further or changed diseases and terms."""
        paths = sorted(folder.rglob("*.yaml"), key=str)
        diseases = {path.stem: read_as(Disease, path) for path in paths if path.parent.parent.name == "diseases"}
        findings = table(Finding, [folder / "findings.yaml"])
        terms = table(Term, (path for path in paths if path.parent.name == "vocabulary"))
        rule_files = [path for path in paths if path.parent == folder / "alerts"]
        if profiles is not None:
            user_files, user_rules = add_users_files(profiles, diseases, terms)
            paths, rule_files = [*paths, *user_files, *user_rules], [*rule_files, *user_rules]
        # A checkout may change the line endings.
        contents = {path: path.read_bytes().replace(b"\r\n", b"\n") for path in paths}
        weighed = (path for path in paths if path not in rule_files and path.parent != folder / INVESTIGATIONS)
        scoring = b"".join(map(contents.__getitem__, weighed))
        named = {NAMED + name: _naming_term(name, diseases) for name, disease in diseases.items() if not disease.term}
        return cls(
            diseases=dict(sorted(diseases.items())),
            findings=findings,
            terms=named | terms | findings,
            measurements=table(Measurement, (path for path in paths if path.parent == folder / "measurements")),
            context=read_as(Context, folder / "context.yaml"),
            wording=read_as(Wording, folder / "wording.yaml"),
            abbreviations=read_as(Abbreviations, folder / "abbreviations.yaml").root,
            alerts=read_alert_rules(rule_files, diseases),
            sha256=hashlib.sha256(b"".join(contents.values())).hexdigest(),
            scoring_sha256=hashlib.sha256(scoring).hexdigest(),
        )

    @cached_property
    def stems(self) -> Stems:
        """The stemmer, with the exceptions that `wording` lists."""
        return Stems(self.wording)

    @cached_property
    def words(self) -> set[str]:
        """Every word of the phrases, the cues and the diseases' descriptions, in lower case."""
        texts = [self.context.model_dump_json()]
        texts += (text for term in self.terms.values() for text in (*term.phrases, *term.denials))
        texts += (text for value in self.measurements.values() for text in (*value.phrases, *value.short))
        for disease in self.diseases.values():
            texts += (disease.description, *disease.synonyms, *disease.settled_by)
        return set(re.findall(r"[a-z]+", " ".join(texts).lower()))

    @cached_property
    def named_by(self) -> dict[str, str]:
        """For each term that names a disease, that disease."""
        return {self.term_of(name): name for name in self.diseases}

    def term_of(self, disease: str) -> str:
        """The term by which a note names a disease."""
        return self.diseases[disease].term or NAMED + disease

    @cached_property
    def illnesses(self) -> set[str]:
        """The terms that name a disease, or a class of them."""
        return {broader for term in self.named_by for broader in self.lineage(term)}

    @cached_property
    def by_loinc(self) -> dict[str, list[str]]:
        """For each LOINC code, the measurements that have it."""
        table = defaultdict(list)
        for name, measurement in self.measurements.items():
            for code in measurement.loinc:
                table[code].append(name)
        return dict(table)

    @cached_property
    def in_relatives(self) -> dict[str, str]:
        """For a term, the one for a relative's having it."""
        return {term.family_of: name for name, term in self.terms.items() if term.family_of}

    @cached_property
    def sought(self) -> dict[str, Finding]:
        """All that a network may be trained to see in an input."""
        return self.findings | self.added

    @cached_property
    def conditions(self) -> dict[str, Finding | Disease]:
        """Every finding and disease, by id."""
        return {**self.sought, **self.diseases}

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
            spellings = (condition, condition.split(".")[-1], entry.name, *entry.synonyms)
            for key in dict.fromkeys(
                map(name_key, (*spellings, *(entry.labels if isinstance(entry, Disease) else ())))
            ):
                names[key].append(condition)
        return dict(names)

    def matches(self, name: str) -> list[str]:
        """The conditions with this id, name or synonym. "Pneumonia" is both a disease and an X-ray finding."""
        return self._names.get(name_key(name), [])

    @cached_property
    def _labels(self) -> DiseaseLabels:
        return DiseaseLabels(self.diseases, self.wording, self.stems)

    def diseases_named(self, name: str, *, exactly: bool = False) -> list[str]:
        """The diseases that a label names. "Multiple sclerosis (MS)" is tried without its brackets too.

        Unless `exactly`, the label may be reworded or narrower: "severe asthma", "carcinoma of the left breast".
        """
        found = self.matches(name) or self.matches(re.sub(r"\([^)]*\)", " ", name))
        diseases = [condition for condition in found if condition in self.diseases]
        return diseases if diseases or exactly else self._labels.diseases(name)

    def resolve(self, name: str) -> list[str]:
        """Like `matches`, but raises `InputError`, with suggestions, if there are none."""
        if found := self.matches(name):
            return found
        near = difflib.get_close_matches(name_key(name), self._names, n=4, cutoff=0.6)
        near += [key for key in self._names if len(name) > 3 and name_key(name) in key]
        suggestions = list(dict.fromkeys(condition for key in near for condition in self._names[key]))[:4]
        advice = f"did you mean {', '.join(suggestions)}?" if suggestions else "`medtrace conditions` lists them all"
        raise InputError(f"unknown condition {name!r}; {advice}")

    def lineage(self, term: str) -> list[str]:
        """A term, then the ever broader terms that it implies."""
        line = [term]
        while parent := self.terms[line[-1]].parent:
            if parent in line:
                raise InputError(f"{parent} is a kind of itself: check `parent`, `is_a` and `implies`")
            line.append(parent)
        return line
