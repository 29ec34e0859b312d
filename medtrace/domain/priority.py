"""From a result's triggers, evidence and conditions to its alerts, and from those to its priority."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from medtrace.domain.alerts import PRIORITIES, Alert, ConditionTrigger, Priority, Trigger
from medtrace.domain.evidence import Evidence
from medtrace.domain.families import Families
from medtrace.domain.inputs import NO_CONTENT
from medtrace.domain.support import favouring, weight_on
from medtrace.domain.wording import percent

if TYPE_CHECKING:
    from medtrace.domain.result import Condition, InputRecord, Result

# For a result that keeps no triggers: what was found is as pressing as the knowledge base says.
FOUND = tuple(
    ConditionTrigger(rule=f"{urgency}_{kind}", name="{}", priority=urgency, kind=kind, urgency=urgency, supported=True)
    for urgency in ("emergency", "urgent")
    for kind in ("finding", "disease")
)

_CITED = 3  # entries for a condition
_MEASURED = ("text", "signal")  # in a result stored before there were alerts, the inputs that could have raised one


def _from_evidence(trigger: Trigger, ledger: Mapping[str, Evidence]) -> Alert | None:
    if not ledger.keys().isdisjoint(trigger.unless):
        return None
    cited, score = [], 0
    for criterion in trigger.criteria:
        if standing := [name for name in criterion.points if name in ledger]:
            cited.append(max(standing, key=criterion.points.__getitem__))
            score += criterion.points[cited[-1]]
        elif criterion.required:
            return None
    if not cited or score < trigger.needed:
        return None
    words = "; ".join(dict.fromkeys(ledger[name].summary for name in cited))
    return Alert(
        name=trigger.name,
        priority=trigger.priority,
        summary=f"{words}. {trigger.remark.replace('{}', str(score))}".rstrip(),
        evidence=tuple(dict.fromkeys(cited)),
        rule=trigger.rule,
    )


def _support(
    members: Sequence["Condition"], conditions: Sequence["Condition"], evidence: Sequence[Evidence]
) -> list[Evidence]:
    """The entries about the present that favour a condition or the `members` of a family, the weightiest first."""
    names = [member.condition for member in members]
    if members[0].competes:
        found = {other.condition for other in conditions if other.verdict == "supported"}
        present = [entry for entry in evidence if entry.claim is None or entry.claim.assertion == "present"]
        support = favouring(present, names, found)
    else:
        support = [entry for entry in evidence if weight_on(entry, names) > 0]
    return sorted(support, key=lambda entry: -weight_on(entry, names))


def _alert(trigger: ConditionTrigger, condition: "Condition", support: Sequence[Evidence], remark: str = "") -> Alert:
    return Alert(
        name=trigger.name.replace("{}", condition.name),
        priority=trigger.priority,
        summary=f"{condition.name} is {percent(condition.probability)} likely{remark}.",
        evidence=tuple(entry.id for entry in support[:_CITED]),
        rule=trigger.rule,
        condition=condition.condition,
    )


def _covered(trigger: ConditionTrigger, conditions: Sequence["Condition"]) -> list["Condition"]:
    alike = (other for other in conditions if (other.kind, other.urgency) == (trigger.kind, trigger.urgency))
    return [other for other in alike if other.condition not in trigger.without]


def _from_conditions(
    trigger: ConditionTrigger, conditions: Sequence["Condition"], evidence: Sequence[Evidence], least: float
) -> Iterator[Alert]:
    """Each condition counts by its exclusive share, so that a form does not alert again under its family's name."""
    alike, remark = sorted(_covered(trigger, conditions), key=lambda other: -other.share), ""
    if trigger.together is not None:
        total = sum(condition.share for condition in alike)
        alike = alike[:1] if total >= trigger.together else []
        remark = f", and such diseases together {percent(min(total, 1.0))}"
    for condition in alike:
        supported = condition.verdict == "supported" and condition.share >= least
        if condition.share < trigger.at_least or (trigger.supported and not supported):
            continue
        if len(support := _support([condition], conditions, evidence)) >= trigger.entries:
            yield _alert(trigger, condition, support, remark)


def _from_families(
    trigger: ConditionTrigger,
    conditions: Sequence["Condition"],
    evidence: Sequence[Evidence],
    least: float,
    alerts: dict[str, Alert],
) -> None:
    """Add an alert for a supported family whose members have raised none. Milder forms do not count towards it."""
    families, urgencies = Families(conditions), PRIORITIES[: PRIORITIES.index(trigger.urgency) + 1]
    supported = (other for other in _covered(trigger, conditions) if other.verdict == "supported")
    for family in sorted(supported, key=lambda other: len(families.members(other))):
        members = families.members(family)
        if len(members) == 1 or any(member.condition in alerts for member in members):
            continue
        pressing = (member for member in members if member.urgency in urgencies)
        total = sum(member.share for member in pressing if member.condition not in trigger.without)
        support = _support(families.likely_members(family), conditions, evidence)
        if total >= max(least, trigger.at_least) and len(support) >= trigger.entries:
            alerts[family.condition] = _alert(trigger, family, support)


def raised(
    triggers: Sequence[Trigger | ConditionTrigger] | None,
    evidence: Sequence[Evidence],
    conditions: Sequence["Condition"],
    support: float,
) -> list[Alert]:
    """The alerts that stand on this evidence: one for each topic or condition, the emergencies first.

    `support` is the probability that a supported condition needs.
    """
    ledger, alerts = {entry.id: entry for entry in evidence}, dict[str, Alert]()
    for priority in PRIORITIES:
        rules = [trigger for trigger in (FOUND if triggers is None else triggers) if trigger.priority == priority]
        for trigger in rules:
            if isinstance(trigger, ConditionTrigger):
                for alert in _from_conditions(trigger, conditions, evidence, support):
                    alerts.setdefault(str(alert.condition), alert)
            elif trigger.topic not in alerts and (met := _from_evidence(trigger, ledger)):
                alerts[trigger.topic] = met
        for trigger in rules:
            if isinstance(trigger, ConditionTrigger) and trigger.supported and trigger.together is None:
                _from_families(trigger, conditions, evidence, support, alerts)
    return list(alerts.values())


def any_left_out(inputs: Sequence["InputRecord"]) -> bool:
    """Whether an input that holds something was not assessed, or not held against the rules."""
    return any(item.screened is False if item.assessed else item.reason != NO_CONTENT for item in inputs)


def is_incomplete(result: "Result") -> bool:
    """Whether an input was left out, or the result is older than the rules that a note or an ECG is held against."""
    unjudged = result.triggers is None and any(item.assessed and item.modality in _MEASURED for item in result.inputs)
    return unjudged or any_left_out(result.inputs)


def priority_of(result: "Result") -> Priority:
    """The highest priority that applies."""
    if result.alerts:
        return min((alert.priority for alert in result.alerts), key=PRIORITIES.index)
    return "needs_reader" if result.status != "diagnosed" or result.conflicts or is_incomplete(result) else "routine"
