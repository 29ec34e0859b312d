"""Vital signs and laboratory results that follow their names in prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from medtrace.domain.evidence import Assertion, Observation
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.results import result_wording
from medtrace.modalities.text.parsing.context import assertion_at
from medtrace.modalities.text.parsing.interpretation import IMPLAUSIBLE, UNKNOWN_UNIT, LabResult, in_units, with_second
from medtrace.modalities.text.parsing.lexicon import Hit
from medtrace.modalities.text.parsing.mention import Mention
from medtrace.modalities.text.parsing.names import MeasurementNames
from medtrace.modalities.text.parsing.quantities import QuantityReader
from medtrace.modalities.text.parsing.sentences import Sentence
from medtrace.modalities.text.parsing.value_context import ValueContext

_LINKING_REACH = 3  # words between a measurement and its direction, as in "troponin level was raised"
_GRADED = re.compile(r"[ \t:]*(?:[1-4]\+|\+[1-4+]*)(?![\d.,]*\d)")
_GRADE_BEFORE = re.compile(r"[1-4]\+ \Z|(?<![\w+])\+\Z")
_SHARE_BEFORE = re.compile(r"(?<![\d.])\d{1,3}(?:\.\d)? ?% \Z")
_ADJOINING = {"", " ", " serum ", " for ", " level of ", " levels of "}
_FLAGGED = re.compile(r".*\d.*\($")  # "ALP 300 King units (high)"
_HYPHENATED = re.compile(r"-\d+-|-(?!normal|high|low)[a-z]")
_PARTED = re.compile(r",(?!\d)|\b(?:and|with)\b")
_SPECIMEN_REACH = 400  # characters


def best_of(results: Iterable[LabResult]) -> LabResult | None:
    """Of the measurements that share a name, as "neutrophils" is a count and a share, the first that reads best."""
    return min(results, key=lambda read: (not read.units, len(read.units), read.fault == UNKNOWN_UNIT), default=None)


class ResultReader:
    """Reads the results that follow a name. Prose, tables, shorthand and coded records share one."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.wording = knowledge, result_wording()
        self.quantities, self.names = QuantityReader(self.wording), MeasurementNames(knowledge, self.wording)

    def after(self, names: Sequence[str], text: str, start: int, end: int, unit: str = "") -> list[LabResult]:
        """The results that follow the name at [start, end), of whichever of the measurements `names` they fit best.

        `unit` is that of a number which has none of its own.
        """
        read: dict[str, list[LabResult]] = {}
        for name in names:
            if written := self.quantities.read(text, end, name, self.knowledge.measurements[name]):
                label = text[start : written[0].end]
                values = (replace(value, unit=value.unit or unit) for value in written)
                read[name] = [in_units(self.knowledge, name, value, label, start) for value in values]
        if not (first := best_of(series[0] for series in read.values())):
            return []
        # Further numbers are results of the same measurement only if all of them can be in one unit.
        series = read[first.name]
        shared = tuple(unit for unit in first.units if all(unit in result.units for result in series))
        series = [replace(result, units=shared) for result in series] if shared else [first]
        return [part for result in series for part in with_second(self.knowledge, result)]


@dataclass
class ValueReader:
    """Reads one note from start to end, keeping in mind which specimen its results are of."""

    reader: ResultReader
    context: ValueContext
    _specimen: tuple[str, int, int] = ("blood", 0, 0)  # with the statement and the character that last spoke of it

    def read(self, sentence: Sentence, at: int) -> tuple[list[LabResult], list[Mention]]:
        """The results that `hits[at]` names, and what words such as "raised" say of one that has no plain value."""
        hit = sentence.hits[at]
        if (specimens := hit.means("specimen")) and hit.end > self._specimen[2] and self._heads(sentence, at):
            self._specimen = specimens[0], hit.statement, hit.end
        if not (names := self._names(sentence, at)):
            return [], []
        results = self.reader.after(names, sentence.text, hit.start, hit.end)
        if not (results and results[0].units):
            results = self._share_before(sentence.text, hit, names) or results
        if results and results[0].fault == IMPLAUSIBLE and hit.end - hit.start == 1 and not results[0].quantity.unit:
            results = []  # a vertebra, a parity or a stage
        if results and results[0].fault == UNKNOWN_UNIT and results[0].quantity.unit == "%":
            results = []  # the strength of an infusion
        settled = results and (len(results[0].units) == 1 or results[0].quantity.flag)
        assertion = None if settled else assertion_at(sentence, at)
        worded = list(self._directions(sentence, at, names, assertion)) if assertion else []
        return self.context.asserted(sentence, at, results), worded

    def _heads(self, sentence: Sentence, at: int) -> bool:
        """Whether the specimen that is named at `hits[at]` is that of the results after it."""
        hit = sentence.hits[at]
        if sentence.text[hit.start : hit.end].lower() == "blood":
            return False  # "bloods" are tests, but blood is also found in urine and in the names of cells
        if hit.means("specimen")[0] not in self.reader.wording.named_in_passing:
            return True
        names = (other for other in sentence.hits[at:] if other.means("short") or other.means("measurement"))
        between = sentence.text[hit.end : following.start] if (following := next(names, None)) else ""
        opens = ":" in between or not set(self.reader.wording.heads).isdisjoint(between.lower().split()[:3])
        return opens or not re.search("[,;]", between)

    def _names(self, sentence: Sentence, at: int) -> list[str]:
        """The measurements that a hit may name. "Glucose" is one under "Urinalysis:" and another in the blood."""
        hit, (specimen, statement, end) = sentence.hits[at], self._specimen
        since = sentence.text[end : hit.start] if hit.start - end < _SPECIMEN_REACH else "\n\n"
        # A table of results goes on over several lines; prose ends with its sentence.
        holds = hit.statement == statement or not re.search(r"\n\s*\n|\.\s", since)
        measurements = self.reader.knowledge.measurements
        in_specimen = [name for name in hit.means("short") if holds and measurements[name].specimen == specimen]
        return in_specimen + hit.means("measurement")

    def _share_before(self, text: str, hit: Hit, names: Sequence[str]) -> list[LabResult]:
        """A percentage that stands before its name, as in "25% eosinophils"."""
        if not (share := _SHARE_BEFORE.search(text, max(hit.start - 8, 0), hit.start)):
            return []
        results = self.reader.after(names, text[: share.end()], share.start(), share.start())
        return [replace(result, end=hit.end) for result in results if result.units]

    def _directions(self, sentence: Sentence, at: int, names: Sequence[str], assertion: Assertion) -> Iterator[Mention]:
        """The terms of a result in words: "raised troponin", "BNP is normal", and on a dipstick "protein 2+"."""
        hit, text = sentence.hits[at], sentence.text
        measurement = self.reader.knowledge.measurements[names[0]]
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
        graded = _GRADED.match(text, hit.end) or _GRADE_BEFORE.search(text, max(hit.start - 3, 0), hit.start)
        if graded and measurement.specimen:
            direction, start, end = "high", graded.start(), graded.end()
        elif cue := next(iter([*before, *after]), None):
            direction, start, end = cue.means("direction")[0], cue.start, cue.end
        else:
            return
        for side, limit in {limit.direction: limit for limit in reversed(measurement.limits)}.items():
            if direction == side or (direction == "normal" and limit.denies):
                observation = Observation(name=limit.term, assertion="absent" if direction == "normal" else assertion)
                yield Mention(observation, min(hit.start, start), max(hit.end, end))
