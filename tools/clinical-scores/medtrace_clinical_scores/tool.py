"""The tool. It reports scores and gives them no weight: their inputs have been weighed already."""

from collections.abc import Sequence

from medtrace.tools import CaseView, Evidence, Observation, Request, Resources, Source, Tool
from medtrace_clinical_scores.scoring import Facts, Score, load_scores

_IN_PLAY = 0.05  # the probability from which a disease gets its scores
_ADULT = 18  # none of the scores was derived in children


class ClinicalScores(Tool):
    name = "clinical_scores"
    needs = ("text",)
    cost = 0.0
    role = "closing"

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._scores = load_scores()

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [self._score(request.view) for request in requests]

    def _score(self, view: CaseView) -> list[Evidence]:
        if view.case.age is not None and view.case.age < _ADULT:
            return []
        facts, entries = self._facts(view), []
        for name, score in self._scores.items():
            likely = [
                condition
                for condition in score.conditions
                if condition in view.asked or view.probabilities.get(condition, 0) >= self._threshold(condition)
            ]
            if likely or not facts.ever.keys().isdisjoint(score.when):
                entries.append(_entry(name, score, facts, likely[0] if likely else score.conditions[0]))
        return entries

    def _threshold(self, condition: str) -> float:
        is_finding = condition in self.resources.knowledge.findings
        return self.resources.settings.thresholds.answer if is_finding else _IN_PLAY

    def _facts(self, view: CaseView) -> Facts:
        knowledge, facts = self.resources.knowledge, Facts(sex=view.case.sex)
        if view.case.age is not None:
            facts.values["age"] = [(view.case.age, "")]
        for entry in view.evidence:
            if (seen := entry.observation) is None or seen.assertion == "possible":
                continue
            if seen.value is not None and seen.assertion == "present":
                facts.values.setdefault(seen.name, []).append((seen.value, entry.id))
            elif seen.assertion == "absent":
                facts.absent.setdefault(seen.name, entry.id)
            for term in knowledge.lineage(seen.name) if seen.name in knowledge.terms else ():
                if seen.assertion == "family" and term in knowledge.in_relatives:
                    facts.now.setdefault(knowledge.in_relatives[term], entry.id)
                if seen.assertion == "present":
                    facts.now.setdefault(term, entry.id)
                if seen.assertion in ("present", "historical"):
                    facts.ever.setdefault(term, entry.id)
        return facts


def _entry(name: str, score: Score, facts: Facts, about: str) -> Evidence:
    items = score.work_out(facts)
    least, most = sum(item.least for item in items), sum(item.most for item in items)
    total = f"{least:g}" if least == most else f"{least:g} to {most:g}"
    bands = " to ".join(dict.fromkeys(map(score.band, (least, most))))
    given = ", ".join(f"{item.name} {item.least:g}" for item in items if item.least) or "none"
    missing = "; ".join(item.name for item in items if item.most > item.least)
    return Evidence(
        tool=ClinicalScores.name,
        summary=f"{score.name}: {total} ({bands}). Points: {given}." + (f" Missing: {missing}." if missing else ""),
        about=about,
        # With inputs missing, the value is the least that the score can be.
        observation=Observation(name=name, assertion="possible" if missing else "present", value=least, unit="points"),
        location=Source(ref=f"score:{name} ({score.source})"),
        depends_on=tuple(dict.fromkeys(source for item in items for source in item.evidence)),
    )
