"""What a doctor can ask, examine and order. The lists are in `data`, and the tests in the knowledge base."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from medtrace.domain.encounter import TurnKind
from medtrace.domain.record import StrictRecord
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.files import NAMED, table
from medtrace.knowledge.investigations import Effort, Investigation, investigations_of, shipped_tests
from medtrace.readers.files import read_yaml

_DATA = Path(__file__).with_name("data")
REQUEST_TEST, REQUEST_IMAGES, DIAGNOSIS_READY = "REQUEST TEST:", "REQUEST IMAGES", "DIAGNOSIS READY:"
_GENERIC = """test testing scan study studies level levels exam examination examinations finding findings result results
    physical assessment evaluation analysis please order request patient s report serum and or"""


@cache
def read_data(name: str) -> dict[str, Any]:
    """One of the YAML files in `data`, by its name without the suffix. It is shared, so do not change it."""
    return read_yaml(_DATA / f"{name}.yaml")


class Opening(StrictRecord):
    """An open question, which brings out the share `recall` of the terms that have these `kinds` and `words`."""

    question: str
    kinds: tuple[str, ...]
    words: tuple[str, ...] = ("",)
    recall: float
    cues: tuple[str, ...]


@dataclass(frozen=True)
class Action:
    """Something to say, and the `terms` that the answer may settle. A `closed` question asks for its one term."""

    id: str
    kind: TurnKind
    words: str
    terms: tuple[str, ...] = ()
    effort: Effort = "question"
    closed: bool = False


class Repertoire:
    """Every action that a doctor can take with one knowledge base. Get it from `repertoire_of`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.openings = table(Opening, [_DATA / "openings.yaml"])
        self.examinations = table(Investigation, [_DATA / "examinations.yaml"])
        self.procedures = self.examinations | shipped_tests()
        self._generic = set(map(knowledge.stems.of, _GENERIC.split()))
        names = [(words, name) for name, test in self.procedures.items() for words in (test.name, *test.synonyms)]
        self._phrases = {(stems, name) for words, name in names if (stems := self.stems(words))}
        self.questions = dict(self._questions())
        self.actions = {action.id: action for action in self._actions()}
        self._revealing: dict[str, set[str]] = {}
        for name, procedure in self.procedures.items():
            for term in (*procedure.measures, *self.actions[name].terms):
                self._revealing.setdefault(term, set()).add(name)

    def _questions(self) -> Iterator[tuple[str, str]]:
        """Each term with its closed question. An illness, and a user's own term, is asked about by its name."""
        worded = read_data("questions")
        for name, term in self.knowledge.terms.items():
            if name in worded:
                yield name, worded[name]
            elif term.kind in ("symptom", "history", "drug") and self.knowledge.frequencies[name]:
                words = term.name if term.name[1:2].isupper() else term.name[0].lower() + term.name[1:]
                lead = "Do you take" if term.kind == "drug" else "Have you had"
                yield name, f"{'Have you ever been told that you have' if name.startswith(NAMED) else lead} {words}?"

    def _actions(self) -> Iterator[Action]:
        terms = self.knowledge.terms
        for name, opening in self.openings.items():
            wording = re.compile("|".join(opening.words))
            covered = tuple(term for term in terms if terms[term].kind in opening.kinds and wording.search(term))
            yield Action(name, "question", opening.question, covered)
        for term, question in self.questions.items():
            yield Action(f"ask {term}", "question", question, (term,), closed=True)
        for name, procedure in self.procedures.items():
            shown = investigations_of(self.knowledge).terms_of(procedure)
            kind: TurnKind = "examination" if name in self.examinations else "test"
            yield Action(name, kind, f"{REQUEST_TEST} {procedure.name}", shown, procedure.effort)

    def revealing(self, term: str) -> set[str]:
        """The procedures that measure this value, or show this term or else the nearest broader one."""
        line = self.knowledge.lineage(term) if term in self.knowledge.terms else [term]
        return next(filter(None, map(self._revealing.get, line)), set())

    def stems(self, text: str) -> frozenset[str]:
        """The stems of the words that tell one request from another."""
        plain = re.sub(r"(?i)\bx[- _]?rays?\b", "xray", text.replace("_", " "))
        return frozenset(stem for _, stem in self.knowledge.stems.in_text(plain)) - self._generic

    def named(self, text: str, among: Iterable[str] | None = None) -> set[str]:
        """The procedures that a text names, in any word order. "Chest X-ray" does not name the chest's examination."""
        stems, allowed = self.stems(text), self.procedures if among is None else set(among)
        found = [(phrase, name) for phrase, name in self._phrases if phrase <= stems and name in allowed]
        return {name for phrase, name in found if not any(phrase < other for other, _ in found)}


@lru_cache(maxsize=2)
def repertoire_of(knowledge: Knowledge) -> Repertoire:
    """The shared repertoire of a knowledge base."""
    return Repertoire(knowledge)
