"""From a ledger to the verdicts, the order, the alerts, the answer and the problems. Replay runs it too."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from medtrace.domain.alerts import Alert, ConditionTrigger, Trigger
from medtrace.domain.evidence import Evidence
from medtrace.domain.families import Families
from medtrace.domain.location import quote_of
from medtrace.domain.priority import raised
from medtrace.domain.problems import Problem, problem_list, shown_problems
from medtrace.domain.result import Calibration, Condition, Result, Thresholds
from medtrace.domain.support import uncancelled
from medtrace.domain.trace import Check, Verdict
from medtrace.domain.wording import percent
from medtrace.reasoning.case_mix import with_usual_alerts, without_case_mix
from medtrace.reasoning.ordering import in_order, is_incidental
from medtrace.reasoning.scoreboard import DECIMALS, Scoreboard
from medtrace.reasoning.sufficiency import sufficiency

_CANDIDATES = 3
_TROUBLING = 0.5  # log-odds; beside a finding that weighs so much against it, nobody is called well


@dataclass(frozen=True)
class Ledger:
    """All that a case's ending follows from. The `conditions` have their scores and exclusive probabilities.

    `checks` are the verifier's, and `has_record` says whether a written record was assessed. The case is `incomplete`
    if an input was not assessed or screened, and has `unread` text or values if some were not understood.
    """

    conditions: Sequence[Condition]
    evidence: Sequence[Evidence]
    checks: Sequence[Check]
    calibration: Calibration
    triggers: list[Trigger | ConditionTrigger] | None
    has_record: bool
    incomplete: bool = False
    unread: bool = False


@dataclass(frozen=True)
class Conclusion:
    """What follows from a `ledger`. Its fields mean what a result's do; `sufficiency` holds the checks of support."""

    ledger: Ledger
    sufficiency: list[Check]
    conditions: list[Condition]
    alerts: list[Alert]
    diagnosis: str | None
    reason: str | None
    differential: list[str] | None
    not_ruled_out: list[str]
    problems: list[Problem]

    def applied_to(self, result: Result) -> Result:
        """A copy of the result that ends in this way."""
        return result.model_copy(
            update={
                "status": "diagnosed" if self.diagnosis else "abstained",
                "reason": self.reason,
                "diagnosis": self.diagnosis,
                "confidence": self.conditions[0].probability if self.diagnosis else None,
                "differential": self.differential,
                "not_ruled_out": self.not_ruled_out,
                "problems": self.problems,
                "conditions": self.conditions,
                "alerts": self.alerts,
                "evidence": list(self.ledger.evidence),
                "conflicts": _conflicts(self.ledger.checks),
                "triggers": self.ledger.triggers,
                "calibration": self.ledger.calibration,
            }
        )


def _with_forms(conditions: Sequence[Condition]) -> list[Condition]:
    """The conditions, with each family's probability raised by those of its forms."""
    families = Families(conditions)

    def summed(family: Condition) -> Condition:
        if len(members := families.members(family)) == 1:
            return family
        total = min(round(sum(member.probability for member in members), DECIMALS), 1.0)
        return family.model_copy(update={"probability": total, "exclusive_probability": family.probability})

    return list(map(summed, conditions))


def _refutable(condition: Condition, thresholds: Thresholds) -> bool:
    """A prior alone does not refute, and an emergency disease is not refuted until it is ruled out."""
    net, probability = round(condition.score - condition.prior, DECIMALS), condition.probability
    dangerous = condition.kind == "disease" and condition.urgency == "emergency"
    ruled_out = not dangerous or thresholds.rule_out is None or probability < thresholds.rule_out
    return net < 0 and probability <= thresholds.refute and ruled_out


def _judged(conditions: Sequence[Condition], support: Sequence[Check], ledger: Ledger) -> list[Condition]:
    """The conditions with their verdicts. A family is refuted only with all its forms, and a problem never is."""
    families, problems = Families(conditions), shown_problems(ledger.evidence)
    verified, limits = {check.condition for check in support if check.passed}, ledger.calibration.thresholds

    def verdict(condition: Condition) -> Verdict:
        if condition.condition in verified:
            return "supported"
        members = families.members(condition)
        refuted = all(_refutable(member, limits) and member.condition not in problems for member in members)
        return "refuted" if refuted else "unverified"

    return [condition.model_copy(update={"verdict": verdict(condition)}) for condition in conditions]


def _decisive_conflict(
    order: Sequence[Condition], evidence: Sequence[Evidence], conflicts: Sequence[Check]
) -> Check | None:
    """A dispute between the note and another input that the answer cannot be given without settling.

    A disease may still be given if it leads whichever side is believed.
    """
    ledger = {entry.id: entry for entry in evidence}
    diseases = [disease for disease in order if disease.competes]
    answering = {member.condition for member in Families(order).members(order[0])}
    for conflict in conflicts:
        sides = [ledger[name] for name in conflict.evidence]
        if not any(quote_of(side.location) for side in sides):
            continue
        if not order[0].competes or order[0].verdict != "supported":
            return conflict
        for side in sides:
            weights = side.whole_weights
            leader = max(diseases, key=lambda disease: disease.score + weights.get(disease.condition, 0.0))
            if leader.condition not in answering:
                return conflict
    return None


def _against_well(order: Sequence[Condition], ledger: Ledger) -> str | None:
    """Why the patient cannot be called well, alerts aside: something was found, or not everything was read."""
    active, limits = _active(ledger.evidence), ledger.calibration.thresholds
    for other in (other for other in order if not other.reassures):
        if not other.competes and (other.verdict == "supported" or other.probability >= limits.answer):
            return f'does not explain "{other.name}"' + (f" in {other.input}" if other.input else "")
        if other.condition in active and other.urgency in ("emergency", "urgent"):
            return f'the record gives "{other.name}" as an active problem'
    for entry in uncancelled(ledger.evidence):
        if entry.affirms and entry.weights.get(order[0].condition, 0.0) <= -_TROUBLING:
            return f'does not explain "{entry.summary}"'
    if ledger.incomplete:
        return "not every input was assessed and held against the alert rules"
    return "part of the record was not understood" if ledger.unread else None


def _active(evidence: Sequence[Evidence]) -> set[str]:
    return {name for name, problem in shown_problems(evidence).items() if problem.role == "active"}


def _unexcluded(order: Sequence[Condition], ledger: Ledger, usual: Conclusion | None) -> Condition | None:
    """The likeliest emergency disease that bars a diagnosis of exclusion, with a site's case mix or without it.

    A family counts with its forms, since an emergency is no less likely for being split among them. The diagnosis
    itself is not one of those.
    """
    dangers = []
    for conditions in (order, *([usual.conditions] if usual else ())):
        first = next(other for other in conditions if other.condition == order[0].condition)
        own = {family.condition: first.probability for family in Families(conditions).lineage(first)}
        for other in conditions:
            chance = round(other.probability - own.get(other.condition, 0), DECIMALS)
            if (
                other.kind == "disease"
                and other.urgency == "emergency"
                and chance >= ledger.calibration.thresholds.exclusion
            ):
                dangers.append((chance, other))
    return max(dangers, key=lambda danger: danger[0])[1] if dangers else None


def _obstacle(
    order: Sequence[Condition],
    ledger: Ledger,
    checks: Sequence[Check],
    alerts: Sequence[Alert],
    usual: Conclusion | None,
) -> str | None:
    first, evidence, limits = order[0], ledger.evidence, ledger.calibration.thresholds
    lead = f'"{first.name}" leads at {percent(first.probability)}'
    if not evidence:
        return f"{lead} on the prior alone, with no evidence gathered."
    if conflict := _decisive_conflict(order, evidence, _conflicts(checks)):
        return f"The inputs conflict. {conflict.detail}. Check that they are of the same patient, side and day."
    if first.probability < limits.needed:
        return f"{lead}, below the {limits.needed:.0%} needed to answer."
    if first.verdict != "supported":
        failures = [check.detail for check in checks if check.condition == first.condition and not check.passed]
        return f"{lead} but is unverified: {next(iter(failures), 'it lacks support')}."
    if is_incidental(first, evidence):
        return f"{lead} but does not explain the complaint."
    in_danger = any(alert.priority == "emergency" and alert.condition is None for alert in alerts)
    if (first.reassures and alerts) or (in_danger and first.urgency not in ("emergency", "urgent")):
        return f"{lead} but does not explain the alert."
    if first.well and (doubt := _against_well(order, ledger)):
        return f"{lead} but {doubt}."
    if first.by_exclusion and (danger := _unexcluded(order, ledger, usual)):
        return f'{lead} but is a diagnosis of exclusion, and "{danger.name}" is not ruled out.'
    return None


def _what_would_settle(order: Sequence[Condition]) -> str:
    if order[0].kind == "finding" and order[0].settled_by:
        return f"{order[0].input} cannot show every finding: a {order[0].settled_by[0]} would settle it."
    if order[0].kind == "finding":
        return f"A specialist's reading of {order[0].input} would settle it."
    settled: dict[str, list[str]] = {}
    for disease in (disease for disease in order[:_CANDIDATES] if disease.settled_by):
        settled.setdefault(disease.settled_by[0], []).append(disease.name)
    if not settled:
        return "A specialist's review of the case would settle it."
    return "What would settle it: " + "; ".join(f"{test} ({', '.join(names)})" for test, names in settled.items()) + "."


def _not_ruled_out(
    order: Sequence[Condition], answer: str | None, alerts: Sequence[Alert], ledger: Ledger, usual: Conclusion | None
) -> list[str]:
    """Emergencies, other than the answer, that are still possible. A finding is ruled out by being refuted.

    No low probability rules out a disease while the rule that bears its id raises an alert, or while it is an
    active problem. A family counts by its exclusive share, as its forms are listed for themselves. Nor does a
    site's case mix rule out what is possible in the `usual` conclusion.
    """
    feared, limits = {alert.rule for alert in alerts} | _active(ledger.evidence), ledger.calibration.thresholds
    if usual and limits.rule_out:
        feared.update(
            other.condition for other in usual.conditions if other.competes and other.share >= limits.rule_out
        )
    lineage = Families(order).lineage(order[0]) if answer and order[0].urgency == "emergency" else ()
    answered = {answer, *(family.condition for family in lineage)}
    return [
        condition.condition
        for condition in sorted(order, key=lambda condition: -condition.probability)
        if condition.urgency == "emergency" and condition.condition not in answered
        if condition.condition in feared
        or (condition.verdict != "refuted" and limits.rule_out is not None and condition.share >= limits.rule_out)
    ]


def _differential(order: Sequence[Condition], floor: float | None) -> list[str] | None:
    if floor is None or order[0].competes:
        return None
    plausible = (other for other in order[1:] if not other.competes and other.probability >= floor)
    return [condition.condition for condition in (order[0], *plausible)]


def _conflicts(checks: Sequence[Check]) -> list[Check]:
    return [check for check in checks if check.check == "consistent" and not check.passed]


def _usual(ledger: Ledger) -> Conclusion | None:
    """The conclusion without a site's case mix, if the priors hold one."""
    if not (mix := ledger.calibration.case_mix):
        return None
    conditions, rest = without_case_mix(ledger.conditions, ledger.calibration)
    board = Scoreboard.of(conditions, mix.rivalry, rest)
    board.add(ledger.evidence)
    calibration = ledger.calibration.model_copy(
        update={"none_of_these": rest, "rivalry": mix.rivalry, "case_mix": None}
    )
    return conclude(replace(ledger, conditions=list(map(board.assessed, board.names)), calibration=calibration))


def conclude(ledger: Ledger) -> Conclusion:
    """Judge and order the conditions, raise the alerts, and decide whether to answer."""
    evidence, limits = ledger.evidence, ledger.calibration.thresholds
    conditions = _with_forms(ledger.conditions)
    support = sufficiency(conditions, evidence, ledger.checks, limits)
    order = in_order(_judged(conditions, support, ledger), evidence, ledger.has_record, limits)
    alerts = raised(ledger.triggers, evidence, order, limits.support)
    if usual := _usual(ledger):
        alerts = with_usual_alerts(alerts, usual.alerts)
    obstacle = _obstacle(order, ledger, [*ledger.checks, *support], alerts if ledger.triggers else (), usual)
    answer = None if obstacle else order[0].condition
    return Conclusion(
        ledger=ledger,
        sufficiency=support,
        conditions=order,
        alerts=alerts,
        diagnosis=answer,
        reason=obstacle and f"{obstacle} {_what_would_settle(order)}",
        differential=_differential(order, ledger.calibration.differential_floor),
        not_ruled_out=_not_ruled_out(order, answer, alerts, ledger, usual),
        problems=problem_list(order, evidence, answer),
    )
