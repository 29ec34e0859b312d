"""What a tool is given, what it returns, and what it must declare."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol

from medtrace.domain.case import Case
from medtrace.domain.evidence import Evidence
from medtrace.domain.location import Unread
from medtrace.domain.result import Result
from medtrace.domain.settings import Settings
from medtrace.domain.trace import Check
from medtrace.encoders.base import Encoding
from medtrace.tools.resources import Resources

Role = Literal["cheap", "costly", "recheck", "asking", "closing"]


class CaseView(Protocol):
    """A case as it stands in the loop. A tool reads it and never changes it."""

    @property
    def case(self) -> Case:
        """The patient's age and sex, and the inputs."""

    @property
    def encodings(self) -> Mapping[str, Encoding]:
        """What each modality's encoder made of its inputs."""

    @property
    def evidence(self) -> Sequence[Evidence]:
        """The ledger so far."""

    @property
    def probabilities(self) -> Mapping[str, float]:
        """The probability of each condition that is being assessed."""

    @property
    def scores(self) -> Mapping[str, float]:
        """The prior plus the evidence weights of each such condition."""

    @property
    def diseases(self) -> Sequence[str]:
        """The ids of those that are diseases of the knowledge base."""

    @property
    def carried(self) -> Mapping[str, float]:
        """The findings that the diseases' priors hold, each with the probability at which they do."""

    @property
    def asked(self) -> Sequence[str]:
        """The ids of those that the user asked about."""


@dataclass(frozen=True)
class Request:
    """One call of a tool on one case: the `conditions` in question and, for an asking tool, the offer's `action`."""

    view: CaseView
    conditions: tuple[str, ...]
    action: str | None = None


@dataclass(frozen=True)
class ToolOutput:
    """What a tool returns for a request when it has more to say than a list of evidence.

    Attributes:
        evidence: Entries for the ledger.
        warnings: Sentences for the result's `warnings`.
        unread: Places in the record that look clinical and were not understood.
        hypotheses: Ids of conditions to keep as hypotheses.
        unassessed: Names of hypotheses that the knowledge base lacks.
        next_tool: A costly tool that is worth calling even if its expected gain does not pay.
        rejected: Failed checks on what the tool itself dropped, for the trace.
        completed_tests: Names of tests whose results the case holds, such as "Chest CT". These are not asked for.
    """

    evidence: Sequence[Evidence] = ()
    warnings: Sequence[str] = ()
    unread: Sequence[Unread] = ()
    hypotheses: Sequence[str] = ()
    unassessed: Sequence[str] = ()
    next_tool: str | None = None
    rejected: Sequence[Check] = ()
    completed_tests: Sequence[str] = ()


@dataclass(frozen=True)
class Offer:
    """What an asking tool would do next. One with a reason, `because`, is taken up even if it does not pay."""

    action: str
    hypothesis: str
    expected_gain: float
    cost: float
    because: str | None = None


@dataclass(frozen=True)
class NewFinding:
    """A finding that a tool reads and that the checkpoint was not trained on.

    It starts at `base_rate`, and the tool's `reading` counts as log-odds, until `medtrace calibrate` has fitted it.
    That fit lasts while the `fingerprint`, of whatever the reading depends on, stays the same.
    """

    name: str
    base_rate: float = 0.05
    fingerprint: str = ""


class Tool(ABC):
    """A source of evidence. Subclass it, set `name`, `needs` and `cost`, and define `run`.

    Attributes:
        name: A lower-case identifier that no other tool has.
        needs: Modalities, of which a case must have one. Empty means any case.
        cost: In passes of the image encoder.
        role: When the loop calls it. A *cheap* tool always; a *costly* one when its expected gain pays; a *recheck*
            when a finding needs a second look, at its cost for each finding; an *asking* one again and again, on the
            best of its `offers`; a *closing* one last.
        rank: Tools of one role are called in order of rank.
        typical_weight: For a costly tool without a fitted gain, the usual size of its weights.
        min_gain: For an asking tool, the nats for each unit of cost that an offer must promise.
        rechecks: Whether it sets `confirms` on its entries, and so can give a finding a second look.
        cross_checks: Whether it has itself held its findings against the measurements and against each other.
        weighs_profiles: Whether its weights are those that the disease profiles give, with fitted coefficients.
        quotes: Whether its summaries hold words of a note or of a document, which `--pseudonymise` then cuts.
        optional: If true, it is called one case at a time, and a result without it is still whole.
        essential: If true, its errors are raised to the caller. Any other tool's are recorded, and the case goes on.
        speaks_for: Other tools' names that its entries may keep.
    """

    name: ClassVar[str]
    needs: ClassVar[tuple[str, ...]]
    cost: ClassVar[float]
    role: ClassVar[Role] = "cheap"
    rank: ClassVar[int] = 50
    typical_weight: ClassVar[float] = 1.0
    min_gain: float = 0.0
    rechecks: ClassVar[bool] = False
    cross_checks: ClassVar[bool] = False
    weighs_profiles: ClassVar[bool] = False
    quotes: ClassVar[bool] = False
    optional: ClassVar[bool] = False
    essential: ClassVar[bool] = False
    speaks_for: ClassVar[tuple[str, ...]] = ()

    def __init__(self, resources: Resources) -> None:
        self.resources = resources

    @abstractmethod
    def run(self, requests: Sequence[Request]) -> Sequence[Sequence[Evidence] | ToolOutput]:
        """Return a list of `Evidence`, or a `ToolOutput`, for each request, in order."""

    def scope(self, view: CaseView) -> Sequence[str]:
        """The conditions that it can speak about in this case: by default the diseases. With none, it is not called."""
        return view.diseases

    def offers(self, view: CaseView) -> Sequence[Offer]:
        """For an asking tool, the actions that it could take now."""
        return ()

    def finish(self, result: Result) -> Result:
        """Add words to the result of a case on which it ran. It must leave the ledger and the answer as they are."""
        return result

    def preload(self) -> None:  # noqa: B027 (most tools have nothing to load)
        """Load now what would otherwise load on first use."""

    @classmethod
    def is_configured(cls, settings: Settings) -> bool:
        """Whether these settings give it what it needs. If not, it is left out."""
        return True

    @classmethod
    def new_findings(cls, settings: Settings) -> Mapping[str, NewFinding]:
        """Findings that it adds to the checkpoint's, by id. Each id starts with its modality's `finding_prefix`."""
        return {}

    @classmethod
    def applies_to(cls, modalities: Collection[str]) -> bool:
        """Whether a case with these modalities has what it needs."""
        return not cls.needs or any(need in modalities for need in cls.needs)
