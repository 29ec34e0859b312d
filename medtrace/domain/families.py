"""Families of diseases: a disease with the listed ones that are forms of it, as a lacunar stroke is of stroke."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from medtrace.domain.result import Condition

LIKELY_FORM = 0.03  # the probability from which a form's evidence counts for its family, and reports show it there


class Families:
    """How listed conditions are related. Only competing diseases have families; any other condition stands alone."""

    def __init__(self, conditions: Iterable["Condition"]) -> None:
        by_id = {condition.condition: condition for condition in conditions}
        self._lineages = {name: [condition] for name, condition in by_id.items()}
        self._members = {name: [condition] for name, condition in by_id.items()}
        for name, condition in by_id.items():
            lineage = self._lineages[name]
            while condition.competes and (parent := by_id.get(lineage[-1].parent or "")) and parent.competes:
                if any(parent is other for other in lineage):  # only in a result that was edited
                    break
                lineage.append(parent)
                self._members[parent.condition].append(condition)

    def lineage(self, condition: "Condition") -> list["Condition"]:
        """A condition, then the ever broader diseases that it is a form of."""
        return self._lineages[condition.condition]

    def members(self, condition: "Condition") -> list["Condition"]:
        """A condition, then its forms and theirs."""
        return self._members[condition.condition]

    def largest(self, condition: "Condition") -> "Condition":
        """The member with the largest exclusive share, whose weights best say why a family is likely."""
        return max(self.members(condition), key=lambda member: member.share)

    def likely_members(self, condition: "Condition") -> list["Condition"]:
        """A condition, then those of its forms that are likely enough to speak for it."""
        family, *forms = self.members(condition)
        return [family, *(form for form in forms if form.probability >= LIKELY_FORM)]
