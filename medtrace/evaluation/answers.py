"""What each system says of a case: the agent, the agent with a part changed, and the baselines."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from medtrace.domain.evidence import VERIFIER
from medtrace.domain.families import Families
from medtrace.domain.inputs import Raster
from medtrace.domain.location import Box
from medtrace.domain.result import Result
from medtrace.domain.trace import ToolCall
from medtrace.reasoning.loop import Ablation
from medtrace.reasoning.replay import replay
from medtrace.reasoning.runtime import Runtime
from medtrace.reasoning.state import CaseState

AGENT, EVERY_TOOL, ONE_PASS = "agent", "every_tool", "one_pass"
_WEIGHTLESS = ("passage_retrieval", "own_studies", "language_model")  # tools that get no ablation


@dataclass(frozen=True)
class Answer:
    """One system's answer to one case: the `probabilities` of the labelled conditions and of its `first` entry.

    The diseases' probabilities are exclusive, as labels are. If the first entry is a family, it stands for its `forms`
    too. `evidence` counts the true and the false findings that were cited, and the true ones that were not.
    """

    probabilities: Mapping[str, float] = field(default_factory=dict)
    first: str | None = None
    boxes: Mapping[str, Sequence[float]] | None = None
    answered: bool | None = None
    differential: Sequence[str] | None = None
    calls: Mapping[str, int] | None = None
    cost: float = 0.0
    evidence: tuple[int, int, int] | None = None
    forms: Sequence[str] = ()

    @property
    def meant(self) -> list[str]:
        """The conditions of which the first entry says that the case has one."""
        return [self.first, *self.forms] if self.first else []

    @property
    def confidence(self) -> float:
        """The probability of the first entry, with its forms."""
        return min(sum(self.probabilities.get(name, 0.0) for name in self.meant), 1.0)

    @classmethod
    def from_probabilities(cls, probabilities: Mapping[str, float], wanted: Collection[str]) -> "Answer":
        """The answer that puts the likeliest condition first."""
        first = max(probabilities, key=probabilities.__getitem__, default=None)
        return cls({name: value for name, value in probabilities.items() if name in wanted or name == first}, first)


def _answer(state: CaseState, result: Result, wanted: Collection[str]) -> Answer:
    calls = [step for step in result.trace if isinstance(step, ToolCall)]
    rasters = {item.name: item for item in state.case.inputs if isinstance(item, Raster)}
    family = Families(result.conditions).members(result.conditions[0]) if result.conditions else ()
    meant = [member.condition for member in family]
    return Answer(
        probabilities={name: value for name, value in state.probabilities.items() if name in wanted or name in meant},
        first=next(iter(meant), None),
        forms=meant[1:],
        boxes={
            entry.about: box.as_fractions(rasters[box.input])
            for entry in result.evidence
            if entry.about and entry.reading is not None and isinstance(box := entry.location, Box)
        },
        answered=result.status == "diagnosed",
        differential=result.differential,
        calls=Counter(call.tool for call in calls),
        cost=sum(call.cost for call in calls),
    )


def ablations(runtime: Runtime, modalities: Collection[str]) -> dict[str, Ablation]:
    """Name the variants: each tool that could be called, off; the verifier off; every tool on; one encoder pass."""
    tools = [tool for tool in runtime.tools if tool.applies_to(modalities) and tool.name not in _WEIGHTLESS]
    later = frozenset({VERIFIER, *(tool.name for tool in tools if tool.role == "costly")})
    without = {f"without_{name}": Ablation(frozenset({name})) for name in (*(tool.name for tool in tools), VERIFIER)}
    trained = any(encoder.findings for name, encoder in runtime.resources.encoders.items() if name in modalities)
    return {EVERY_TOOL: Ablation(every_tool=True), ONE_PASS: Ablation(later), **without} if trained else without


def run_agent(
    runtime: Runtime, states: Sequence[CaseState], variants: Mapping[str, Ablation], wanted: Collection[str]
) -> list[dict[str, Answer]]:
    """Answer each case with the agent and its variants, which share the encodings. Each ledger is replayed."""
    results = map(replay, runtime.reason(states))
    answers = [{AGENT: _answer(state, result, wanted)} for state, result in zip(states, results, strict=True)]
    for name, ablation in variants.items():
        # A tool that the agent did not call cannot change the case by being off.
        off = ablation.without if VERIFIER not in ablation.without and not ablation.every_tool else None
        called = [by_system[AGENT].calls or () for by_system in answers]
        rows = [at for at, tools in enumerate(called) if off is None or not off.isdisjoint(tools)]
        again = [states[at].afresh() for at in rows]
        changed = dict(zip(rows, zip(again, runtime.reason(again, ablation=ablation), strict=True), strict=True))
        for at, by_system in enumerate(answers):
            by_system[name] = _answer(*changed[at], wanted) if at in changed else by_system[AGENT]
    return answers
