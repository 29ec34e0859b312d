"""Vital signs and laboratory results, read against the limits for the patient's age and sex."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from medtrace.domain.case import Sex
from medtrace.domain.evidence import Assertion, Observation
from medtrace.domain.inputs import Entry
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.schema import Limit, Measurement
from medtrace.tools.parsing.context import Sentence
from medtrace.tools.parsing.mention import Mention
from medtrace.tools.parsing.quantities import Quantity, read_quantity, readings

_LINKING_REACH = 3  # words between a measurement and its direction, as in "troponin level was raised"
_GRADED = re.compile(r"[ \t:]*(?:[1-4]\+|\+[1-4+]*)")
_GRADE_BEFORE = re.compile(r"[1-4]\+ \Z|(?<![\w+])\+\Z")
_SHARE_BEFORE = re.compile(r"(?<![\d.])\d{1,3}(?:\.\d)? ?% \Z")
_DEGREES = re.compile(r"(?<![\d.,])\d{2,3}(?:[.,]\d)?(?= ?° ?[CF]\b)")
_ADJOINING = {"", " ", " serum ", " for ", " level of ", " levels of "}
_FLAGGED = re.compile(r".*\d.*\($")  # "ALP 300 King units (high)"
_HYPHENATED = re.compile(r"-\d+-|-(?!normal|high|low)[a-z]")
_PARTED = re.compile(r",(?!\d)|\b(?:and|with)\b")
_PAIRED = re.compile(
    r"(?<![\w/])(?P<names>(?:[A-Za-z]\w{0,11}/){1,3}[A-Za-z]\w{0,11})[ :=]{1,3}"
    r"(?P<numbers>(?:\d{1,5}(?:\.\d+)?/){1,3}\d{1,5}(?:\.\d+)?)(?![\w/])"
)
_SHORT_PAIRS = {"h/h": "hb/hct"}
_SPECIMEN_REACH = 400  # characters


def _passes(limit: Limit, threshold: float, quantity: Quantity) -> bool | None:
    """Whether the value is past the limit; None if it is only a bound, such as "<5", that leaves this open."""
    above = quantity.value > threshold if quantity.bound == "<" else quantity.value >= threshold
    if quantity.bound == ("<" if above else ">"):
        return None
    return above == (limit.direction == "high")


@dataclass
class ValueReader:
    """Reads one note from start to end, keeping in mind which specimen its results are of."""

    knowledge: Knowledge
    age: float | None
    sex: Sex | None
    unitless: list[tuple[int, int]] = field(default_factory=list)  # values that could be in several units
    _specimen: tuple[str, int, int] = ("blood", 0, 0)  # with the statement and the character that last spoke of it

    def read(self, sentence: Sentence, at: int) -> list[Mention]:
        hit = sentence.hits[at]
        if specimens := hit.means("specimen"):
            self._specimen = specimens[0], hit.statement, hit.end
        if not (names := self._names(sentence, at)) or (assertion := sentence.assertion(at)) is None:
            return []
        for name in names:
            if found := self._number(sentence, at, name, assertion):
                return found
        measurement = self.knowledge.measurements[names[0]]
        worded = list(self._directions(sentence, at, measurement, assertion))
        if not worded and (possible := readings(sentence.text, hit.end, measurement)):
            self.unitless.append((hit.start, possible[0].end))
        return worded

    def _names(self, sentence: Sentence, at: int) -> list[str]:
        """ "Glucose" means one thing under "Urinalysis:" and another in the blood."""
        hit, (specimen, statement, end) = sentence.hits[at], self._specimen
        since = sentence.text[end : hit.start] if hit.start - end < _SPECIMEN_REACH else "\n\n"
        # A table of results goes on over several lines; prose ends with its sentence.
        holds = hit.statement == statement or not re.search(r"\n\s*\n|\.\s", since)
        measurements = self.knowledge.measurements
        own = [name for name in hit.means("short") if holds and measurements[name].specimen == specimen]
        return own + hit.means("measurement")

    def _number(self, sentence: Sentence, at: int, name: str, assertion: Assertion) -> list[Mention]:
        hit, measurement = sentence.hits[at], self.knowledge.measurements[name]
        start, quantity = hit.start, read_quantity(sentence.text, hit.end, measurement)
        if not quantity and (share := _SHARE_BEFORE.search(sentence.text, max(hit.start - 8, 0), hit.start)):
            # "25% eosinophils"
            start, quantity = share.start(), read_quantity(sentence.text, share.start(), measurement, unit_needed=True)
        if not quantity:
            return []
        # "No distress, HR 80" does not deny the heart rate.
        assertion, end = "present" if assertion == "absent" else assertion, max(quantity.end, hit.end)
        found = list(self.value(name, quantity, assertion, start, end))
        if measurement.after_slash and quantity.second is not None:
            found += self.value(measurement.after_slash, Quantity(quantity.second, end, ""), assertion, start, end)
        return found

    def value(self, name: str, quantity: Quantity, assertion: Assertion, start: int, end: int) -> Iterator[Mention]:
        """The value, then the most extreme limit that it passes or, if it passes none, the mildest on each side."""
        measurement = self.knowledge.measurements[name]
        observation = Observation(name=name, assertion=assertion, value=quantity.value, unit=measurement.unit)
        yield Mention(observation, start, end)
        outcomes = [
            (limit, _passes(limit, threshold, quantity))
            for limit in (measurement.limits if assertion == "present" else ())
            if (threshold := limit.at(self.age, self.sex)) is not None
        ]
        if passed := [limit.term for limit, past in outcomes if past]:
            implied = {broader for term in passed for broader in self.knowledge.lineage(term)[1:]}
            terms = [Observation(name=term, assertion="present") for term in passed if term not in implied]
        else:
            mildest = {limit.direction: (limit, past) for limit, past in reversed(outcomes)}.values()
            terms = [Observation(name=limit.term, assertion="absent") for limit, past in mildest if past is False]
        yield from (Mention(term, start, end, from_value=True) for term in terms)

    def coded(self, text: str, entry: Entry) -> list[Mention]:
        for name in (name for code in entry.loinc for name in self.knowledge.by_loinc.get(code, ())):
            if entry.value_at and (quantity := read_quantity(text, entry.value_at, self.knowledge.measurements[name])):
                return list(self.value(name, quantity, "present", entry.start, quantity.end))
        return []

    def paired(self, text: str) -> Iterator[tuple[int, int, list[Mention]]]:
        """ "AST/ALT 340/410": each such stretch, with the values that go to its names in turn."""
        for pair in _PAIRED.finditer(text):
            phrases, numbers = _SHORT_PAIRS.get(pair["names"].lower(), pair["names"].lower()), pair["numbers"]
            if phrases.count("/") != numbers.count("/") or not all(map(self._by_phrase.get, phrases.split("/"))):
                continue
            found: list[Mention] = []
            for phrase, number in zip(phrases.split("/"), numbers.split("/"), strict=True):
                name = self._by_phrase[phrase]
                if quantity := read_quantity(f"{phrase} {number}", len(phrase), self.knowledge.measurements[name]):
                    found += self.value(name, quantity, "present", *pair.span())
            yield *pair.span(), found

    @cached_property
    def _by_phrase(self) -> dict[str, str]:
        return {phrase.lower(): name for name, one in self.knowledge.measurements.items() for phrase in one.phrases}

    def bare_temperatures(self, text: str, measured: list[Mention]) -> Iterator[Mention]:
        """ "101.3 °F" needs no name before it. In "38.5 °C (101.3 °F)" the second is the same reading."""
        read = {at for mention in measured for at in range(mention.start, mention.end + 3)}
        for found in _DEGREES.finditer(text):
            quantity = read_quantity(text, found.start(), self.knowledge.measurements["temperature"], unit_needed=True)
            if quantity and found.start() not in read:
                read.update(range(found.start(), quantity.end + 3))
                yield from self.value("temperature", quantity, "present", found.start(), quantity.end)

    @staticmethod
    def _directions(sentence: Sentence, at: int, measurement: Measurement, assertion: Assertion) -> Iterator[Mention]:
        """ "Raised troponin", "BNP is normal", and on a dipstick "protein 2+"."""
        hit, text = sentence.hits[at], sentence.text
        if hit.end - hit.start == 1 and not text.startswith(("↑", "↓"), hit.end):
            return  # one letter is a name only before a number
        if ("shared", "") in hit.meanings or _HYPHENATED.match(text, hit.end):
            return  # part of another name, as in "urea breath test" or "glucose-6-phosphate"
        cues = [other for other in sentence.hits[max(at - 3, 0) : at + 5] if other.means("direction")]
        before = [cue for cue in cues if cue.last <= hit.first and sentence.gap(cue, hit).lower() in _ADJOINING]
        after = [
            cue
            for cue in cues
            if 0 <= cue.first - hit.last <= _LINKING_REACH + bool(_FLAGGED.match(sentence.gap(hit, cue))) * 5
            if not _PARTED.search(sentence.gap(hit, cue))
        ]
        graded = measurement.specimen and (
            _GRADED.match(text, hit.end) or _GRADE_BEFORE.search(text, max(hit.start - 3, 0), hit.start)
        )
        if graded:
            direction, start, end = "high", graded.start(), graded.end()
        elif cue := next(iter([*before, *after]), None):
            direction, start, end = cue.means("direction")[0], cue.start, cue.end
        else:
            return
        for side, limit in {limit.direction: limit for limit in reversed(measurement.limits)}.items():
            if direction in (side, "normal"):
                observation = Observation(name=limit.term, assertion="absent" if direction == "normal" else assertion)
                yield Mention(observation, min(hit.start, start), max(hit.end, end))
