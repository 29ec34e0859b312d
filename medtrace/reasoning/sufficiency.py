"""The verifier's check that a likely condition has verified support. Replay runs it too."""

from collections.abc import Sequence

from medtrace.domain.evidence import Evidence, ids
from medtrace.domain.families import Families
from medtrace.domain.result import Condition, Thresholds
from medtrace.domain.support import favouring, uncancelled, weight_on
from medtrace.domain.trace import Check

_ON_BALANCE = "on balance the located evidence does not favour it"


def _gives_as_active(entry: Evidence, diseases: Sequence[str]) -> bool:
    return entry.problem is not None and entry.problem.role == "active" and entry.problem.condition in diseases


def sufficiency(
    conditions: Sequence[Condition], evidence: Sequence[Evidence], checks: Sequence[Check], thresholds: Thresholds
) -> list[Check]:
    """One check for each condition that is likely enough to be supported. A prior alone supports nothing."""
    likely = [other for other in conditions if other.probability >= thresholds.support]
    objections = {check.condition: check for check in checks if not check.passed}
    results: dict[str, Check] = {}

    def conclude(condition: Condition, passed: bool, detail: str, entries: Sequence[Evidence] = ()) -> None:
        if objection := objections.get(condition.condition):
            passed, detail, entries = False, f"it failed the check for being {objection.check}", ()
        results[condition.condition] = Check(
            check="sufficient", condition=condition.condition, passed=passed, detail=detail, evidence=ids(entries)
        )

    for finding in (other for other in likely if not other.competes and not other.normal):
        confirming = [entry for entry in evidence if entry.about == finding.condition and entry.confirms]
        if finding.score <= finding.prior:
            conclude(finding, False, _ON_BALANCE)
        else:
            conclude(finding, bool(confirming), f"{'a' if confirming else 'no'} second look confirmed it", confirming)
    verified = {name for name, check in results.items() if check.passed}

    examined = {entry.about: entry for entry in reversed(evidence) if entry.reading is not None}
    for normal in (other for other in likely if other.normal):
        others = [other for other in conditions if other.input == normal.input and not other.normal]
        found = [other for other in others if other.probability >= thresholds.answer]
        if normal.score <= normal.prior or any(other.condition not in examined for other in [normal, *others]):
            conclude(normal, False, "the search for abnormal findings does not bear it out")
        elif found:
            conclude(normal, False, f'"{found[0].name}" is likely in the same input')
        else:
            sought = f"{len(others)} findings were" if len(others) != 1 else f'"{others[0].name}" was'
            conclude(normal, True, f"{sought} looked for and not found", [examined[normal.condition]])

    families, standing = Families(conditions), uncancelled(evidence)
    says_more = sum(entry.complains or entry.denies for entry in standing) > thresholds.entries  # than a bare label
    for disease in (other for other in likely if other.competes):
        forms = families.likely_members(disease)[1:]
        risen = [form.condition for form in forms if form.score > form.prior and form.condition not in objections]
        support = favouring(standing, names := [disease.condition, *risen], verified)
        if disease.well and support:
            support += [entry for entry in standing if entry.denies and weight_on(entry, names) > 0]
        enough = len(support) >= thresholds.entries
        detail = f"{len(support)} verified observations favour it; {thresholds.entries} are needed"
        if not enough and says_more and any(_gives_as_active(entry, names) for entry in support):
            enough, detail = True, "the record gives it as an active problem"
        rose = disease.score > disease.prior or bool(risen)
        conclude(disease, enough and rose, detail if rose or not enough else _ON_BALANCE, support)
    return list(results.values())
