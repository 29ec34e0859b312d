"""Recomputing a result from its own evidence, with no model and no input file."""

from collections.abc import Iterable, Mapping

from medtrace.domain.errors import InputError, LedgerError
from medtrace.domain.evidence import Discount, Evidence, Link
from medtrace.domain.priority import is_incomplete, priority_of
from medtrace.domain.result import Condition, Result, Scaling, SoftmaxCalibration
from medtrace.domain.trace import Verify, checks_in
from medtrace.reasoning.conclusion import Ledger, conclude
from medtrace.reasoning.memory import derived_weights
from medtrace.reasoning.scoreboard import DECIMALS, Scoreboard
from medtrace.registry import record_modality

_WEIGHT_TOLERANCE = 2e-4  # weights are stored to four decimals, and another machine may round the last one otherwise
_PROBABILITY_TOLERANCE = 1e-4
_TOLERANCES = {"score": _WEIGHT_TOLERANCE, "probability": _PROBABILITY_TOLERANCE, "share": _PROBABILITY_TOLERANCE}


def replay(result: Result, without: str | Iterable[str] = ()) -> Result:
    """Recompute every derived weight, score, probability, verdict and alert; raise `LedgerError` if one differs.

    Given the ids of evidence to leave out, return the result as it would be without them. Entries that rest on one
    that is left out go with it, and links and discounts are computed anew. A link that is left out takes its
    finding's part out of the diseases' priors too. No tool is called again.
    """
    struck = {without} if isinstance(without, str) else set(without)
    if unknown := struck - {entry.id for entry in result.evidence}:
        raise InputError(f"{result.id} has no evidence with the id {', '.join(sorted(unknown))}")
    if not result.conditions:
        if result.diagnosis or result.confidence is not None or result.status in ("diagnosed", "abstained"):
            raise LedgerError(f"{result.id}: it gives an answer but lists no condition")
        if result.alerts or result.priority != priority_of(result):
            raise LedgerError(f"{result.id}: its priority is {result.priority}, but it has no evidence for that")
        return result
    if fault := _dangling(result) or _difference(result, _recompute(result, set())):
        raise LedgerError(f"{result.id}: {fault}")
    return _recompute(result, struck) if struck else result


def recalibrated(result: Result, scalings: Mapping[str, Scaling], softmax: SoftmaxCalibration | None) -> Result:
    """The result as it would be, on the same evidence, under another calibration."""
    if result.calibration is None:
        return result
    conditions = [
        condition.model_copy(update={"scaling": scalings.get(condition.condition, condition.scaling)})
        for condition in result.conditions
    ]
    calibration = result.calibration.model_copy(update={"rivalry": softmax})
    return _recompute(result.model_copy(update={"conditions": conditions, "calibration": calibration}), set())


def _dangling(result: Result) -> str | None:
    conditions, seen = {condition.condition for condition in result.conditions}, set()
    if result.calibration is None:
        return "its calibration is missing"
    for entry in result.evidence:
        linked = [entry.rule.finding, *entry.rule.frequencies] if isinstance(entry.rule, Link) else []
        missing = [name for name in entry.depends_on if name not in seen]
        missing += [name for name in (*entry.weights, *linked) if name not in conditions]
        if missing:
            return f"{entry.id} refers to {missing[0]}, which is missing"
        if entry.id in seen:
            return f"two entries have the id {entry.id}"
        seen.add(entry.id)
    cited = (name for step in result.trace for name in getattr(step, "evidence", ()))
    return next((f"the trace cites {name}, which is missing" for name in cited if name not in seen), None)


def _falls(entry: Evidence, struck: set[str]) -> bool:
    if isinstance(entry.rule, Link):
        return False
    if isinstance(entry.rule, Discount):
        return not struck.isdisjoint(entry.rule.grounds) or struck.issuperset(entry.rule.entries)
    return not struck.isdisjoint(entry.depends_on)


def _unlinked(result: Result, left_out: set[str]) -> list[Condition]:
    """The conditions, with priors that no longer hold the findings whose links are left out."""
    rules = (entry.rule for entry in result.evidence if entry.id in left_out)
    parts = [rule.in_prior() for rule in rules if isinstance(rule, Link)]

    def unlinked(condition: Condition) -> Condition:
        part = sum(in_prior.get(condition.condition, 0.0) for in_prior in parts)
        return condition.model_copy(update={"prior": round(condition.prior - part, DECIMALS)}) if part else condition

    return list(map(unlinked, result.conditions))


def _recompute(result: Result, left_out: set[str]) -> Result:
    assert result.calibration is not None  # by `_dangling`
    board = Scoreboard.of(_unlinked(result, left_out), result.calibration.rivalry, result.calibration.none_of_these)
    ledger: dict[str, Evidence] = {}
    struck = set(left_out)
    for entry in result.evidence:
        if entry.id in struck or (left_out and _falls(entry, struck)):
            struck.add(entry.id)
            continue
        if entry.rule is not None:
            weights = derived_weights(entry.rule, ledger, board.probabilities)
            standing = tuple(name for name in entry.depends_on if name not in struck)
            entry = entry.model_copy(update={"weights": weights, "depends_on": standing})
        ledger[entry.id] = entry
        board.add([entry])
    # A dispute is between a statement and what an input shows. It outlives the link that carried it to the diseases.
    observed = struck - {entry.id for entry in result.evidence if isinstance(entry.rule, Link)}
    checks = [
        check.model_copy(update={"evidence": tuple(name for name in check.evidence if name not in struck)})
        for check in checks_in(result.trace)
        if check.check != "sufficient" and observed.isdisjoint(check.evidence)
    ]
    has_record = any(record.modality == record_modality() and record.assessed for record in result.inputs)
    assessed, evidence = list(map(board.assessed, board.names)), list(ledger.values())
    gaps = is_incomplete(result), bool(result.unread)
    conclusion = conclude(Ledger(assessed, evidence, checks, result.calibration, result.triggers, has_record, *gaps))
    if struck:
        gone = ", ".join(entry.id for entry in result.evidence if entry.id in struck)
        note = f"Recomputed without {gone}. No tool was called again, so summaries still word the original run."
        # The steps were taken with the full evidence, so of the trace only the checks that still stand are kept.
        trace = [Verify(step=1, checks=(*checks, *conclusion.sufficiency))]
        changes = {"next_steps": [], "summary": None, "warnings": [*result.warnings, note], "trace": trace}
        result = result.model_copy(update=changes)
    return conclusion.applied_to(result)


def _difference(stated: Result, computed: Result) -> str | None:
    for said, found in zip(stated.evidence, computed.evidence, strict=True):
        for name in said.weights.keys() | found.weights.keys():
            given, due = said.weights.get(name, 0.0), found.weights.get(name, 0.0)
            if abs(given - due) > _WEIGHT_TOLERANCE:
                return f"the weight of {said.id} on {name} is given as {given}, but its rule gives {due}"
    recomputed = {condition.condition: condition for condition in computed.conditions}
    for condition in stated.conditions:
        for field, tolerance in _TOLERANCES.items():
            given, due = getattr(condition, field), getattr(recomputed[condition.condition], field)
            if abs(given - due) > tolerance:
                return f"the {field} of {condition.condition} is given as {given}, but the evidence gives {due}"
        if condition.verdict != (verdict := recomputed[condition.condition].verdict):
            return f"{condition.condition} is given as {condition.verdict}, but the evidence makes it {verdict}"
    if (first := computed.conditions[0].condition) != stated.conditions[0].condition:
        return f"{stated.conditions[0].condition} is listed first, but the evidence puts {first} there"
    given_alerts, due_alerts = (
        [f"{alert.name} ({alert.priority}: {', '.join(alert.evidence)})" for alert in result.alerts]
        for result in (stated, computed)
    )
    if given_alerts != due_alerts:
        return f"the alerts are given as {given_alerts}, but the evidence gives {due_alerts}"
    for field in ("status", "diagnosis", "differential", "not_ruled_out", "problems", "priority"):
        if (given := getattr(stated, field)) != (due := getattr(computed, field)):
            return f"the {field} is given as {given}, but the evidence gives {due}"
    if abs((stated.confidence or 0.0) - (computed.confidence or 0.0)) > _PROBABILITY_TOLERANCE:
        return f"the confidence is given as {stated.confidence}, but the evidence gives {computed.confidence}"
    return None
