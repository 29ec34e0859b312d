"""How a report shows a family of diseases with its forms."""

from collections.abc import Iterator, Sequence

from medtrace.domain.families import Families
from medtrace.domain.result import Condition, Result

MOST_FORMS = 4  # under a family


def _likely_forms(families: Families, family: Condition) -> list[Condition]:
    """The forms that a report shows under a family, likeliest first."""
    return sorted(families.likely_members(family)[1:], key=lambda form: -form.probability)[:MOST_FORMS]


def kin(result: Result, condition: Condition) -> dict[str, list[Condition]]:
    """A disease's likely forms and the families that it is a form of, under the words for each."""
    families = Families(result.conditions)
    groups = {
        "Likely forms": _likely_forms(families, condition),
        "A form of": families.lineage(condition)[1:],
    }
    return {title: group for title, group in groups.items() if group}


def nested(result: Result, shown: Sequence[Condition]) -> Iterator[tuple[Condition, int]]:
    """These conditions family by family, with the likely forms, each with how many families it stands under."""
    families = Families(result.conditions)
    wanted = {other.condition for condition in shown for other in families.lineage(condition)}

    def branch(family: Condition, depth: int) -> Iterator[tuple[Condition, int]]:
        yield family, depth
        likely = {form.condition for form in _likely_forms(families, family)} | wanted
        forms = (form for form in families.members(family)[1:] if form.parent == family.condition)
        for form in sorted(forms, key=lambda form: -form.probability):
            if form.condition in likely and len(families.lineage(form)) == depth + 2:
                yield from branch(form, depth + 1)

    roots = {(root := families.lineage(condition)[-1]).condition: root for condition in shown}
    return (row for root in roots.values() for row in branch(root, 0))
