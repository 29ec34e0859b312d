"""MedChain's labels, and those that each disease of the knowledge base calls for."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from medtrace.encounters.chinese import chinese_reader, is_chinese, phrases
from medtrace.encounters.doctor.expectations import expectations_of
from medtrace.encounters.repertoire import DATA, repertoire_of
from medtrace.knowledge.profiles import Profiles
from medtrace.readers.files import read_yaml

Scores = dict[str, float]
PAEDIATRICS, GYNAECOLOGY, GENERAL = "儿科", "妇产科", "一般检查"
CHILD, GROWN = 14, 18  # years: below the first a patient goes to paediatrics, and from the second never


class Labels:
    """Labels are kept as MedChain writes them. A diagnosis or a finding is its id, if it has one."""

    def __init__(self, profiles: Profiles) -> None:
        self._profiles, self.knowledge = profiles, profiles.knowledge
        self._data = data = read_yaml(DATA / "medchain.yaml")
        parts = ("examinations", "tests", "treatments")
        self.options: dict[str, list[str]] = {"department": list(data["departments"])}
        self.options |= {part: [label for label, _ in data[part].values()] for part in parts}
        self._english: dict[tuple[str, str], str] = {
            **{("department", label): words for label, words in data["departments"].items()},
            **{("sub_departments", sub): own.replace("_", " ") for own, (_, sub) in data["referrals"].items()},
            **{(part, label): words for part in parts for label, words in data[part].values()},
        }
        self.sub_departments = [sub for _, sub in data["referrals"].values()]
        self.hazardous = {data["treatments"][name][0] for name in data["hazardous"]}

    def english(self, part: str, label: str) -> str:
        known = self.knowledge.conditions.get(label)
        return known.name if known else self._english.get((part, label), label)

    def worded(self, part: str, label: str, chinese: bool) -> str:
        """For a benchmark's result: its own labels, and conditions in the case's language."""
        if label not in self.knowledge.conditions:
            return label
        own = phrases("diseases" if label in self.knowledge.diseases else "signs").get(label) if chinese else None
        return own[0] if own else self.english(part, label)

    def disease(self, name: str) -> str:
        """Its id, or else the name as it is."""
        if is_chinese(name):
            return chinese_reader(self.knowledge).disease(name) or name
        return next(iter(self.knowledge.diseases_named(name)), name)

    def of_procedure(self, name: str) -> tuple[str, str] | None:
        """Its part and label. An ECG, for one, has none."""
        repertoire = repertoire_of(self.knowledge)
        part = "examinations" if name in repertoire.examinations else "tests"
        label = self._data[part].get(repertoire.procedures[name].group)
        return (part, label[0]) if label else None

    def settling(self, disease: str) -> str | None:
        """The first kind of test that settles it."""
        named = expectations_of(self._profiles).settling[self._profiles.columns[disease]]
        return next((one[1] for one in map(self.of_procedure, named) if one and one[0] == "tests"), None)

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
        treatments = {
            self._data["treatments"][one][0]: 1.0 for one in profile.treatments if one in self._data["treatments"]
        }
        return scores | {"department": {department: 1.0}, "sub_departments": {sub: 1.0}, "treatments": treatments}


@lru_cache(maxsize=2)
def labels_of(profiles: Profiles) -> Labels:
    return Labels(profiles)
