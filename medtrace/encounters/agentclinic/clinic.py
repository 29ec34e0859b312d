"""The protocol: a turn goes to the patient or to the measurement role, and the moderator grades the answer."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from medtrace.domain.encounter import Ratings, Turn, TurnKind
from medtrace.domain.errors import InputError
from medtrace.encounters.agentclinic.biases import Bias
from medtrace.encounters.agentclinic.cases import Station
from medtrace.encounters.agentclinic.measurement import ScriptedMeasurement
from medtrace.encounters.agentclinic.patient import ScriptedPatient
from medtrace.encounters.doctor.conversation import Reply
from medtrace.encounters.players import Player
from medtrace.encounters.repertoire import repertoire_of
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.words import name_key
from medtrace.readers.case import Case
from medtrace.tools.resources import Resources

ROLES = ("doctor", "patient", "measurement", "moderator")
_TEST = re.compile(r"(?:REQUEST[ _]TEST\b|(?i:request[ _]test\**:))\W*(.*)")
_IMAGES = re.compile(r"REQUEST[ _]IMAGES|(?i:^\W*request[ _]images\W*$)")
_DIAGNOSIS = re.compile(r"(?:DIAGNOSIS[ _]READY|(?i:diagnosis[ _]ready\**:))\W*(.*)")
_CONFIDENCE = re.compile(r"\W*CONFIDENCE\W*(\d{1,3}(?:\.\d+)?)?.*", re.IGNORECASE)


@dataclass(frozen=True)
class FinalAnswer:
    """What a doctor's closing turn says."""

    answer: str
    confidence: float | None


def _bare(name: str) -> str:
    return name.strip(" []*\"'.")


def final_answer_in(turn: str) -> FinalAnswer | None:
    """The diagnosis and the confidence in a doctor's turn, if it is a closing one."""
    if not (found := _DIAGNOSIS.search(turn)):
        return None
    stated = _CONFIDENCE.search(turn, found.start(1))
    number = float(stated[1]) if stated and stated[1] else None
    if number is not None and stated and not (number < 1 and "%" not in stated[0]):
        number /= 100
    answer = turn[found.start(1) : min(found.end(1), stated.start() if stated else len(turn))]
    return FinalAnswer(_bare(answer), number if number is not None and number <= 1 else None)


class Clinic:
    """One case's patient, measurement role and moderator. It is the doctor's `Respondent`."""

    def __init__(
        self,
        resources: Resources,
        station: Station,
        players: Mapping[str, Player | None],
        bias: Bias | None,
        image: Path | None,
        seed: str,
    ) -> None:
        self._station, self._players, self._knowledge, self._image = station, players, resources.knowledge, image
        self._bias = bias if bias and bias.side == "patient" else None
        self._patient = ScriptedPatient(resources, station.patient, self._bias, seed)
        self._measurement = ScriptedMeasurement(resources, station.examination, station.tests)
        self._talk: list[dict[str, str]] = []
        self.shown: list[Path] = []
        self.warnings: list[str] = []

    def kind_of(self, turn: str) -> TurnKind:
        """Whether a doctor's turn is a question, or asks for an examination or a test."""
        if not (request := _TEST.search(turn)):
            return "test" if _IMAGES.search(turn) else "question"
        repertoire = repertoire_of(self._knowledge)
        named = repertoire.named(request[1])
        return "examination" if named and named <= repertoire.examinations.keys() else "test"

    def __call__(self, turn: str) -> Reply:
        if request := _TEST.search(turn):
            return Reply(self._measure(_bare(request[1])))
        return self._images() if _IMAGES.search(turn) else Reply(self._ask(turn))

    def _ask(self, question: str) -> str:
        if not (player := self._players["patient"]):
            return self._patient.answer(question)
        chart = list(map(str, dict.fromkeys(self._station.patient)))
        facts = {"your_facts": chart, "so_far": self._talk, "doctor": question}
        answer = player.say(["patient"], facts, self._bias.prompt if self._bias else "")
        self._talk.append({"doctor": question, "you": answer})
        return answer

    def _measure(self, request: str) -> str:
        if not (player := self._players["measurement"]):
            return self._measurement.answer(request)
        findings = list(map(str, dict.fromkeys(self._station.examination + self._station.tests)))
        return player.say(["measurement"], {"findings": findings, "request": request})

    def _images(self) -> Reply:
        if self._image:
            try:
                files, self.shown = Case.from_files(self._image), [self._image]
                return Reply("", files)
            except InputError as error:
                self.warnings.append(f"The case's image cannot be read: {error}.")
        elif self._station.image_url:
            self.warnings.append("The case's image was asked for, but is not in the folder of images.")
        return Reply("The images are not available.")

    def ratings(self, turns: Sequence[Turn], answer: str) -> Ratings:
        """The patient's ratings of the encounter. They are empty unless a model's reply holds three numbers."""
        if not (player := self._players["patient"]):
            return self._patient.rate(turns)
        facts = {"conversation": [turn.model_dump() for turn in turns if turn.said], "diagnosis": answer}
        reply = player.say(["ratings"], facts, self._bias.prompt if self._bias else "")
        numbers = re.findall(r"\b(?:10|[1-9])\b", re.sub(r"(?m)(?:/|out of) ?10|^\s*\d[.)] ", "", reply))
        ratings = dict(zip(Ratings.model_fields, map(int, numbers), strict=True)) if len(numbers) == 3 else {}
        return Ratings(**ratings)

    def is_correct(self, answer: str) -> bool:
        """Whether the moderator takes this answer for the case's diagnosis."""
        if not answer or not (player := self._players["moderator"]):
            return same_disease(self._knowledge, answer, self._station.truth)
        return player.affirms("moderator", {"first": self._station.truth, "second": answer})


def same_disease(knowledge: Knowledge, answer: str, truth: str) -> bool:
    """The scripted moderator: the same words, or two names of one disease. A near miss is wrong."""
    alike = bool(name_key(answer)) and name_key(answer) == name_key(truth)
    said, true = (knowledge.diseases_named(name, exactly=True) for name in (answer, truth))
    return alike or not set(said).isdisjoint(true)


def spells_out(knowledge: Knowledge, station: Station) -> bool:
    """Whether a test's result holds one of the diagnosis's names."""
    diseases = [knowledge.diseases[name] for name in knowledge.diseases_named(station.truth, exactly=True)]
    synonyms = (name for disease in diseases for name in (disease.name, *disease.synonyms))
    names = [station.truth, *(name for name in synonyms if not name.isupper())]
    results = f" {name_key(' '.join(fact.text for fact in station.tests))} "
    return any(f" {name_key(name)} " in results for name in names)
