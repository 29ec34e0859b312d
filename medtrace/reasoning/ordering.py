"""The order of a result's conditions. The first is the one that may be the answer."""

from collections.abc import Sequence

from medtrace.domain.evidence import Evidence
from medtrace.domain.families import Families
from medtrace.domain.result import Condition, Thresholds

_PLACES = 5  # among this many diseases, a family stands once


def _holder(family: Condition, members: Sequence[Condition], needed: float) -> Condition:
    """The most specific member that could be the answer or, if none could, the one with the largest share."""
    if family.probability < needed:
        return max(members, key=lambda member: member.share)
    forms = (form for form in members if form.parent == family.condition and form.probability >= needed)
    forms = (form for form in forms if form.verdict == "supported" or family.verdict != "supported")
    if likeliest := max(forms, key=lambda form: form.probability, default=None):
        return _holder(likeliest, [member for member in members if member is not likeliest], needed)
    return family


def _diseases_in_order(diseases: Sequence[Condition], thresholds: Thresholds) -> list[Condition]:
    """The likeliest families, each as one of its members, and then all the other diseases by probability."""
    families, by_family = Families(diseases), dict[str, list[Condition]]()
    for disease in diseases:
        by_family.setdefault(families.lineage(disease)[-1].condition, []).append(disease)
    holders = {_holder(families.lineage(kin[0])[-1], kin, thresholds.needed).condition for kin in by_family.values()}
    places = (disease for disease in diseases if disease.condition in holders)
    first = sorted(places, key=lambda disease: -disease.probability)[:_PLACES]
    placed = {disease.condition for disease in first}
    others = (disease for disease in diseases if disease.condition not in placed)
    return first + sorted(others, key=lambda disease: -disease.probability)


def _findings_in_order(findings: Sequence[Condition], thresholds: Thresholds) -> list[Condition]:
    """By probability; but a likely specific finding precedes its class, and a normal one must not hide an abnormal."""
    order = sorted(findings, key=lambda finding: -finding.probability)
    by_name = {finding.condition: finding for finding in order}
    for child in list(order):
        parent = by_name.get(child.parent or "")
        if not parent or child.probability < thresholds.answer or order.index(child) < order.index(parent):
            continue
        if child.verdict == "supported" or parent.verdict != "supported":
            order.remove(child)
            order.insert(order.index(parent), child)
    if order and order[0].normal and not _all_normal(order, order[0], thresholds):
        order.insert(0, order.pop(next(at for at, finding in enumerate(order) if not finding.normal)))
    return order


def _all_normal(findings: Sequence[Condition], leader: Condition, thresholds: Thresholds) -> bool:
    for finding in findings:
        same_input = finding.input == leader.input
        if finding.normal and not same_input and finding.probability < thresholds.answer:
            return False
        found = finding.verdict == "supported" and not finding.normal
        if found and (not same_input or finding.probability >= thresholds.answer):
            return False
    return True


def in_order(
    conditions: Sequence[Condition], evidence: Sequence[Evidence], has_record: bool, limits: Thresholds
) -> list[Condition]:
    """The diseases and the findings, with the kind first that could answer the case."""
    diseases = _diseases_in_order([other for other in conditions if other.kind == "disease"], limits)
    findings = _findings_in_order([other for other in conditions if other.kind == "finding"], limits)
    if not has_record and not any(other.learned for other in diseases):
        return findings + diseases  # any diseases are here because they were asked about
    complaint = any(entry.complains for entry in evidence)
    # Neither a normal X-ray nor an incidental finding explains a complaint.
    answers = [other for other in findings if not ((other.normal and complaint) or is_incidental(other, evidence))]
    disease_supported = any(disease.verdict == "supported" for disease in diseases)
    if not disease_supported and any(other.verdict == "supported" for other in answers):
        findings.insert(0, findings.pop(findings.index(answers[0])))
        return findings + diseases
    return diseases + findings


def is_incidental(condition: Condition, evidence: Sequence[Evidence]) -> bool:
    """Whether a complaint stands that the condition does not explain."""
    return bool(condition.incidental_to) and any(entry.id in condition.incidental_to for entry in evidence)
