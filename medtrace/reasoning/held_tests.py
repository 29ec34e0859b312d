"""The tests that a case holds, and so is not asked for again."""

import re
from collections.abc import Iterable, Sequence

from medtrace.domain.families import Families
from medtrace.domain.result import Condition
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.investigations import InvestigationName, investigations_of

_JOINT = re.compile(r"(,? and |, (?:then |with )?| with )")


class HeldTests:
    """What follows from the `names` of the tests that a case holds."""

    def __init__(self, knowledge: Knowledge, names: Iterable[str]) -> None:
        self._knowledge, self._words, self._catalogue = (
            knowledge,
            {*map(str.lower, names)},
            investigations_of(knowledge),
        )
        self._names = {name for words in self._words for name in self._catalogue.named(words)}
        self._proviso = re.compile(rf",? (?:{'|'.join(self._catalogue.wording.provisos)}) ")

    def _is_whole(self, name: InvestigationName) -> bool:
        """Whether a name is of all of its test, and not of one value or of one of several tests."""
        if name.test is None or name.measurement:
            return False
        return name.test not in self._catalogue.wording.several or name.words == self._catalogue.tests[name.test].name

    def _technique(self, name: InvestigationName) -> str | None:
        return self._catalogue.tests[name.test].group if name.test else name.technique

    def _stands_for(self, held: InvestigationName, wanted: InvestigationName, leading: bool) -> bool:
        if held.technique or wanted.technique:
            # Where either names no site, it is taken to be the one that the leading diseases call for.
            return leading and self._technique(held) == self._technique(wanted)
        if held == wanted or (held.measurement and held.measurement == wanted.measurement):
            return True
        return held.test == wanted.test and (self._is_whole(held) or self._is_whole(wanted))

    def _holds(self, part: str, leading: bool) -> bool:
        """Whether it holds the test that these words ask for, or one of their alternatives."""
        wanted = self._catalogue.named(part)
        held = [any(self._stands_for(name, asked, leading) for name in self._names) for asked in wanted]
        return any(held) if " or " in part else bool(held) and all(held)

    def remaining(self, request: str, leading: bool) -> str | None:
        """What is left to ask for of a test that settles a disease: of "ECG and troponin", with an ECG, "Troponin"."""
        if request.lower() in self._words:
            return None
        tests = self._proviso.split(request, maxsplit=1)[0]
        pieces = _JOINT.split(tests)
        held = [self._holds(part, leading) for part in pieces[::2]]
        if not any(held):
            return None if self._holds(tests, leading) else request
        # Words that name no test by themselves, as in "MRI with contrast" or "CT of the chest and neck", go with it.
        left = [
            part
            for part, joint, is_held in zip(pieces[::2], ["", *pieces[1::2]], held, strict=True)
            if not is_held and (self._catalogue.named(part) or (" " in part and "with" not in joint))
        ]
        words = " and ".join(filter(None, (", ".join(left[:-1]), *left[-1:])))
        capitalised = words if words[1:2].isupper() else words[:1].upper() + words[1:]
        return capitalised + request[len(tests) :] if left else None

    def left_out_of(self, conditions: Sequence[Condition], leading: int) -> list[Condition]:
        """The conditions, each disease `settled_by` only what remains. The `leading` ones include their families."""
        families, diseases = Families(conditions), (other for other in conditions if other.kind == "disease")
        likeliest = sorted(diseases, key=lambda disease: -disease.probability)[:leading]
        ahead = {family.condition for disease in likeliest for family in families.lineage(disease)}

        def settled(disease: Condition) -> Condition:
            left = (self.remaining(request, disease.condition in ahead) for request in disease.settled_by)
            return disease.model_copy(update={"settled_by": tuple(dict.fromkeys(filter(None, left)))})

        return [settled(other) if self._words and other.kind == "disease" else other for other in conditions]

    @property
    def covered(self) -> set[str]:
        """The terms that these tests would have shown."""
        catalogue, terms = self._catalogue, set[str]()
        for name in self._names:
            if name.measurement:
                terms.update(limit.term for limit in self._knowledge.measurements[name.measurement].limits)
            elif name.test and (self._is_whole(name) or self._technique(name) in catalogue.wording.techniques):
                terms.update(catalogue.terms_of(catalogue.tests[name.test]))
        return terms
