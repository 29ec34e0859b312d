"""Fitting a modality's prior, evidence weights, expected gains and differential on held-out outputs."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import special

from medtrace.datasets.study import Study
from medtrace.domain.result import Scaling
from medtrace.encoders.fusion import demographics
from medtrace.reasoning.checkpoint import Model
from medtrace.tools.fitted import Curve, FindingFit, Regression, context_key
from medtrace.training.regression import Table, fit_logistic, log_loss

_FRACTIONS = np.linspace(0, 1, 11)
_DECIMALS = 5


def _short(value: float) -> float:
    return round(float(value), _DECIMALS)


def fit_prior(
    model: Model,
    modality: str,
    studies: Sequence[Study],
    labels: Table,
    held_out: Table,
    probe: tuple[torch.Tensor, torch.Tensor],
    share: float,
) -> Table:
    """Write the modality's term into the model, and return each study's held-out prior.

    `probe` is the weight and bias of a linear map from the embedding to log-odds, and `held_out` its cross-validated
    output. It is calibrated together with age and sex. The prior then keeps `share` of its distance from the base
    rate: the rest is credited to the located evidence, which reads the same features.
    """
    people = demographics([(study.age, study.sex) for study in studies]).numpy()
    columns = [np.broadcast_to(column[:, None], labels.shape) for column in people.T]
    slopes, intercepts = fit_logistic([held_out, *columns], labels, free=len(columns))
    slopes, intercepts = share * slopes, share * intercepts + (1 - share) * special.logit(base_rates(labels))
    rows = [model.findings.index(finding) for finding in model.encoders[modality].findings]
    weight, bias = (part.detach().double().cpu().numpy() for part in probe)
    with torch.no_grad():
        for name, values in (
            (f"terms.{modality}.weight", slopes[:, :1] * weight),
            ("demographics.weight", slopes[:, 1:]),
            ("demographics.bias", intercepts + slopes[:, 0] * bias),
        ):
            parameter = model.prior.get_parameter(name)
            parameter[rows] = torch.from_numpy(values).to(parameter)
    return np.asarray(slopes[:, 0] * held_out + people @ slopes[:, 1:].T + intercepts)


def base_rates(labels: Table) -> Table:
    return np.asarray((labels.sum(0) + 0.5) / (len(labels) + 1))


@dataclass(frozen=True)
class Weighing:
    """For each set of tools, the fitted regressions and the held-out scores that they give."""

    labels: Table
    priors: Table
    usable: Mapping[str, NDArray[np.bool_]]
    regressions: Mapping[tuple[str, ...], tuple[Table, Table]]
    scores: Mapping[tuple[str, ...], Table]

    @classmethod
    def fit(cls, priors: Table, readings: Mapping[str, Table], labels: Table) -> "Weighing":
        """`readings` is NaN where a tool says nothing."""
        usable = {tool: np.isfinite(table) for tool, table in readings.items()}
        regressions, scores = {}, {tuple[str, ...](): priors}
        for size in range(1, len(readings) + 1):
            for tools in combinations(readings, size):
                features = [priors, *(readings[tool] for tool in tools)]
                mask = np.all([usable[tool] for tool in tools], axis=0)
                regressions[tools] = slopes, intercepts = fit_logistic(features, labels, usable=mask)
                scores[tools] = (np.stack(features, axis=-1) * slopes).sum(-1) + intercepts
        return cls(labels, priors, usable, regressions, scores)

    @property
    def final(self) -> Table:
        """Each study's score with every tool that speaks on it."""
        final = self.priors
        for scores in self.scores.values():
            final = np.where(np.isfinite(scores), scores, final)
        return final

    def differential_floor(self, coverage: float) -> float:
        """Split conformal: the probability down to which a list must reach to hold a true finding that often."""
        labelled = self.labels.any(1)
        chances, labels = special.expit(self.final[labelled]), self.labels[labelled]
        needed = np.where(labels[np.arange(len(labels)), chances.argmax(1)] > 0, 1.0, (chances * labels).max(1))
        rank = math.floor((1 - coverage) * (len(needed) + 1))
        return _short(np.sort(needed)[rank - 1]) if rank else 0.0

    def discount(self, unfaithful: NDArray[np.bool_]) -> float:
        """The fraction of its support that a finding should lose when no second look confirms it."""
        scores, labels = self.final[unfaithful], self.labels[unfaithful]
        support = np.maximum(scores - self.priors[unfaithful], 0)
        return _short(min(_FRACTIONS[::-1], key=lambda fraction: log_loss(scores - fraction * support, labels)))

    def _gain(self, before: tuple[str, ...], tool: str, column: int) -> float:
        """The mean divergence between the probabilities after and before a tool, per unit of p(1 - p)."""
        after = next(tools for tools in self.scores if set(tools) == {*before, tool})
        old, new = (special.expit(self.scores[tools][:, column]) for tools in (before, after))
        divergence = special.rel_entr(new, old) + special.rel_entr(1 - new, 1 - old)
        known = np.isfinite(divergence)
        return _short(divergence[known].sum() / max((old * (1 - old))[known].sum(), 1e-9))

    def finding_fits(
        self,
        findings: Sequence[str],
        share: float,
        unfaithful: NDArray[np.bool_],
        curves: Mapping[str, dict[str, Curve]] | None = None,
    ) -> dict[str, FindingFit]:
        fits, discount = {}, self.discount(unfaithful)
        for column, (finding, rate) in enumerate(zip(findings, base_rates(self.labels), strict=True)):
            speaking = [tool for tool, usable in self.usable.items() if usable[:, column].any()]
            regressions = {}
            for tools in (tools for tools in self.scores if set(tools) <= set(speaking)):
                slopes, intercept = (part[column] for part in self.regressions[tools]) if tools else ([1.0], 0.0)
                regressions[context_key(tools)] = Regression(
                    intercept=_short(intercept),
                    prior=_short(slopes[0]),
                    readings=dict(zip(tools, map(_short, slopes[1:]), strict=True)),
                    gains={tool: self._gain(tools, tool, column) for tool in speaking if tool not in tools},
                )
            fits[finding] = FindingFit(
                base_rate=_short(rate),
                regressions=regressions,
                prior_scaling=Scaling(slope=1 / share, intercept=_short(special.logit(rate) * (1 - 1 / share))),
                curves=(curves or {}).get(finding, {}),
                unfaithful_discount=discount,
            )
        return fits
