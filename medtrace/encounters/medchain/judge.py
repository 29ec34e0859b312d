"""The six scores of a case. Two need a judge: a language model, or else these rules."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from medtrace.encounters.chinese import chinese_reader, is_chinese
from medtrace.encounters.medchain.cases import Truth
from medtrace.encounters.medchain.labels import Labels
from medtrace.encounters.medchain.store import Embedder
from medtrace.encounters.players import Player
from medtrace.knowledge.words import name_key
from medtrace.modalities.text.parsing.parser import Parser

SCORES = ("department", "sub_departments", "history", "report", "diagnosis", "treatment")
RULES = "scripted rules, by the knowledge base and the encoder"
_CLAIMS = re.compile(r"[。；;，\n]|\.(?=\s|$)")
_SCALE = re.compile(r"\b1 ?(?:to|[-–]) ?5\b|(?:/|out of) ?5\b|\btype \d\b", re.IGNORECASE)
_SAME_CLAIM = 0.85  # cosine


def _overlap(answer: Sequence[str], truth: Sequence[str]) -> float:
    given, true = ({label.casefold() for label in labels} for labels in (answer, truth))
    return len(given & true) / len(given | true)


@dataclass(frozen=True)
class Judge:
    """Scores a case's answers against its truth, with a language model as `player` or else by rule."""

    labels: Labels
    parser: Parser
    embed: Embedder
    player: Player | None = None

    def scores(self, answers: Mapping[str, Sequence[str]], truth: Truth) -> dict[str, float]:
        """The scores by name, from 0 to 1. There is none where the case lacks the truth, or a model gave no grade."""
        true, scores = truth.labels, {}
        of_stages = {"history": ("examinations", "tests"), "treatment": ("treatments",)}
        for name, parts in ({part: (part,) for part in ("department", "sub_departments")} | of_stages).items():
            if wanted := [label for part in parts for label in true[part]]:
                scores[name] = _overlap([label for part in parts for label in answers[part]], wanted)
        if claims := [claim.strip() for claim in _CLAIMS.split(truth.report) if any(map(str.isalpha, claim))]:
            scores["report"] = sum(self._makes(answers["report"], claim) for claim in claims) / len(claims)
        if true["diagnosis"] and (grade := self.grade(next(iter(answers["diagnosis"]), ""), true["diagnosis"])):
            scores["diagnosis"] = grade / 5
        return {name: round(scores[name], 4) for name in SCORES if name in scores}

    def stated(self, text: str) -> set[tuple[str, bool]]:
        """The terms of a text, each with whether it is denied."""
        knowledge, parser = self.labels.knowledge, self.parser
        read = chinese_reader(knowledge).read(text, parser, None, None) if is_chinese(text) else parser.parse(text)
        return {(mention.observation.name, mention.observation.assertion == "absent") for mention in read}

    def _makes(self, report: Sequence[str], claim: str) -> bool:
        if not report:
            return False
        if self.player:
            return self.player.affirms("judge_claim", {"report": report, "claim": claim})
        if terms := self.stated(claim):
            return terms <= set().union(*map(self.stated, report))
        return any(self.embed.vector(claim) @ self.embed.vector(sentence) >= _SAME_CLAIM for sentence in report)

    def grade(self, answer: str, truths: Sequence[str]) -> int | None:
        """A diagnosis's grade from 1 to 5, or None if the model's reply holds none."""
        if not answer:
            return 1
        if not self.player:
            return max(self._scripted_grade(answer, truth) for truth in truths)
        reply = self.player.say(["judge_diagnosis"], {"answer": answer, "true_diagnoses": truths})
        digits = re.findall(r"\b[1-5]\b", plain := _SCALE.sub("", reply))
        return int(digits[0]) if len({*digits}) == 1 or re.match(r"(?i)\W*(grade\W*)?[1-5]\b", plain) else None

    def _scripted_grade(self, answer: str, truth: str) -> int:
        """5 the same, 4 a form or the class of it, 3 the same ICD-10 category, 2 the same department, else 1."""
        ours, theirs = (self.labels.disease(name, exactly=True) for name in (answer, truth))
        if ours == theirs or name_key(answer) == name_key(truth):
            return 5
        first, second = map(self.labels.knowledge.diseases.get, (ours, theirs))
        if not (first and second):
            return 2 if name_key(answer) in name_key(truth) else 1
        if first.is_a == theirs or second.is_a == ours:
            return 4
        return 3 if first.icd10cm[:3] == second.icd10cm[:3] else 2 if first.department == second.department else 1
