"""Entries of the evidence ledger, and the two rules by which an entry's weights follow from other entries."""

import math
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from medtrace.domain.location import Location, quote_of
from medtrace.domain.record import Record, SparseRecord

Assertion = Literal["present", "absent", "possible", "historical", "family"]
Side = Literal["left", "right", "bilateral"]
Flag = Literal["normal", "low", "high", "abnormal", "critical_low", "critical_high", "critical"]
Share = Annotated[float, Field(gt=0, lt=1)]

WEIGHT_DECIMALS = 4
VERIFIER = "verifier"
# The tools whose entries move a score but observe nothing. Replay needs this list, so it is part of a result's format.
RESEMBLANCES = ("profile_wording", "similar_records", "demographics", "simulated_bias")
NORMAL_FINDING = "normal_finding"


class Observation(SparseRecord):
    """Something seen, said or measured. `side` is the patient's.

    "Lungs clear" affirms something and negates no word, so it is a present `normal_finding` that `denies` a term.

    A `value` with a `bound` is only a limit, as in "<5". `flag` is the laboratory's own judgement, from its flag or
    its range. A number that could be in several units has no `value`: `candidates` holds what it would be in each.

    A `possible` one that is `hypothetical` is advice, a risk or a target, and no suspicion.
    """

    name: str
    assertion: Assertion
    value: float | None = None
    unit: str | None = None
    bound: Literal["<", ">"] | None = None
    flag: Flag | None = None
    candidates: tuple[float, ...] | None = None
    side: Side | None = None
    duration_days: float | None = None
    denies: str | None = None
    hypothetical: bool | None = None

    @property
    def measured(self) -> bool:
        """Whether it is a measurement, with or without a settled value, rather than a term of the vocabulary."""
        return self.value is not None or self.unit is not None


class Link(SparseRecord):
    """Weighs diseases by a finding that is known only with some probability.

    The input's own likelihood ratio for the finding is its odds over the odds of `base_rate`, the finding's rate in
    the calibration data. So an input that says nothing about the finding moves no disease, and a certain one gives
    the profile's ratio of `frequencies` to `background`.

    Where the diseases' priors already hold the finding, at its `prior_probability`, the link weighs only the rest.
    """

    kind: Literal["link"] = "link"
    finding: str
    base_rate: Share
    background: Share
    frequencies: dict[str, Share]
    scale: float
    prior_probability: float | None = Field(default=None, ge=0, le=1)

    def in_prior(self) -> dict[str, float]:
        """The part of each disease's prior that comes from the finding."""
        ratios = {} if self.prior_probability is None else self._log_ratios(self.prior_probability)
        return {disease: round(ratio, WEIGHT_DECIMALS) for disease, ratio in ratios.items()}

    def weights(self, probability: float) -> dict[str, float]:
        """What the finding adds to each disease's prior when it is this likely."""
        in_prior = self.in_prior()
        return {disease: ratio - in_prior.get(disease, 0.0) for disease, ratio in self._log_ratios(probability).items()}

    def _log_ratios(self, probability: float) -> dict[str, float]:
        seen, unseen = probability / self.base_rate, (1 - probability) / (1 - self.base_rate)
        without = self.background * seen + (1 - self.background) * unseen
        return {
            disease: self.scale * math.log((frequency * seen + (1 - frequency) * unseen) / without)
            for disease, frequency in self.frequencies.items()
        }


class Discount(SparseRecord):
    """Cancels `entries`: all their weights, or `fraction` of their net support for the condition `only`.

    With a link it cancels the finding's part in the priors too. It stands for as long as all of its `grounds` do.
    """

    kind: Literal["discount"] = "discount"
    entries: tuple[str, ...]
    grounds: tuple[str, ...] = ()
    only: str | None = None
    fraction: float = Field(default=1.0, ge=0, le=1)

    def weights(self, ledger: Mapping[str, "Evidence"]) -> dict[str, float]:
        """The weights that cancel its entries in this ledger."""
        totals: dict[str, float] = {}
        for entry in filter(None, map(ledger.get, self.entries)):
            for condition, weight in entry.whole_weights.items():
                totals[condition] = totals.get(condition, 0.0) + weight
        if self.only is not None:
            totals = {self.only: max(totals.get(self.only, 0.0), 0.0)}
        return {condition: -self.fraction * total for condition, total in totals.items()}


class ShownProblem(Record):
    """Says that an entry shows the disease `condition` as a problem of the patient, active now or chronic."""

    condition: str
    role: Literal["active", "chronic"]


class Evidence(SparseRecord):
    """One line of the ledger. The memory gives it its `id`.

    Its `weights`, in log-odds, are set by the tool, or fitted from `reading` (a tool's raw output on the finding it is
    `about`), or follow from `rule`. `none_of_these` is its weight on every disease that is not listed.
    `confirms` is the outcome of a second look at the entry that it depends on. An entry with a `problem` puts that
    disease on the problem list, whatever its weights.
    """

    id: str = ""
    tool: str
    summary: str
    about: str | None = None
    weights: dict[str, float] = {}
    none_of_these: float | None = None
    observation: Observation | None = None
    location: Location
    depends_on: tuple[str, ...] = ()
    reading: float | None = None
    rule: Annotated[Link | Discount, Field(discriminator="kind")] | None = None
    confirms: bool | None = None
    problem: ShownProblem | None = None

    @property
    def whole_weights(self) -> dict[str, float]:
        """All that it stands for: its weights and, for a link, the finding's part in the priors."""
        if not isinstance(self.rule, Link):
            return self.weights
        return self.weights | {name: part + self.weights.get(name, 0.0) for name, part in self.rule.in_prior().items()}

    @property
    def claim(self) -> Observation | None:
        """The observation or, for a normal finding, the absence that it implies."""
        seen = self.observation
        return Observation(name=seen.denies, assertion="absent") if seen and seen.denies else seen

    @property
    def affirms(self) -> bool:
        """Whether it reports something that is there, rather than an absence, a rule's outcome or a similarity."""
        if self.rule is not None or self.tool in RESEMBLANCES:
            return False
        return self.claim is None or self.claim.assertion not in ("absent", "possible")

    @property
    def denies(self) -> bool:
        """Whether it reports that something is absent or normal."""
        return self.claim is not None and self.claim.assertion == "absent"

    @property
    def complains(self) -> bool:
        """Whether the record speaks here of a complaint or an illness."""
        claim = self.claim
        return bool(quote_of(self.location) and claim and claim.assertion != "absent" and not claim.measured)


def ids(entries: Iterable[Evidence]) -> tuple[str, ...]:
    """The entries' ids, in order and each once."""
    return tuple(dict.fromkeys(entry.id for entry in entries))
