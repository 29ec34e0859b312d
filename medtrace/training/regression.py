"""Logistic regressions for all of a modality's findings at once, with rare findings borrowing from common ones."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

Table = NDArray[np.floating[Any]]  # [case, finding]

_POOLING = 20.0  # a finding's slope is expected within about 1 / sqrt(20) of the shared one


def fit_logistic(
    features: Sequence[Table], labels: Table, *, free: int = 0, usable: NDArray[np.bool_] | None = None
) -> tuple[Table, Table]:
    """Slopes as [finding, feature] and an intercept for each finding.

    A slope is never negative, so that seeing more of a finding cannot count against it, and is drawn towards the mean
    over findings. The last `free` features, such as age, may go either way and are drawn towards zero.
    """
    mask = np.ones(labels.shape, dtype=bool) if usable is None else usable
    inputs = np.where(mask[..., None], np.stack(features, axis=-1), 0.0).astype(np.float64)
    findings, count = inputs.shape[1:]
    pooled, fitted = np.arange(count) < count - free, mask.any(0)

    def loss(flat: Table) -> tuple[float, Table]:
        table = flat.reshape(findings, count + 1)
        slopes, intercepts = table[:, :-1], table[:, -1]
        log_odds = (inputs * slopes).sum(-1) + intercepts
        deviation = (slopes - pooled * slopes[fitted].sum(0) / max(fitted.sum(), 1)) * fitted[:, None]
        value = ((np.logaddexp(0, log_odds) - labels * log_odds) * mask).sum() + _POOLING / 2 * (deviation**2).sum()
        error = (special.expit(log_odds) - labels) * mask
        gradient = np.column_stack([np.einsum("nf,nfk->fk", error, inputs) + _POOLING * deviation, error.sum(0)])
        return float(value + 0.005 * (intercepts**2).sum()), (
            gradient + 0.01 * table * (np.arange(count + 1) == count)
        ).ravel()

    bounds = [(0.0 if bounded else None, None) for bounded in (*pooled, False)] * findings
    start = np.tile([*(pooled / max(pooled.sum(), 1)), 0.0], findings)
    table = optimize.minimize(loss, start, jac=True, bounds=bounds, method="L-BFGS-B").x.reshape(findings, count + 1)
    return table[:, :-1], table[:, -1]


def log_loss(log_odds: Table, labels: Table) -> float:
    return float((np.logaddexp(0, log_odds) - labels * log_odds).sum())
