"""The numbers that training fits besides the networks: evidence weights, expected gains and calibration."""

from collections.abc import Iterable, Mapping

import numpy as np

from medtrace.domain.evidence import Share
from medtrace.domain.location import Region
from medtrace.domain.record import StrictRecord
from medtrace.domain.result import Scaling, SoftmaxCalibration


def context_key(tools: Iterable[str]) -> str:
    """The key under which a fit for this set of tools, or of modalities, is stored."""
    return "+".join(sorted(tools))


class Regression(StrictRecord):
    """A finding's log-odds given its prior and the readings of some tools.

    `gains` holds, for each tool not yet among them, the information that it added on held-out cases, as a multiple
    of p(1 - p).
    """

    intercept: float = 0.0
    prior: float = 1.0
    readings: dict[str, float] = {}
    gains: dict[str, float] = {}

    def score(self, prior: float, readings: Mapping[str, float]) -> float:
        """The finding's log-odds. `readings` holds one for each of its tools."""
        return (
            self.intercept + self.prior * prior + sum(slope * readings[tool] for tool, slope in self.readings.items())
        )


class Curve(StrictRecord):
    """A measurement's share in a finding's log-odds: straight lines between knots, level beyond them."""

    knots: tuple[float, ...]
    values: tuple[float, ...]
    unmeasured: float

    def at(self, value: float | None) -> float:
        """The share at this value, or for a measurement that could not be made."""
        return self.unmeasured if value is None else float(np.interp(value, self.knots, self.values))


class FindingFit(StrictRecord):
    """The fitted weights and calibration of one finding, or of one learned disease.

    `regressions` has one entry for each set of tools, so a weight is what a reading adds to those already there.

    On a learned disease, `profile_share` multiplies the weights that follow from its profile. `calibrated_for`
    lists the kinds of case that enough held-out cases stand behind; None is all. `raw_scaling` and
    `usual_box` serve only the baselines of an evaluation: the probe before calibration, and the one best box.
    """

    base_rate: Share
    regressions: dict[str, Regression]
    prior_scaling: Scaling = Scaling()
    scaling: Scaling = Scaling()
    curves: dict[str, Curve] = {}
    unfaithful_discount: float = 1.0
    profile_share: float | None = None
    calibrated_for: tuple[str, ...] | None = None
    raw_scaling: Scaling | None = None
    usual_box: Region | None = None

    def knows(self, tool: str) -> bool:
        """Whether this tool's readings were fitted."""
        return tool in self.regressions

    def weight(self, prior: float, present: Mapping[str, float], tool: str, reading: float) -> float:
        """What a tool's `reading` adds to the score, given the prior and the readings that are `present`."""
        readings = {**present, tool: reading}
        after, before = (self.regressions[context_key(tools)].score(prior, readings) for tools in (readings, present))
        return after - before

    def gain(self, present: Iterable[str], tool: str) -> float:
        """The information that a tool is expected to add to the tools that are `present`."""
        return self.regressions[context_key(present)].gains[tool]


class Basis(StrictRecord):
    """What a calibration of diseases was fitted with: the knowledge base's hash, and the tools that weighed."""

    scoring_sha256: str
    tools: tuple[str, ...]


class NoteFit(StrictRecord):
    """The coefficients that turn a note into disease scores. docs/how-it-works/reasoning.md explains each."""

    prior: dict[str, float]
    statements: dict[str, float]
    course: float
    wording: float
    finding_words: float
    similar: float
    rivalry: SoftmaxCalibration
    basis: Basis | None = None


class Fitted(StrictRecord):
    """All that a checkpoint has fitted besides its networks. `rivalries` are softmax calibrations of the diseases.

    `differential_floors`, `rivalries`, `bases` and `abstain_below` are keyed by a case's modalities (`context_key`),
    and a site's calibration sets the last three. `zero_shot` holds the fingerprint with which each finding that a tool
    adds was fitted. `saliency_level` serves a baseline. `variants` holds other fits of some findings, for inputs that
    the usual networks cannot read, such as an ECG of one lead. `case_mix` holds the log-odds that a site's
    calibration adds to each disease's prior. `answers` stands in for `notes` in an encounter, where the text encoder's
    adapters have no whole note to read.
    """

    findings: dict[str, FindingFit]
    notes: NoteFit
    answers: NoteFit | None = None
    differential_floors: dict[str, float]
    rivalries: dict[str, SoftmaxCalibration] = {}
    bases: dict[str, Basis] = {}
    abstain_below: dict[str, float] = {}
    zero_shot: dict[str, str] = {}
    saliency_level: float | None = None
    variants: dict[str, dict[str, FindingFit]] = {}
    case_mix: dict[str, float] = {}

    def of(self, finding: str, variant: str | None) -> FindingFit | None:
        """A finding's usual fit, or that of a `variant`, if it has one."""
        return (self.findings if variant is None else self.variants.get(variant, {})).get(finding)
