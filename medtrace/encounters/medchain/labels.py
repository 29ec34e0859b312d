"""MedChain's labels, and those that each disease of the knowledge base calls for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from medtrace.encounters.chinese import chinese_reader, is_chinese, phrases
from medtrace.encounters.doctor.expectations import expectations_of
from medtrace.encounters.repertoire import read_data, repertoire_of
from medtrace.knowledge.profiles import Profiles

Scores = dict[str, float]
PAEDIATRICS, GYNAECOLOGY, GENERAL = "儿科", "妇产科", "一般检查"
CHILD, GROWN = 14, 18  # years: below the first a patient goes to paediatrics, and from the second never


class Labels:
    """The labels, as MedChain writes them; a diagnosis or a finding is its id, if any. Get it from `labels_of`."""

    def __init__(self, profiles: Profiles) -> None:
        self._profiles, self.knowledge = profiles, profiles.knowledge
        self._data = data = read_data("medchain")
        parts = ("examinations", "tests", "treatments")
        self.options: dict[str, list[str]] = {"department": list(data["departments"])}
        self.options |= {part: [label for label, _ in data[part].values()] for part in parts}
        self._english: dict[tuple[str, str], str] = {
            **{("department", label): words for label, words in data["departments"].items()},
            **{("sub_departments", sub): name.replace("_", " ") for name, (_, sub) in data["referrals"].items()},
            **{(part, label): words for part in parts for label, words in data[part].values()},
        }
        self.sub_departments = [sub for _, sub in data["referrals"].values()]
        self.hazardous = {data["treatments"][name][0] for name in data["hazardous"]}

    def english(self, part: str, label: str) -> str:
        """A label in English."""
        condition = self.knowledge.conditions.get(label)
        return condition.name if condition else self._english.get((part, label), label)

    def in_english(self, answer: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
        """The labels of each part in English."""
        return {part: [self.english(part, label) for label in labels] for part, labels in answer.items()}

    def worded(self, part: str, label: str, chinese: bool) -> str:
        """A label as a benchmark's result gives it: unchanged, but for conditions, which are in the case's language."""
        if label not in self.knowledge.conditions:
            return label
        wordings = phrases("diseases" if label in self.knowledge.diseases else "signs").get(label) if chinese else None
        return wordings[0] if wordings else self.english(part, label)

    def disease(self, name: str, *, exactly: bool = False) -> str:
        """The id of the disease with this name, or else the name as it is. Unless `exactly`, it may be narrower."""
        if is_chinese(name):
            return chinese_reader(self.knowledge).disease(name) or name
        return next(iter(self.knowledge.diseases_named(name, exactly=exactly)), name)

    def of_procedure(self, name: str) -> tuple[str, str] | None:
        """The part and the label of an examination or a test. Some have none."""
        repertoire = repertoire_of(self.knowledge)
        part = "examinations" if name in repertoire.examinations else "tests"
        label = self._data[part].get(repertoire.procedures[name].group)
        return (part, label[0]) if label else None

    def settling(self, disease: str) -> str | None:
        """The label of the first test that settles a disease."""
        named = expectations_of(self._profiles).settling[self._profiles.columns[disease]]
        return next((label[1] for label in map(self.of_procedure, named) if label and label[0] == "tests"), None)

    def called_for(self, disease: str, age: float | None) -> Mapping[str, Scores]:
        """By part, how likely each label is in this disease."""
        profile, repertoire = self.knowledge.diseases[disease], repertoire_of(self.knowledge)
        department, sub = self._data["referrals"][profile.department]
        if age is not None and age < CHILD and department == "内科":
            department = PAEDIATRICS
        missed: dict[tuple[str, str], float] = defaultdict(lambda: 1.0)
        for term, frequency in profile.findings.items():
            showing = set(filter(None, map(self.of_procedure, repertoire.revealing(term))))
            for key in showing:
                missed[key] *= 1 - frequency / len(showing)
        scores: dict[str, Scores] = {"examinations": {}, "tests": {}}
        for (part, label), chance in missed.items():
            scores[part][label] = 1 - chance
        scores["examinations"][GENERAL] = 1.0
        if test := self.settling(disease):
            scores["tests"][test] = 1.0
        labelled = self._data["treatments"]
        treatments = {labelled[name][0]: 1.0 for name in profile.treatments if name in labelled}
        return scores | {"department": {department: 1.0}, "sub_departments": {sub: 1.0}, "treatments": treatments}


@lru_cache(maxsize=2)
def labels_of(profiles: Profiles) -> Labels:
    """The shared labels of a set of profiles."""
    return Labels(profiles)
