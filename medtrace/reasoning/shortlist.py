"""Cutting a case down to the diseases that its result lists. The others are summed as "none of these"."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from medtrace.domain.evidence import Evidence, Link
from medtrace.domain.result import CaseMix, Condition
from medtrace.domain.settings import Settings
from medtrace.domain.trace import Hypothesise, Revise, ToolCall
from medtrace.knowledge.base import Knowledge
from medtrace.reasoning.scoreboard import DECIMALS, NO_ODDS, Array, Scoreboard, flattened
from medtrace.reasoning.state import CaseState

_MORE_EMERGENCIES = 5


@dataclass(frozen=True)
class Shortlist:
    """The listed conditions. `none_of_these`, and each entry's share of it, stand for the others."""

    conditions: Sequence[Condition]
    evidence: Sequence[Evidence]
    none_of_these: float
    case_mix: CaseMix | None


def _listed(state: CaseState, settings: Settings) -> set[str | None]:
    """The likeliest diseases, emergencies that are not ruled out, and any that the trace or the ledger speaks of."""
    possible = state.board.at_least(settings.thresholds.rule_out or 1)
    ranked = state.board.likeliest(max(settings.listed, len(possible)))
    emergencies = [n for n in ranked[settings.listed :] if state.conditions[n].urgency == "emergency" and n in possible]
    names: set[str | None] = {*ranked[: settings.listed], *emergencies[:_MORE_EMERGENCIES], *state.asked}
    names.update(entry.about for entry in state.evidence)
    names.update(entry.problem.condition for entry in state.evidence if entry.problem)
    names.update(check.condition for check in state.checks)
    for step in state.trace:
        if isinstance(step, Hypothesise):
            names.update(hypothesis.condition for hypothesis in step.hypotheses)
        elif isinstance(step, Revise):
            names.update((step.previous, step.current))
        elif isinstance(step, ToolCall):
            names.update(step.about)
    return names


def _shifts(state: CaseState) -> Array:
    """What a site's case mix has added to each condition's prior."""
    shifts, mix = np.zeros(len(state.board.names)), state.calibration.case_mix
    if mix:
        shifts[state.board.competes] = [
            mix.shifts.get(state.board.names[at], 0) for at in np.flatnonzero(state.board.competes)
        ]
    return shifts


def _usual_dangers(state: CaseState, shifts: Array, count: int) -> list[str]:
    """The diseases that could raise an alert, among the `count` that are likeliest without the `shifts`."""
    board, columns = state.board, np.flatnonzero(state.board.competes)
    likeliest = columns[np.argsort((shifts - board.scores.array)[columns], kind="stable")[:count]]
    return [board.names[at] for at in likeliest if state.conditions[board.names[at]].urgency in ("emergency", "urgent")]


def _parent(state: CaseState, knowledge: Knowledge, name: str) -> str | None:
    """The family of a competing disease. In a choice among some diseases only, each is a class of its own."""
    if len(state.diseases) < len(knowledge.diseases) or not state.conditions[name].competes:
        return None
    parent = knowledge.diseases[name].is_a
    return parent if parent and state.conditions[parent].competes else None


def _described(state: CaseState, knowledge: Knowledge, name: str) -> Condition:
    condition = state.board.assessed(name)
    if not condition.competes:
        return condition
    if condition.well:
        return condition.model_copy(update={"settled_by": (), "treatments": ()})
    return condition.model_copy(update={"parent": _parent(state, knowledge, name)})


def shortlist(state: CaseState, knowledge: Knowledge, settings: Settings, feared: Collection[str]) -> Shortlist:
    """Build the listed conditions, with their families. Those `feared`, which an alert rule points to, are listed too.

    Their probabilities come from a board of their own, which is the one that replay rebuilds.
    """
    board, softmax, unlisted = state.board, state.calibration.softmax, state.board.competes.copy()
    shifts = _shifts(state)
    for name in {*_listed(state, settings), *feared, *_usual_dangers(state, shifts, settings.listed)}:
        while name and name in board.columns and unlisted[board.columns[name]]:
            unlisted[board.columns[name]], name = False, _parent(state, knowledge, name)
    kept = {board.names[at]: _described(state, knowledge, board.names[at]) for at in np.flatnonzero(~unlisted)}
    scores = board.priors.array.copy()

    def together() -> float:
        return round(float(np.logaddexp.reduce(flattened(np.append(scores[unlisted], NO_ODDS), softmax))), DECIMALS)

    start = rest = together()
    evidence = []
    for entry in state.evidence:
        before, rule = rest, entry.rule
        weights = {name: weight for name, weight in entry.weights.items() if name in kept}
        if len(weights) < len(entry.weights):
            scores[list(map(board.columns.__getitem__, entry.weights))] += list(entry.weights.values())
            rest = together()
        if isinstance(rule, Link):
            frequencies = {name: share for name, share in rule.frequencies.items() if name in kept}
            rule = rule.model_copy(update={"frequencies": frequencies})
        share = round(rest - before, DECIMALS) or None
        evidence.append(entry.model_copy(update={"weights": weights, "rule": rule, "none_of_these": share}))
    if mix := state.calibration.case_mix:
        scores -= shifts
        of_listed = {name: by for name in kept if (by := shifts.item(board.columns[name]))}
        mix = mix.model_copy(update={"shifts": of_listed, "none_of_these": round(start + together() - rest, DECIMALS)})
    short_board = Scoreboard.of(kept.values(), softmax, start)
    short_board.add(evidence)
    return Shortlist(list(map(short_board.assessed, kept)), evidence, start, mix)
