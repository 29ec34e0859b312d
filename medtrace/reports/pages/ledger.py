"""The evidence as the page lists it, and as its script recomputes it."""

from typing import Any

from medtrace.domain.alerts import Trigger
from medtrace.domain.evidence import Evidence, Link
from medtrace.domain.families import Families
from medtrace.domain.location import quote_of
from medtrace.domain.priority import FOUND, is_incomplete
from medtrace.domain.result import NO_ACUTE_ILLNESS, Condition, Result
from medtrace.domain.trace import checks_in
from medtrace.registry import record_modality
from medtrace.reports.wording import entry_for

MAX_LISTED = 500  # entries
_STEPS = 12  # of a waterfall
_SLIGHT = 0.1  # log-odds
_OF_AN_ENTRY = ("id", "about", "depends_on", "none_of_these", "confirms", "affirms", "denies", "complains")
_OF_A_CONDITION = {
    *("condition", "name", "kind", "verdict", "prior", "probability", "calibrated", "scaling", "input", "parent"),
    *("normal", "learned", "urgency", "settled_by", "incidental_to", "by_exclusion"),
}


def weighed(result: Result) -> dict[str, str]:
    """For each condition, the one whose weights its waterfall gives: itself or, in a family, the largest member."""
    families = Families(result.conditions)
    return {condition.condition: families.largest(condition).condition for condition in result.conditions}


def waterfalls(result: Result) -> dict[str, dict[str, str]]:
    """For each condition the entries that weigh most on it, heaviest first, each in words."""
    weighing: dict[str, list[Evidence]] = {condition.condition: [] for condition in result.conditions}
    for entry in result.evidence:
        for name in (name for name, weight in entry.weights.items() if abs(weight) >= _SLIGHT and name in weighing):
            weighing[name].append(entry)
    return {
        condition: {
            entry.id: entry_for(result, entry, name)[0]
            for entry in sorted(weighing[name], key=lambda entry: -abs(entry.weights[name]))[:_STEPS]
        }
        for condition, name in weighed(result).items()
    }


def _triggering(result: Result) -> set[str]:
    """The entries that raise an alert, or would if others were struck out."""
    triggers = (trigger for trigger in result.triggers or () if isinstance(trigger, Trigger))
    return {name for trigger in triggers for criterion in trigger.criteria for name in criterion.points}


def listed(result: Result, steps: dict[str, dict[str, str]]) -> list[Evidence]:
    """All the entries or, from a very long record, those that matter most."""
    needed, triggering = {name for waterfall in steps.values() for name in waterfall}, _triggering(result)
    needed.update(*(check.evidence for check in result.conflicts), *(alert.evidence for alert in result.alerts))
    needed.update(problem.evidence[0] for problem in result.problems if problem.evidence)

    def rank(entry: Evidence) -> tuple[bool, bool, bool, float]:
        weight = max(map(abs, entry.weights.values()), default=0)
        return entry.id in needed, entry.id in triggering, entry.location.kind in ("box", "interval"), weight

    kept = {entry.id for entry in sorted(result.evidence, key=rank, reverse=True)[:MAX_LISTED]} | needed
    return [entry for entry in result.evidence if entry.id in kept]


def _entry(entry: Evidence, columns: dict[str, int], triggering: set[str]) -> dict[str, Any]:
    fields = {
        "weights": [part for name, weight in entry.weights.items() for part in (columns.get(name, -1), weight)],
        "rule": entry.rule and entry.rule.model_dump(),
        "problem": entry.problem and entry.problem.model_dump(),
        "examined": entry.reading is not None,
        "observed": entry.reading is not None and entry.observation is not None and entry.location.kind,
        "notNow": entry.claim is not None and entry.claim.assertion != "present",
        "summary": (entry.id in triggering or entry.weights.get(NO_ACUTE_ILLNESS, 0) < 0) and entry.summary,
        "quoted": bool(quote_of(entry.location)),
        **{name: getattr(entry, name) for name in _OF_AN_ENTRY},
    }
    if isinstance(entry.rule, Link):
        del fields["weights"]  # they follow from the rule
    return {name: value for name, value in fields.items() if value}


def _condition(condition: Condition) -> dict[str, Any]:
    return condition.model_dump(include=_OF_A_CONDITION) | {"well": condition.well, "reassures": condition.reassures}


def recomputable(result: Result) -> dict[str, Any]:
    """What `replay.js` takes. Weights are flat pairs of a condition's position and a number."""
    columns = {condition.condition: at for at, condition in enumerate(result.conditions)}
    triggering, failed = _triggering(result), (check for check in checks_in(result.trace) if not check.passed)
    return {
        "status": result.status,
        "priority": result.priority,
        "alerts": [alert.model_dump(include={"name", "priority", "rule", "condition"}) for alert in result.alerts],
        "triggers": [trigger.model_dump() for trigger in (FOUND if result.triggers is None else result.triggers)],
        "hasRules": bool(result.triggers),
        "incomplete": is_incomplete(result),
        "unread": bool(result.unread),
        "asked": result.asked,
        "conditions": list(map(_condition, result.conditions)),
        "evidence": [_entry(entry, columns, triggering) for entry in result.evidence],
        "checks": [check.model_dump() for check in failed if check.check != "sufficient"],
        "calibration": result.calibration and result.calibration.model_dump(),
        "hasRecord": any(item.modality == record_modality() and item.assessed for item in result.inputs),
    }
