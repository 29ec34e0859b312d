"""Shifts of the diseases' priors towards a site's case mix: fitted on labelled results, or set by stated shares."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import optimize, sparse

from medtrace.domain.errors import InputError
from medtrace.domain.result import Result, SoftmaxCalibration
from medtrace.knowledge.schema import Disease
from medtrace.reasoning.case_mix import without_case_mix
from medtrace.reasoning.replay import recalibrated
from medtrace.reasoning.scoreboard import flattened
from medtrace.training.regression import Table

Shifts = dict[str, float]  # log-odds, by disease; one that is missing is not shifted

MAX_SHIFT = 3.0  # log-odds, either way: a factor of 20
_DEPARTMENT_SD, _DISEASE_SD, _FORM_SD = 1.0, 1.0, 0.7  # log-odds; how far a site is expected to lie from the default
_DECIMALS = 2


@dataclass(frozen=True)
class SiteMix:
    """Finds the shifts for one site.

    Attributes:
        diseases: The competing diseases' profiles.
        usual: Each one's share of the prior for an adult of whom nothing is known.
        stated: The shares of its cases that the site states. A family's includes its forms.
    """

    diseases: Mapping[str, Disease]
    usual: Mapping[str, float]
    stated: Mapping[str, float]

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.diseases)}

    @cached_property
    def _lineages(self) -> dict[str, list[str]]:
        lineages = {name: [name] for name in self.diseases}
        for lineage in lineages.values():
            while (parent := self.diseases[lineage[-1]].is_a) and parent in self.diseases:
                lineage.append(parent)
        return lineages

    @cached_property
    def _departments(self) -> Table:
        """Ones where a disease belongs, as [disease, department]."""
        _, codes = np.unique([disease.department for disease in self.diseases.values()], return_inverse=True)
        return np.asarray(np.eye(codes.max() + 1)[codes])

    @cached_property
    def _design(self) -> sparse.csr_array:
        """Turns standard normal effects into shifts: a disease has its department's, its families' and its own."""
        effects = sparse.lil_array((len(self.diseases), len(self.diseases)))
        for at, lineage in enumerate(self._lineages.values()):
            for name in lineage:
                effects[at, self._columns[name]] = _DISEASE_SD if name == lineage[-1] else _FORM_SD
        return sparse.hstack([sparse.csr_array(_DEPARTMENT_SD * self._departments), effects], format="csr")

    def _unlisted(self, result: Result) -> Table:
        """The unlisted diseases' share in each department, which is taken to be like that of the listed ones."""
        listed = [self._columns[entry.condition] for entry in result.conditions if entry.condition in self._columns]
        return np.asarray(self._departments[listed].mean(axis=0))

    def _department_odds(self, shifts: Table) -> Table:
        return np.asarray(np.exp(shifts) @ self._departments / self._departments.sum(axis=0))

    def fit(self, cases: Sequence[tuple[Collection[str], Result]], softmax: SoftmaxCalibration) -> Shifts:
        """The likeliest shifts, given each case's labels and its result without any shift.

        It is a multinomial regression with the scores as offsets, so a disease rises only if it was the label more
        often than the results expected. A label that is a family is met by any of its forms.
        """
        if not (cases := [(labels, result) for labels, result in cases if self.diseases.keys() & labels]):
            return self.with_stated({})
        cells, missed, rests = [], np.zeros(len(self.diseases)), []
        for row, (labels, result) in enumerate(cases):
            assert result.calibration  # it lists conditions
            conditions, rest = without_case_mix(result.conditions, result.calibration)
            rests.append(rest + sum(entry.none_of_these or 0 for entry in result.evidence))
            scores = {entry.condition: entry.score for entry in conditions if entry.condition in self.diseases}
            true = {name for name in scores if any(broader in labels for broader in self._lineages[name])}
            cells += [(row, self._columns[name], score, name in true) for name, score in scores.items()]
            if not true:  # an unlisted disease's score is not stored, but it is a constant of the likelihood
                named = [self._columns[name] for name in labels if name in self.diseases]
                missed[named] += 1 / len(named)
        rows, columns, offsets, is_true = map(np.array, zip(*cells, strict=True))
        unlisted = np.exp(rests)[:, None] * np.array([self._unlisted(result) for _, result in cases])

        def loss(effects: Table) -> tuple[float, Table]:
            shifts = self._design @ effects
            log_odds = offsets + shifts[columns]
            odds, slopes = np.exp(flattened(log_odds, softmax)), np.where(log_odds > softmax.knee, softmax.slope, 1)
            totals = np.bincount(rows, odds) + unlisted @ self._department_odds(shifts)
            truths = np.bincount(rows, odds * is_true)
            truths[truths == 0] = 1
            gradient = np.bincount(columns, slopes * odds * (1 / totals[rows] - is_true / truths[rows]), len(shifts))
            gradient += np.exp(shifts) * (self._departments @ (1 / totals @ unlisted / self._departments.sum(axis=0)))
            value = np.log(totals / truths).sum() - missed @ shifts + effects @ effects / 2
            return float(value), self._design.T @ (gradient - missed) + effects

        effects = optimize.minimize(loss, np.zeros(self._design.shape[1]), jac=True, method="L-BFGS-B").x
        return self.with_stated(self._bounded(dict(zip(self.diseases, self._design @ effects, strict=True))))

    def with_stated(self, shifts: Mapping[str, float]) -> Shifts:
        """These shifts, with those of the stated diseases replaced by the ones that give them their shares."""
        members, shares = defaultdict[str | None, list[str]](list), dict(self.stated)
        for name, lineage in self._lineages.items():
            members[next((broader for broader in lineage if broader in shares), None)].append(name)
        for name, share in self.stated.items():
            if family := next((broader for broader in self._lineages[name][1:] if broader in shares), None):
                shares[family] -= share
        if short := [name for name, share in shares.items() if share <= 0]:
            raise InputError(f"the share of {short[0]} includes its forms, and so must exceed the sum of theirs")
        if (left := 1 - sum(shares.values())) <= 0:
            raise InputError("the shares of the diseases must add up to less than 100%, since a case has one diagnosis")
        others = sum(self.usual[name] * math.exp(shifts.get(name, 0)) for name in members[None])
        replaced = dict(shifts)
        for family, share in shares.items():
            by = math.log(share / left * others / sum(self.usual[name] for name in members[family]))
            replaced |= self._bounded(dict.fromkeys(members[family], by))
        return {name: by for name, by in replaced.items() if by}

    def _bounded(self, shifts: Mapping[str, float]) -> Shifts:
        """No disease is made impossible, and no emergency is lowered at all."""
        lowest = {name: 0 if self.diseases[name].urgency == "emergency" else -MAX_SHIFT for name in shifts}
        return {name: round(float(min(max(by, lowest[name]), MAX_SHIFT)), _DECIMALS) for name, by in shifts.items()}

    def shifted(self, result: Result, shifts: Mapping[str, float]) -> Result:
        """The result as it would be under these shifts in place of any others, and with no site's bar for answering."""
        if result.calibration is None or not any(entry.competes for entry in result.conditions):
            return result
        conditions, rest = without_case_mix(result.conditions, result.calibration, shifts)
        odds = self._department_odds(np.array([shifts.get(name, 0.0) for name in self.diseases]))
        changes = {
            "none_of_these": rest + math.log(self._unlisted(result) @ odds),
            "case_mix": None,
            "thresholds": result.calibration.thresholds.model_copy(update={"abstain_below": None}),
        }
        calibration = result.calibration.model_copy(update=changes)
        moved = result.model_copy(update={"conditions": conditions, "calibration": calibration})
        return recalibrated(moved, {}, calibration.rivalry)
