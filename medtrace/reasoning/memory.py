"""The evidence memory: one case's ledger, to which entries are added and from which none is taken."""

from collections.abc import Mapping, Sequence

from medtrace.domain.evidence import VERIFIER, WEIGHT_DECIMALS, Discount, Evidence, Link
from medtrace.domain.fitted import FindingFit


def derived_weights(
    rule: Link | Discount, ledger: Mapping[str, Evidence], probabilities: Mapping[str, float]
) -> dict[str, float]:
    """The weights that follow from a link or a discount, as they are stored."""
    return rounded(rule.weights(probabilities[rule.finding]) if isinstance(rule, Link) else rule.weights(ledger))


def rounded(weights: Mapping[str, float]) -> dict[str, float]:
    """The weights as they are stored. Scores are sums of these, so that a reader's sum is the agent's."""
    return {condition: kept for condition, weight in weights.items() if (kept := round(weight, WEIGHT_DECIMALS))}


class Memory:
    """Numbers and weighs the entries that it is given. Call `assess` first."""

    def __init__(self) -> None:
        self.entries: tuple[Evidence, ...] = ()
        self._readings: dict[str, dict[str, float]] = {}

    def assess(self, priors: Mapping[str, float], fits: Mapping[str, FindingFit], shares: Mapping[str, float]) -> None:
        """Set the conditions that entries may weigh. `shares` holds each learned disease's `profile_share`."""
        self._priors, self._fits, self._shares, self._assessed = priors, fits, shares, set(priors)

    def readings(self, finding: str) -> Mapping[str, float]:
        """What each tool that has been weighed on the finding read."""
        return self._readings.get(finding, {})

    def _tempered(self, draft: Evidence) -> Mapping[str, float]:
        """On a learned disease, what follows from its profile counts as much as it did on the training cases."""
        if draft.tool == VERIFIER or not self._shares:
            return draft.weights
        return {name: weight * self._shares.get(name, 1.0) for name, weight in draft.weights.items()}

    def add(self, drafts: Sequence[Evidence], probabilities: Mapping[str, float]) -> list[Evidence]:
        """Number and weigh a tool's entries; all are added or, on a `ValueError`, none.

        A draft may carry an id of the tool's choosing, for later drafts of the same call to depend on.
        """
        entries, readings = {entry.id: entry for entry in self.entries}, dict(self._readings)
        names = {name: name for name in entries}
        for draft in drafts:
            if unknown := [name for name in draft.depends_on if name not in names]:
                raise ValueError(f"an entry depends on {unknown[0]}, which is not in the memory")
            weights, rule = self._tempered(draft), draft.rule
            if isinstance(rule, Discount):
                cited = {"entries": rule.entries, "grounds": rule.grounds}
                renamed = {part: tuple(names.get(old, old) for old in old_ids) for part, old_ids in cited.items()}
                rule = rule.model_copy(update=renamed)
            if rule is not None:
                weights = derived_weights(rule, entries, probabilities)
            elif draft.reading is not None and (about := draft.about) and about in self._fits:
                fit, present = self._fits[about], readings.get(about, {})
                if fit.knows(draft.tool) and draft.tool not in present and about in self._priors:
                    weights = {about: fit.weight(self._priors[about], present, draft.tool, draft.reading)}
                    readings[about] = {**present, draft.tool: draft.reading}
            if strays := weights.keys() - self._assessed:
                raise ValueError(f"an entry weighs {min(strays)}, which is not being assessed")
            name = f"e{len(entries) + 1}"
            entries[name] = draft.model_copy(
                update={
                    "id": name,
                    "weights": rounded(weights),
                    "none_of_these": None,
                    "rule": rule,
                    "depends_on": tuple(names[other] for other in draft.depends_on),
                    "reading": None if draft.reading is None else round(draft.reading, WEIGHT_DECIMALS),
                }
            )
            names[draft.id] = name
        added = list(entries.values())[len(self.entries) :]
        self.entries, self._readings = (*self.entries, *added), readings
        return added
