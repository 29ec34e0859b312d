"""One stage's rounds: three specialists answer, a summariser merges them, and a critic may send that back."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from medtrace.domain.encounter import Round, Stage, StageName
from medtrace.encounters.medchain.labels import Labels, Scores
from medtrace.encounters.medchain.store import Similar
from medtrace.encounters.players import Player

Answer = dict[str, tuple[str, ...]]  # labels, by part
Opinion = Mapping[str, Scores]
SPECIALISTS = ("likeliest", "differential", "similar cases")
MAX_ROUNDS = 4
_AGREED = 0.5
_SINGLE = ("department", "sub_departments", "diagnosis")
_OPTIONAL = ("report", "tests", "treatments")
_DECLINED = re.compile(r"(?i)(?:\b(?:no|not|without|avoid)\b|无需|不需|不宜|避免)(?:(?!\bbut\b)[^.;。；\n])*")
_DOSE = re.compile(r"\d\s*(?:(?:mg|g|mcg|µg|ml|iu|units?)(?![a-z])|毫克|微克|毫升|克|单位)", re.IGNORECASE)


@dataclass(frozen=True)
class Objection:
    """The `label` must be left out of its part or, if it is `needed`, be in it."""

    reason: str
    part: str
    label: str
    needed: bool = False


@dataclass(frozen=True)
class Task:
    """`options` lists each part's labels; a part with none is free text. `record` is what a language model is shown.

    Each of the `opinions` has its weight. If there is a `ruling`, the summariser follows that alone.
    """

    stage: StageName
    options: Mapping[str, Sequence[str]]
    opinions: Mapping[str, tuple[Opinion, float]]
    check: Callable[[Answer], Objection | None]
    record: Mapping[str, Any]
    similar: Sequence[Similar]
    ruling: Opinion | None = None
    pictures: Sequence[Path] = ()


def _chosen(opinion: Opinion, parts: Sequence[str], objections: Sequence[Objection]) -> Answer:
    answer = {}
    for part in parts:
        own = [one for one in objections if one.part == part]
        scores = dict(opinion.get(part, {})) | {one.label: 2.0 * one.needed for one in own}
        ranked = sorted((label for label in scores if scores[label] > 0), key=lambda label: (-scores[label], label))
        agreed = [label for label in ranked if scores[label] >= _AGREED]
        answer[part] = tuple(ranked[:1] if part in _SINGLE or not (agreed or part in _OPTIONAL) else agreed)
    return answer


def average(opinions: Iterable[tuple[Opinion, float]]) -> Opinion:
    """Each part over the opinions that speak of it, by their weights."""
    weighty, merged = [one for one in opinions if one[1] > 0], dict[str, Scores]()
    for part in dict.fromkeys(part for opinion, _ in weighty for part in opinion):
        speaking = [(opinion[part], weight) for opinion, weight in weighty if part in opinion]
        total, merged[part] = sum(weight for _, weight in speaking), {}
        for scores, weight in speaking:
            for label, score in scores.items():
                merged[part][label] = merged[part].get(label, 0.0) + score * weight / total
    return merged


def _flat(answer: Answer) -> tuple[str, ...]:
    return tuple(label for labels in answer.values() for label in labels)


@dataclass(frozen=True)
class Panel:
    """Without `feedback` the first merged answer stands. A `player` fills all the roles."""

    labels: Labels
    feedback: bool = True
    player: Player | None = None

    def decide(self, task: Task) -> Stage:
        rounds, objections, parts = list[Round](), list[Objection](), list(task.options)
        while True:
            if self.player:
                reasons = [one.objection for one in rounds if one.objection]
                proposals, answer = self._by_model(self.player, task, reasons)
            else:
                proposals = {name: _chosen(opinion, parts, objections) for name, (opinion, _) in task.opinions.items()}
                answer = _chosen(task.ruling or average(task.opinions.values()), parts, objections)
            objection = task.check(answer) if self.feedback else None
            reason = objection.reason if objection else self._criticism(task, answer)
            flat = {name: _flat(one) for name, one in proposals.items()}
            rounds.append(Round(proposals=flat, merged=_flat(answer), objection=reason))
            objections += filter(None, [objection])
            if not reason or len(rounds) == MAX_ROUNDS:
                similar = tuple(one.case.id for one in task.similar)
                return Stage(name=task.stage, answer=answer, rounds=tuple(rounds), similar=similar)

    def _in_english(self, answer: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
        return {part: [self.labels.english(part, label) for label in own] for part, own in answer.items()}

    def _facts(self, task: Task) -> dict[str, Any]:
        options = {part: own for part, own in self._in_english(task.options).items() if own}
        return {"record": task.record, "task": f"Give the {' and the '.join(task.options)}.", "options": options}

    def _by_model(self, player: Player, task: Task, reasons: Sequence[str]) -> tuple[dict[str, Answer], Answer]:
        """Where the summariser names nothing that can be used, the specialists' answers are counted."""
        similar = [
            {"story": one.case.story[:300], "confirmed": one.case.confirmed}
            | self._in_english({part: one.case.labels.get(part, ()) for part in task.options})
            for one in task.similar
        ]
        facts = self._facts(task) | {"similar_cases": similar, "objections": reasons}
        proposals = {
            name: self._read(task, player.say(["specialist", f"specialist_{at}"], facts, pictures=task.pictures))
            for at, name in enumerate(SPECIALISTS, 1)
        }
        answers = {"answers": [self._in_english(one) for one in proposals.values()]}
        merged = self._read(task, player.say(["summariser"], self._facts(task) | answers))
        votes = {
            part: {label: sum(label in one[part] for one in proposals.values()) / len(proposals) for label in named}
            for part in task.options
            for named in [[label for one in proposals.values() for label in one[part]]]
        }
        counted = _chosen(votes, list(task.options), ())
        return proposals, {part: merged[part] or counted[part] for part in task.options}

    def _read(self, task: Task, reply: str) -> Answer:
        """The options that a reply names, in its order; of free text, its lines."""
        answer, affirmed = {}, _DECLINED.sub("", reply)
        for part, options in task.options.items():
            places = {
                label: found.start()
                for label in options
                for words in ["|".join(map(re.escape, (label, self.labels.english(part, label))))]
                if (found := re.search(rf"(?<![a-z])(?:{words})(?![a-z])", affirmed, re.IGNORECASE))
            }
            lines = [
                line.strip(" -*\"'.")
                for line in reply.splitlines()
                if not (_DOSE.search(line) or line.rstrip(" *").endswith((":", "：")))
            ]
            named = sorted(places, key=places.__getitem__) if options else list(filter(None, lines))
            named = [self.labels.disease(one) for one in named] if part == "diagnosis" else named
            answer[part] = tuple(named[:1] if part in _SINGLE else named)
        return answer

    def _criticism(self, task: Task, answer: Answer) -> str | None:
        if not (self.player and self.feedback):
            return None
        reply = self.player.say(["critic"], self._facts(task) | {"answer": self._in_english(answer)})
        return None if re.match(r"\W*accept", reply, re.IGNORECASE) or not reply else reply
