"""What the statements of a note say about each disease, as log likelihood ratios."""

import math
from collections.abc import Sequence

from medtrace.domain.evidence import Assertion
from medtrace.domain.record import StrictRecord
from medtrace.knowledge.base import Knowledge

Statement = tuple[str, Assertion]


class Tempering(StrictRecord):
    """Findings of one illness come together, so past `full_weight_up_to` statements each counts for less."""

    full_weight_up_to: float
    decay: float

    def scale(self, statements: int) -> float:
        return float(min(1.0, (self.full_weight_up_to / max(statements, 1)) ** self.decay))


def _claim(knowledge: Knowledge, term: str, assertion: Assertion) -> tuple[str, bool] | None:
    """The term that a statement settles and whether the patient has it, or None if it settles nothing."""
    if term not in knowledge.terms or assertion == "possible":
        return None
    if assertion == "family":
        lineage = knowledge.lineage(term)
        relatives = (
            name for broader in lineage for name, known in knowledge.terms.items() if known.family_of == broader
        )
        return next(((name, True) for name in relatives), None)
    if assertion == "historical" and knowledge.terms[term].kind != "history":
        return None
    return term, assertion != "absent"


def log_likelihood_ratios(knowledge: Knowledge, statements: Sequence[Statement]) -> list[dict[str, float]]:
    """One mapping from disease to log ratio for each statement, such that nothing counts twice.

    A repeat adds nothing. A disease is weighed by the most specific term that its profile lists: "pleuritic chest pain"
    stands in for "chest pain". A term that is reported anywhere outweighs its denial, as when a patient with fevers
    has a normal temperature in clinic. A denied term stands in for its narrower ones.
    """
    claims = {at: claim for at, statement in enumerate(statements) if (claim := _claim(knowledge, *statement))}
    lineages = {term: knowledge.lineage(term) for term, _ in claims.values()}
    reported = {broader for term, has in claims.values() if has for broader in lineages[term]}
    denied = {term for term, has in claims.values() if not has} - reported
    ratios: list[dict[str, float]] = [{} for _ in statements]
    counted: set[tuple[str, str]] = set()
    for at, (term, has) in sorted(claims.items(), key=lambda item: -len(lineages[item[1][0]])):
        if not has and (term in reported or denied.intersection(lineages[term][1:])):
            continue
        for depth, listed in enumerate(lineages[term] if has else [term]):
            background = knowledge.terms[listed].background
            for disease, frequency in knowledge.frequencies[listed].items():
                if (listed, disease) not in counted:
                    counted.update((broader, disease) for broader in lineages[term][depth : None if has else 1])
                    ratios[at][disease] = math.log(
                        frequency / background if has else (1 - frequency) / (1 - background)
                    )
    return ratios
