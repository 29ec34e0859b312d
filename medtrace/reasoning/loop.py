"""The loop: hypothesise, deliberate, call a tool, verify. It advances a batch of cases in step."""

import logging
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch

from medtrace.domain.errors import MedtraceError
from medtrace.domain.evidence import VERIFIER, Evidence, ids
from medtrace.domain.trace import Revise, ToolCall, Verify
from medtrace.domain.wording import percent
from medtrace.reasoning.checks import CheckOutcome
from medtrace.reasoning.hypotheses import hypothesise
from medtrace.reasoning.planner import Planner
from medtrace.reasoning.second_looks import PlannedCall
from medtrace.reasoning.state import CaseState
from medtrace.reasoning.verifier import Verifier
from medtrace.tools.base import Request, Tool, ToolOutput
from medtrace.tools.resources import Resources

log = logging.getLogger(__name__)

Leaders = Mapping[str | None, str]  # the likeliest disease, under None, and each input's likeliest finding


@dataclass(frozen=True)
class Ablation:
    """The loop with a part changed, to measure what that part does."""

    without: frozenset[str] = frozenset()  # tools, and the verifier
    every_tool: bool = False


class Loop:
    """Gathers and verifies the evidence of cases with these `tools`."""

    def __init__(self, tools: Sequence[Tool], resources: Resources, ablation: Ablation) -> None:
        self._resources, verifying = resources, VERIFIER not in ablation.without
        self._planner = Planner(tools, resources.settings, ablation.every_tool, verifying)
        self._verifier = Verifier(resources, tools) if verifying else None

    def run(self, states: Sequence[CaseState], max_steps: int) -> None:
        """Call tools on each case until none is worth it, or `max_steps` have been called."""
        leaders, active = {state: _leaders(state) for state in states}, states
        for steps_left in range(max_steps, -1, -1):
            calls = {state: call for state in active if (call := self._next_call(state, steps_left))}
            if not (active := list(calls)):
                break
            for state, entries in _call_tools(calls).items():
                with state.timed():
                    outcomes = self._verifier.after_call(state, entries) if self._verifier else []
                    leaders[state] = _revise(state, leaders[state], [*entries, *_apply(state, outcomes)])
        for state in states if max_steps else ():
            with state.timed():
                _revise(state, leaders[state], _apply(state, self._verifier.at_close(state) if self._verifier else []))

    def _next_call(self, state: CaseState, steps_left: int) -> PlannedCall | None:
        with state.timed():
            hypothesise(state, self._resources)
            return self._planner.choose(state, steps_left)


def _call_tools(calls: Mapping[CaseState, PlannedCall]) -> dict[CaseState, list[Evidence]]:
    """One call of each tool, for all the cases that chose it. They share its time equally."""
    groups: dict[Tool, list[CaseState]] = defaultdict(list)
    for state, call in calls.items():
        groups[call.tool].append(state)
    entries = {}
    for tool, states in groups.items():
        started = time.perf_counter()
        outputs = _run(tool, [Request(state, calls[state].conditions, calls[state].option.action) for state in states])
        seconds = (time.perf_counter() - started) / len(states)
        for state, output in zip(states, outputs, strict=True):
            with state.timed(seconds):
                entries[state] = _remember(state, calls[state], output)
    return entries


def _run(tool: Tool, requests: Sequence[Request]) -> Sequence[ToolOutput | Exception]:
    """A tool may be anyone's code. When it fails on a batch, it is tried on each case, so only the cause is lost."""
    if tool.optional and len(requests) > 1:
        return [_run(tool, [request])[0] for request in requests]
    try:
        outputs = [part if isinstance(part, ToolOutput) else ToolOutput(list(part)) for part in tool.run(requests)]
        entries = (entry for output in outputs for entry in output.evidence)
        if len(outputs) != len(requests) or not all(isinstance(entry, Evidence) for entry in entries):
            raise TypeError("`run` must return one list of Evidence, or one ToolOutput, for each request")
        if any(isinstance(output.warnings, str) for output in outputs):
            raise TypeError("`warnings` must be a list of sentences")
    except (torch.OutOfMemoryError, MemoryError):
        raise  # no fault of the tool: the runtime tries again with fewer cases
    except Exception as error:
        if tool.essential:
            raise
        if len(requests) > 1:
            return [_run(tool, [request])[0] for request in requests]
        case = requests[0].view.case.id
        log.warning("the tool %s failed on %s", tool.name, case, exc_info=not isinstance(error, MedtraceError))
        return [error]
    return outputs


def _take_in(state: CaseState, tool: Tool, output: ToolOutput) -> list[Evidence]:
    if unknown := [name for name in output.hypotheses if name not in state.conditions]:
        raise ValueError(f"it proposes {unknown[0]}, which is not being assessed")
    signed = {"tool": tool.name}
    entries = state.add([e if e.tool in tool.speaks_for else e.model_copy(update=signed) for e in output.evidence])
    state.warnings += [f"The tool {tool.name} warns: {warning}" for warning in output.warnings]
    state.unread += output.unread
    state.completed_tests.update(output.completed_tests)
    state.proposed = list(dict.fromkeys([*state.proposed, *output.hypotheses]))
    state.unassessed = list(dict.fromkeys([*state.unassessed, *output.unassessed]))
    state.suggested_tool = output.next_tool or state.suggested_tool
    state.pending_checks += output.rejected
    return entries


def _remember(state: CaseState, call: PlannedCall, output: ToolOutput | Exception) -> list[Evidence]:
    tool, entries = call.tool, []
    if isinstance(output, ToolOutput):
        try:
            entries = _take_in(state, tool, output)
        except ValueError as rejection:
            output = rejection
    error = f"{type(output).__name__}: {output}" if isinstance(output, Exception) else None
    if error:
        state.tool_failed |= not tool.optional
        state.warnings.append(f"The tool {tool.name} failed, so its evidence is missing ({error}).")
    state.tried[tool.name].update(call.conditions, (entry.about or "" for entry in entries))
    about = call.conditions if call.option.hypothesis else ()
    state.record(ToolCall(tool=tool.name, about=about, cost=call.option.cost, evidence=ids(entries), error=error))
    return entries


def _apply(state: CaseState, outcomes: Sequence[CheckOutcome]) -> list[Evidence]:
    """Record the verifier's checks, and enter its corrections in the ledger."""
    corrections = state.add([entry for outcome in outcomes for entry in outcome.entries])
    if checks := tuple(outcome.check for outcome in outcomes if outcome.check):
        state.record(Verify(checks=checks))
    return corrections


def _leaders(state: CaseState) -> Leaders:
    return {state.conditions[leader].input: leader for (leader,) in state.ranked(1)}


def _revise(state: CaseState, before: Leaders, entries: Sequence[Evidence]) -> Leaders:
    """Record each change of a leading hypothesis that these `entries` made."""
    for group, current in (leaders := _leaders(state)).items():
        if current != before.get(group, current):
            state.record(_revision(state, before[group], current, entries))
    return leaders


def _revision(state: CaseState, previous: str, current: str, entries: Sequence[Evidence]) -> Revise:
    def swing(entry: Evidence) -> float:
        return entry.weights.get(current, 0.0) - entry.weights.get(previous, 0.0)

    causes = sorted((entry for entry in entries if swing(entry) > 0), key=swing, reverse=True)[:3]
    old, new = (
        f'"{state.conditions[name].name}" ({percent(state.probabilities[name])})' for name in (previous, current)
    )
    return Revise(previous=previous, current=current, reason=f"{new} overtakes {old}.", evidence=ids(causes))
