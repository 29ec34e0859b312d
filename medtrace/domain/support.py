"""Which entries of a ledger count in a disease's favour."""

from collections.abc import Collection, Sequence

from medtrace.domain.evidence import Discount, Evidence, Link

TELLING = 0.1  # log-odds; a smaller weight is not counted as support


def uncancelled(evidence: Sequence[Evidence]) -> list[Evidence]:
    """The entries that no discount cancels outright."""
    rules = [entry.rule for entry in evidence if isinstance(entry.rule, Discount) and entry.rule.only is None]
    cancelled = {name for rule in rules for name in rule.entries}
    return [entry for entry in evidence if entry.id not in cancelled]


def weight_on(entry: Evidence, conditions: Collection[str]) -> float:
    """The most that an entry weighs on any of these conditions. A link counts with its part in the prior."""
    weights = entry.whole_weights
    return max((weights.get(name, 0.0) for name in conditions), default=0.0)


def favouring(evidence: Sequence[Evidence], diseases: Collection[str], found: Collection[str]) -> list[Evidence]:
    """The entries that affirm something and tell for one of the `diseases`. A link counts if its finding is `found`."""
    return [
        entry
        for entry in evidence
        if weight_on(entry, diseases) >= TELLING
        if (entry.rule.finding in found if isinstance(entry.rule, Link) else entry.affirms)
    ]
