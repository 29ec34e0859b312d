"""From the labels that people type to conditions: known ones where they exist, and else new ones."""

import logging
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from medtrace.datasets.labelled_case import LabelledCase
from medtrace.domain.errors import InputError
from medtrace.domain.record import StrictRecord
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.schema import Finding
from medtrace.knowledge.words import name_key
from medtrace.registry import modalities, modality_of, normal_findings, noun_of, record_modality

log = logging.getLogger(__name__)

_NOTHING = {*map(name_key, ("normal", "none", "no finding", "no findings", "negative", "control", "healthy"))}
_NO_BACKGROUND = 0.5  # no profile lists an added finding, so its rate among all patients is never read


class AddedCondition(StrictRecord):
    """A trained output that is not a finding of the knowledge base, or not under this name."""

    name: str
    kind: Literal["finding", "disease"]
    synonyms: tuple[str, ...] = ()


def with_added(knowledge: Knowledge, added: Mapping[str, AddedCondition]) -> Knowledge:
    """The knowledge base with a checkpoint's added conditions."""
    findings = {}
    for name, new in added.items():
        if name in knowledge.findings:
            findings[name] = knowledge.findings[name].model_copy(update={"name": new.name})
        else:
            normal = name in normal_findings().values()
            findings[name] = Finding(name=new.name, synonyms=new.synonyms, background=_NO_BACKGROUND, normal=normal)
    return replace(knowledge, added=findings) if findings else knowledge


@dataclass(frozen=True)
class LabelSpace:
    """What a set of cases can teach: each modality's outputs, and the cases with their labels as those ids."""

    studies: list[LabelledCase]
    findings: dict[str, tuple[str, ...]]
    added: dict[str, AddedCondition]

    def cases_with(self, modality: str) -> list[LabelledCase]:
        """Those of the cases that have this modality."""
        return [study for study in self.studies if modality in study.modalities]


def _spelt_out(label: str) -> str:
    """A label with its signs as words, so that "HER2+" and "HER2-" stay two labels."""
    return re.sub(r"-$", " negative", label.replace("+", " positive "))


def _key(label: str) -> str:
    return name_key(_spelt_out(label)) or label


def _new_condition(label: str, modality: str | None) -> tuple[str, AddedCondition]:
    words = label.partition(".")[2] if modality_of(label.lower()) else label
    if not (slug := "_".join(re.findall(r"[^\W_]+", _spelt_out(words).lower()))):
        raise InputError(f"the label {label!r} has no letter or digit")
    name = " ".join(words.replace("_", " ").split())
    added = AddedCondition(name=name[0].upper() + name[1:], kind="finding" if modality else "disease")
    return (modalities()[modality].finding_prefix or "" if modality else "") + slug, added


def _condition(label: str, cases: Sequence[LabelledCase], knowledge: Knowledge) -> tuple[str, AddedCondition | None]:
    """A label's id, and what to add for it. On one modality with findings it is a finding, and otherwise a disease."""
    kinds = {modality for case in cases for modality in case.modalities}
    alone = [name for name, modality in modalities().items() if kinds == {name} and modality.finding_prefix]
    modality = modality_of(label.lower()) or next(iter(alone), None)
    findings = [name for name in knowledge.matches(_spelt_out(label)) if name in knowledge.findings]
    diseases = [] if modality else knowledge.diseases_named(label, exactly=True)
    if diseases:
        return diseases[0], AddedCondition(name=knowledge.diseases[diseases[0]].name, kind="disease")
    if fitting := [name for name in findings if modality_of(name) in ({modality} if modality else kinds)]:
        return fitting[0], None
    name, added = _new_condition(label, modality)
    return name, None if name in knowledge.findings else added


def relabelled(study: LabelledCase, ids: Mapping[str, Collection[str]], normals: Collection[str]) -> LabelledCase:
    """The case with each label as its `ids`. An input with no label gets its normal result, of `normals`."""
    labels = {name for label in study.labels for name in ids.get(label, ())}
    unknown = {name for label in study.unknown for name in ids.get(label, ())}
    for normal in normals if study.exhaustive else ():
        # A disease may show in any input, so it leaves open whether one without findings is normal.
        found, open_ = ({modality_of(name) for name in names} for names in (labels, unknown))
        if (modality := modality_of(normal)) in study.modalities and modality not in found:
            (unknown if {modality, None} & open_ or None in found else labels).add(normal)
        elif study.modalities == {modality} and any(map(means_nothing, study.labels)):
            labels.add(normal)  # as an ECG that is normal but for its rate
    boxes: dict[str, list[tuple[float, ...]]] = {}
    for label, regions in study.boxes.items():
        for name in ids.get(label, ()):
            boxes.setdefault(name, []).extend(regions)
    return replace(study, labels=frozenset(labels), unknown=frozenset(unknown - labels), boxes=boxes)


def means_nothing(label: str) -> bool:
    """Whether a label, such as "normal" or "control", says that nothing was found."""
    return name_key(label) in _NOTHING


def _enough(condition: str, modality: str, studies: Sequence[LabelledCase], least: int) -> bool:
    judged = [case for case in studies if modality in case.modalities and condition not in case.unknown]
    patients = ({case.group for case in judged if (condition in case.labels) == has} for has in (True, False))
    return min(map(len, patients)) >= least


def label_space(studies: Sequence[LabelledCase], knowledge: Knowledge, least: int) -> LabelSpace:
    """Decide what to learn: a condition, from a modality, if `least` patients have it and as many do not."""
    spellings: defaultdict[str, list[tuple[str, LabelledCase]]] = defaultdict(list)
    for study in studies:
        for label in sorted(study.labels):
            if not means_nothing(label):
                spellings[_key(label)].append((label, study))
    ids, added = dict[str, str](), dict[str, AddedCondition]()
    for key, uses in spellings.items():
        ids[key], new = _condition(uses[0][0], [study for _, study in uses], knowledge)
        added |= {ids[key]: new.model_copy(update={"synonyms": (_spelt_out(uses[0][0]),)})} if new else {}
    typed = {label for study in studies for label in (*study.labels, *study.unknown, *study.boxes)}
    ids = {name_key(name): name for name in ids.values()} | ids
    label_ids = {label: [ids[key]] for label in typed if (key := _key(label)) in ids}
    normals = [normal for modality, normal in normal_findings().items() if modality in map(modality_of, ids.values())]
    studies = [relabelled(study, label_ids, normals) for study in studies]

    order = {name: at for at, name in enumerate(knowledge.findings)}
    wanted = sorted({*ids.values(), *normals}, key=lambda name: (order.get(name, len(order)), name))
    findings = {}
    for modality in (name for name, modality in modalities().items() if modality.trainer):
        outputs = [name for name in wanted if modality_of(name) in (modality, None)]
        outputs = [name for name in outputs if _enough(name, modality, studies, least)]
        if {*outputs} - {*normals}:
            findings[modality] = tuple(outputs)
    learned = {name for names in findings.values() for name in names}
    for name in (name for name in wanted if name not in learned and name not in normals):
        cases = [study.id for study in studies if name in study.labels]
        log.warning("%s is not learned: it needs %d patients with it and %d without (%s)", name, least, least, cases[0])
    if not findings:
        patients = len({study.group for study in studies})
        raise InputError(
            f"nothing can be learned: no label has {least} patients with it and {least} without, among {len(studies)} "
            f"cases of {patients} patients (inside a class's folder, a subfolder counts as one patient)"
        )
    added = {name: condition for name, condition in added.items() if name in learned}
    return LabelSpace(studies, findings, added | _normal_names(findings, added, knowledge))


def _normal_names(
    findings: Mapping[str, Sequence[str]], added: Mapping[str, AddedCondition], knowledge: Knowledge
) -> dict[str, AddedCondition]:
    """New names for normal results, which speak only of the findings that were looked for."""
    names = {}
    for modality, normal in normal_findings().items():
        learned = [name for name in findings.get(modality, ()) if modality_of(name) and name != normal]
        usual = [name for name in knowledge.findings if modality_of(name) == modality and name != normal]
        if normal in findings.get(modality, ()) and learned and set(learned) != set(usual):
            only = (added.get(learned[0]) or knowledge.findings[learned[0]]).name
            many = f"None of the {len(learned)} {noun_of(modality)} findings"
            names[normal] = AddedCondition(name=many if learned[1:] else f'No sign of "{only}"', kind="finding")
    return names


def as_assessed(
    studies: Sequence[LabelledCase], knowledge: Knowledge, outputs: Collection[str], *, exactly: bool = False
) -> list[LabelledCase]:
    """The cases with their labels as a checkpoint's conditions. A label that names none keeps its words.

    With `exactly`, a disease is named only by its name or a synonym.
    """

    def ids(label: str, study: LabelledCase) -> list[str]:
        if means_nothing(label):
            return []
        trained = [name for name in knowledge.matches(_spelt_out(label)) if name in outputs]
        findings = [name for name in trained if modality_of(name) in study.modalities]
        learned = [name for name in trained if not modality_of(name)]
        diseases = knowledge.diseases_named(label, exactly=exactly) if record_modality() in study.modalities else []
        return learned or diseases or findings or [label]

    named = [{label: ids(label, case) for label in (*case.labels, *case.unknown, *case.boxes)} for case in studies]
    kinds = {modality_of(name) for case_ids in named for names in case_ids.values() for name in names}
    normals = [normal for modality, normal in normal_findings().items() if modality in kinds and normal in outputs]
    return [relabelled(study, case_ids, normals) for study, case_ids in zip(studies, named, strict=True)]
