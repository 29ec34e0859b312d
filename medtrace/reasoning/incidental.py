"""Which findings and diseases are beside the point of the patient's complaint."""

from collections.abc import Sequence

from medtrace.domain.evidence import Evidence
from medtrace.domain.families import Families
from medtrace.domain.result import Condition
from medtrace.domain.support import TELLING
from medtrace.knowledge.base import Knowledge


def _complaints(knowledge: Knowledge, evidence: Sequence[Evidence]) -> list[Evidence]:
    """The record's present symptoms and signs, and the acute diseases that it names. Not those read from a value."""
    measured = {entry.id for entry in evidence if entry.observation and entry.observation.measured}

    def is_complaint(name: str) -> bool:
        disease = knowledge.diseases.get(knowledge.named_by.get(name, ""))
        return knowledge.terms[name].kind in ("symptom", "sign") or bool(disease and disease.urgency != "routine")

    return [
        entry
        for entry in evidence
        if entry.complains and (claim := entry.claim) and claim.assertion == "present"
        if claim.name in knowledge.terms and is_complaint(claim.name) and measured.isdisjoint(entry.depends_on)
    ]


def marked_incidental(
    knowledge: Knowledge, conditions: Sequence[Condition], evidence: Sequence[Evidence], leading: int
) -> list[Condition]:
    """The conditions, with `incidental_to` set on each that an X-ray or an ECG brought up and that explains nothing.

    A disease explains a complaint that weighs in its favour, or in that of a likely form. A finding does so only if it
    is a diagnosis too, as a pneumothorax is and a fascicular block is not, and that disease is among the `leading`.
    """
    if not (complaints := _complaints(knowledge, evidence)) or all(other.kind == "disease" for other in conditions):
        return list(conditions)
    ids = tuple(entry.id for entry in complaints)
    explaining = {name for entry in complaints for name, weight in entry.weights.items() if weight >= TELLING}
    for disease in sorted((other for other in conditions if other.competes), key=lambda other: -other.probability)[
        :leading
    ]:
        if disease.condition in explaining:
            explaining.update(knowledge.lineage(knowledge.term_of(disease.condition)))
    explaining.update(entry.claim.name for entry in complaints if entry.claim)
    families = Families(conditions)
    for family in conditions:
        if any(form.condition in explaining for form in families.likely_members(family)):
            explaining.add(family.condition)
    # No profile says what goes with a condition that a site trained, and a normal result explains nothing anyway.
    return [
        condition
        if condition.condition in explaining
        or condition.condition in knowledge.added
        or condition.learned
        or condition.normal
        else condition.model_copy(update={"incidental_to": ids})
        for condition in conditions
    ]
