"""A case's ending: from its state after the loop to its result."""

from collections.abc import Sequence
from typing import Any

from medtrace.domain.families import Families
from medtrace.domain.fitted import context_key
from medtrace.domain.priority import any_left_out
from medtrace.domain.result import NO_ACUTE_ILLNESS, Calibration, Condition, InputRecord, Result
from medtrace.domain.trace import Stop, Verify
from medtrace.domain.wording import percent
from medtrace.knowledge.base import Knowledge
from medtrace.reasoning.calibrated import with_calibrated
from medtrace.reasoning.conclusion import Ledger, conclude
from medtrace.reasoning.held_tests import HeldTests
from medtrace.reasoning.incidental import marked_incidental
from medtrace.reasoning.next_steps import next_steps
from medtrace.reasoning.shortlist import shortlist
from medtrace.reasoning.state import CaseState
from medtrace.reasoning.triggers import Screening
from medtrace.registry import modalities, record_modality
from medtrace.tools.base import Tool
from medtrace.tools.resources import Resources

_NOTHING_LEFT = "Stopped: no remaining tool is expected to change the answer."


def _ledger(state: CaseState, resources: Resources, tools: Sequence[Tool], held: HeldTests) -> Ledger:
    settings, knowledge = resources.settings, resources.knowledge
    screening = Screening(knowledge, state.case.age, state.case.sex, state.evidence)
    listed = shortlist(state, knowledge, settings, screening.feared())
    # Calibration was fitted on whole runs of the loop, over inputs like the training data.
    usual = all(encoding.typical and not encoding.variants for encoding in state.encodings.values())
    whole = usual and not (state.cut_short or state.tool_failed)
    if (bar := settings.thresholds.abstain_below) is None:
        bar = resources.fitted.abstain_below.get(context_key(state.modalities))
    conditions = with_calibrated(held.left_out_of(listed.conditions, settings.leading), state, resources, tools, whole)
    return Ledger(
        conditions=marked_incidental(knowledge, conditions, listed.evidence, settings.leading),
        evidence=listed.evidence,
        checks=state.checks,
        calibration=Calibration(
            thresholds=settings.thresholds.model_copy(update={"abstain_below": bar}),
            none_of_these=listed.none_of_these,
            rivalry=state.calibration.softmax,
            differential_floor=state.calibration.differential_floor if whole else None,
            case_mix=listed.case_mix,
        ),
        triggers=screening.triggers(conditions),
        has_record=record_modality() in state.modalities,
        incomplete=any_left_out(_inputs(state)),
        unread=bool(state.unread),
    )


def _unexplained(conditions: Sequence[Condition], knowledge: Knowledge) -> list[str]:
    """Warnings of supported findings that the leading disease does not account for, so the answer cannot hide them."""
    if not (first := conditions[0]).competes:
        return []
    profiles = (knowledge.diseases[member.condition] for member in Families(conditions).likely_members(first))
    explained = {term for profile in profiles for listed in profile.findings for term in knowledge.lineage(listed)}
    return [
        f'"{finding.name}" in {finding.input} ({percent(finding.probability)}) is not explained by "{first.name}".'
        for finding in conditions
        if finding.kind == "finding" and finding.verdict == "supported"
        if not finding.normal and finding.condition not in explained
    ]


def _inputs(state: CaseState) -> list[InputRecord]:
    """An input is not `screened` if part of it is missing, or its values were not read for the alert rules."""
    measured = {None, *state.called}
    unread = {name for name, modality in modalities().items() if modality.measured_by not in measured}
    unread.difference_update(state.screened)
    partial = {item.name for item in state.case.inputs if item.partial}
    return [
        record.model_copy(update={"screened": False})
        if record.assessed and (record.modality in unread or record.name in partial)
        else record
        for record in state.inputs
    ]


def _unconcluded(state: CaseState, provenance: dict[str, Any]) -> Result:
    return Result(
        id=state.case.id,
        status="not_assessed",
        reason=" ".join(f"{record.name}: {record.reason}." for record in state.inputs),
        age=state.case.age,
        sex=state.case.sex,
        asked=list(state.asked),
        unassessed_hypotheses=state.unassessed,
        unread=state.unread,
        trace=state.trace,
        inputs=_inputs(state),
        warnings=state.warnings,
        provenance=provenance,
    )


def result_of(
    state: CaseState, resources: Resources, tools: Sequence[Tool], max_steps: int, provenance: dict[str, Any]
) -> Result:
    """Shortlist the conditions of a case on which the loop has run with these `tools`, and conclude from its ledger."""
    if not state.conditions:
        state.record(Stop(reason="No input could be assessed."))
        return _unconcluded(state, provenance)
    with state.timed():
        held = HeldTests(resources.knowledge, state.completed_tests)
        conclusion = conclude(ledger := _ledger(state, resources, tools, held))
        if conclusion.sufficiency and max_steps:
            state.record(Verify(checks=tuple(conclusion.sufficiency)))
        stakes, covered = resources.settings.stakes, state.covered | held.covered
        steps = next_steps(resources.profiles, ledger.conditions, ledger.evidence, stakes, covered)
        steps = [] if conclusion.diagnosis == NO_ACUTE_ILLNESS else steps
        at_limit = f"The limit on steps ({max_steps}) was reached."
        state.record(Stop(reason=at_limit if state.cut_short else _NOTHING_LEFT))
    state.warnings += _unexplained(conclusion.conditions, resources.knowledge)
    return conclusion.applied_to(_unconcluded(state, provenance).model_copy(update={"next_steps": steps}))
