"""One case on its way through the loop."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from medtrace.domain.case import Case
from medtrace.domain.evidence import Evidence
from medtrace.domain.fitted import Basis, FindingFit
from medtrace.domain.inputs import Input, Note
from medtrace.domain.location import Unread
from medtrace.domain.result import CaseMix, Condition, InputRecord, SoftmaxCalibration
from medtrace.domain.trace import Check, Hypothesis, Step, ToolCall, Verify
from medtrace.encoders.base import Encoding
from medtrace.reasoning.memory import Memory
from medtrace.reasoning.scoreboard import Scoreboard
from medtrace.tools.base import Tool


@dataclass(frozen=True)
class DiseaseCalibration:
    """How a case's diseases compete, the `basis` on which that was fitted if it was, and the differential's floor."""

    softmax: SoftmaxCalibration
    basis: Basis | None = None
    differential_floor: float | None = None
    case_mix: CaseMix | None = None  # if the priors hold one


def input_record(item: Input, reason: str | None = None, variants: Collection[str] = ()) -> InputRecord:
    """What a result says of an input. One with a `reason` was not assessed."""
    return InputRecord(
        name=item.name,
        modality=item.modality,
        path=item.path,
        sha256=item.sha256,
        text=item.text if isinstance(item, Note) and item.path is None else None,
        assessed=reason is None,
        reason=reason,
        variants=tuple(sorted({*variants})) or None,
        more_paths=item.more_paths or None,
        **{name: getattr(item, name, None) for name in ("patient", "encounter", "sampling_rate")},
    )


@dataclass(eq=False, kw_only=True)
class CaseState:
    """All that the loop knows of one case. Tools see it as a `CaseView`.

    Attributes:
        conditions: Describes those being assessed. Their numbers are on the `board`, and not in these.
        initial_scores: Their priors, in the same order.
        diseases: Those of them that the knowledge base has.
        carried: The findings that the diseases' priors hold, each with the probability at which they do.
        fits: The fitted weights and calibration of each trained condition.
        rejected: The names of the inputs that their encoder rejected.
        completed_tests: The names of the tests that the case holds, and that so would settle no disease.
        covered: Terms that need no more asking after, although no entry states them.
        screened: Modalities whose values were read in another way than by the tool that usually does.
        cut_short: Whether the limit on steps kept a tool from being called.
    """

    case: Case
    inputs: list[InputRecord]
    conditions: Mapping[str, Condition]
    initial_scores: Sequence[float]
    diseases: Sequence[str]
    fits: Mapping[str, FindingFit]
    calibration: DiseaseCalibration
    encodings: Mapping[str, Encoding] = field(default_factory=dict)
    carried: Mapping[str, float] = field(default_factory=dict)
    asked: Sequence[str] = ()
    warnings: list[str] = field(default_factory=list)
    rejected: Collection[str] = ()
    completed_tests: set[str] = field(default_factory=set)
    covered: set[str] = field(default_factory=set)
    screened: Collection[str] = ()

    def __post_init__(self) -> None:
        self.trace: list[Step] = []
        self.checks: list[Check] = []
        self.calls: list[ToolCall] = []
        self.hypotheses: tuple[Hypothesis, ...] = ()
        self.tried: defaultdict[str, set[str]] = defaultdict(set)  # by tool, the conditions that it has spoken on
        self.cut_short = self.tool_failed = False
        # These five gather what tools return besides evidence.
        self.unread: list[Unread] = []
        self.proposed: list[str] = []
        self.unassessed: list[str] = []
        self.suggested_tool: str | None = None
        self.pending_checks: list[Check] = []
        self._seconds = 0.0
        self._since: float | None = None
        self.memory = Memory()
        self._open_board()

    def _open_board(self) -> None:
        self.board = Scoreboard(self.conditions, self.initial_scores, self.calibration.softmax)
        self._trained = [self.board.names[at] for at in np.flatnonzero(~self.board.competes)]
        shares = {name: self.fits[name].profile_share or 0.0 for name in self._trained if self.conditions[name].learned}
        self.memory.assess(self.board.priors, self.fits, shares)
        self._post(self.evidence)

    def _post(self, entries: Sequence[Evidence]) -> None:
        """A finding that no tool has read is calibrated as a prior, and one that has as a full score."""
        fits, read = self.fits, self.memory.readings
        self.board.add(entries, {n: fits[n].scaling if read(n) else fits[n].prior_scaling for n in self._trained})

    def add(self, drafts: Sequence[Evidence]) -> list[Evidence]:
        """Enter evidence in the ledger and move the scores. Raises `ValueError`, and adds none, if any is unsound."""
        if entries := self.memory.add(drafts, self.probabilities):
            self._post(entries)
        return entries

    def admit(self, other: Self) -> None:
        """Take in, while the loop runs, the inputs that were opened as `other`, with their findings."""
        findings = {name: condition for name, condition in other.conditions.items() if condition.kind == "finding"}
        self.case = replace(self.case, inputs=(*self.case.inputs, *other.case.inputs))
        self.encodings, self.conditions = {**self.encodings, **other.encodings}, {**self.conditions, **findings}
        self.initial_scores = [*self.initial_scores, *map(other.priors.__getitem__, findings)]
        self.inputs, self.fits = [*self.inputs, *other.inputs], {**self.fits, **{n: other.fits[n] for n in findings}}
        self.warnings += other.warnings
        self.completed_tests |= other.completed_tests
        self._open_board()

    def replace_input(self, item: Input) -> None:
        """Put an input that has grown, such as a conversation, in the place of the one with its name."""
        at = [record.name for record in self.inputs].index(item.name)
        self.case = replace(self.case, inputs=(*self.case.inputs[:at], item, *self.case.inputs[at + 1 :]))
        self.inputs[at] = input_record(item)

    def afresh(self) -> Self:
        """The case as it stood before the loop, for another run on the same encodings."""
        return replace(self, warnings=[], completed_tests={*self.completed_tests})

    @property
    def modalities(self) -> set[str]:
        """The modalities of the inputs that are assessed."""
        return {record.modality for record in self.inputs if record.assessed}

    @property
    def evidence(self) -> Sequence[Evidence]:
        """The ledger so far."""
        return self.memory.entries

    @property
    def priors(self) -> Mapping[str, float]:
        """Each condition's score before any evidence."""
        return self.board.priors

    @property
    def scores(self) -> Mapping[str, float]:
        """Each condition's prior plus its evidence weights."""
        return self.board.scores

    @property
    def probabilities(self) -> Mapping[str, float]:
        """Each condition's calibrated probability."""
        return self.board.probabilities

    @property
    def called(self) -> set[str]:
        """The tools that have run without an error."""
        return {call.tool for call in self.calls if not call.error}

    @property
    def failed(self) -> set[str | None]:
        """The conditions on which a check has failed."""
        return {check.condition for check in self.checks if not check.passed}

    def untried(self, tool: Tool) -> Sequence[str]:
        """The conditions in a tool's scope on which it has not yet spoken. A tool that has failed has none."""
        if not tool.applies_to(self.modalities) or any(call.tool == tool.name and call.error for call in self.calls):
            return ()
        scope, tried = tool.scope(self), self.tried[tool.name]
        return scope if not tried else () if tried.issuperset(scope) else [name for name in scope if name not in tried]

    def ranked(self, count: int, floor: float = 2.0) -> list[list[str]]:
        """The diseases, then each input's findings: of each group the `count` likeliest and all that reach `floor`.

        Each group is in order of falling probability, and so are the groups of findings by their first.
        """
        probabilities = self.board.probabilities.array
        order = np.argsort(-probabilities, kind="stable")
        competing = self.board.competes[order]
        groups: dict[str | None, list[str]] = {None: []}
        for at in order[~competing | (competing.cumsum() <= count) | (probabilities[order] >= floor)]:
            group = groups.setdefault(self.conditions[self.board.names[at]].input, [])
            if len(group) < count or probabilities[at] >= floor:
                group.append(self.board.names[at])
        return [group for group in groups.values() if group]

    def contenders(self, support: float) -> list[str]:
        """Abnormal findings and learned diseases that could be, or carry, the answer, and have failed no check."""
        failed, probability = self.failed, self.probabilities
        likely = (name for name in self._trained if probability[name] >= support and name not in failed)
        return sorted((name for name in likely if not self.conditions[name].normal), key=lambda n: -probability[n])

    def unconfirmed(self, support: float) -> list[str]:
        """The `contenders` that no second look has confirmed."""
        confirmed = {entry.about for entry in self.evidence if entry.confirms}
        return [name for name in self.contenders(support) if name not in confirmed]

    @contextmanager
    def timed(self, earlier_s: float = 0.0) -> Iterator[None]:
        """Count the time in this block, and `earlier_s`, towards the next step that is recorded."""
        self._seconds, self._since = self._seconds + earlier_s, time.perf_counter()
        yield
        self._seconds, self._since = self._seconds + time.perf_counter() - self._since, None

    def record(self, step: Step) -> None:
        """Append a step to the trace, with its number and the time that was spent since the one before."""
        seconds, self._seconds = self._seconds, 0.0
        if self._since is not None:
            seconds, self._since = seconds + (now := time.perf_counter()) - self._since, now
        self.trace.append(step.model_copy(update={"step": len(self.trace) + 1, "seconds": round(seconds, 6)}))
        if isinstance(step, Verify):
            self.checks += step.checks
        elif isinstance(step, ToolCall):
            self.calls.append(step)
