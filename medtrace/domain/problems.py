"""The problem list: the principal diagnosis, and the patient's other active and chronic problems."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from medtrace.domain.evidence import Evidence, ids
from medtrace.domain.families import Families
from medtrace.domain.record import Record
from medtrace.domain.support import favouring, uncancelled

if TYPE_CHECKING:
    from medtrace.domain.result import Condition

ProblemRole = Literal["principal", "active", "chronic"]


class Problem(Record):
    """A listed condition that the patient has, with the ids of the entries that show it."""

    condition: str
    role: ProblemRole
    evidence: tuple[str, ...]


def shown_problems(evidence: Sequence[Evidence]) -> dict[str, Problem]:
    """The problems that entries show, by condition. One that any of them calls active is active."""
    problems: dict[str, Problem] = {}
    for entry in uncancelled(evidence):
        if shown := entry.problem:
            before = problems.get(shown.condition)
            role = "active" if before and before.role == "active" else shown.role
            cited = (*(before.evidence if before else ()), entry.id)
            problems[shown.condition] = Problem(condition=shown.condition, role=role, evidence=cited)
    return problems


def _seen(condition: "Condition", evidence: Sequence[Evidence]) -> tuple[str, ...]:
    """The entries that a finding or a learned disease rests on."""
    name = condition.condition
    return ids(
        entry for entry in evidence if entry.weights.get(name, 0) > 0 or (entry.about == name and entry.confirms)
    )


def _principal(answer: "Condition", conditions: Sequence["Condition"], evidence: Sequence[Evidence]) -> Problem:
    if not answer.competes:
        return Problem(condition=answer.condition, role="principal", evidence=_seen(answer, evidence))
    families = Families(conditions)
    found = {condition.condition for condition in conditions if condition.verdict == "supported"}
    telling = ids(favouring(evidence, [member.condition for member in families.likely_members(answer)], found))
    kin = {other.condition for other in (*families.lineage(answer), *families.members(answer))}
    cited = (entry for entry in evidence if entry.id in telling or (entry.problem and entry.problem.condition in kin))
    return Problem(condition=answer.condition, role="principal", evidence=ids(cited))


def problem_list(
    conditions: Sequence["Condition"], evidence: Sequence[Evidence], diagnosis: str | None
) -> list[Problem]:
    """The diagnosis, then the active and the chronic problems. No illness is listed twice, under a broader name."""
    by_id, families = {condition.condition: condition for condition in conditions}, Families(conditions)
    problems = {name: shown for name, shown in shown_problems(evidence).items() if name in by_id}
    evidence, answer = uncancelled(evidence), by_id.get(diagnosis or "")
    for condition in conditions:
        if not condition.competes and condition.verdict == "supported":
            seen = Problem(condition=condition.condition, role="active", evidence=_seen(condition, evidence))
            problems.setdefault(condition.condition, seen)
    standing = [*map(by_id.__getitem__, problems), *filter(None, [answer])]
    covered = {broader.condition for condition in standing for broader in families.lineage(condition)[1:]}
    covered.update(condition.parent for condition in standing if condition.kind == "finding" and condition.parent)
    if answer:
        covered.update(member.condition for member in families.members(answer))
        # An active problem of the same family is a rival name for this illness. A chronic one is another illness.
        kin = (problems.get(member.condition) for member in families.members(families.lineage(answer)[-1]))
        covered.update(problem.condition for problem in kin if problem and problem.role == "active")
    others = [problem for name, problem in problems.items() if name not in covered and not by_id[name].reassures]
    others.sort(key=lambda problem: problem.role != "active")
    return [_principal(answer, conditions, evidence), *others] if answer else others
