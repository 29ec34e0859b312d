"""A note to observations, each with its exact place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from medtrace.domain.case import ADULT_AGE
from medtrace.domain.evidence import Assertion, Observation
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.schema import Measurement
from medtrace.tools.parsing.context import Sentence, sentences
from medtrace.tools.parsing.lexicon import Lexicon
from medtrace.tools.parsing.quantities import Quantity, read_quantity

_AGE = re.compile(r"\b(\d{1,3})[- ]?(y/?o\b|(?:year|month|week|day)s?[- ]old)", re.IGNORECASE)
_LINKING_REACH = 2  # words between a measurement and its direction, as in "troponin level was raised"


@dataclass(frozen=True)
class Mention:
    """`from_value` marks a term that was read from the value before it, as a fever is from a temperature."""

    observation: Observation
    start: int
    end: int
    from_value: bool = False


def _limits_passed(measurement: Measurement, quantity: Quantity) -> dict[str, bool]:
    """For each of the measurement's terms that the value settles, whether it is present."""
    passed = {}
    if high := measurement.high:
        above = quantity.value > high.limit if quantity.bound == "<" else quantity.value >= high.limit
        if quantity.bound != ("<" if above else ">"):
            passed[high.term] = above
    if low := measurement.low:
        below = quantity.value <= low.limit if quantity.bound == "<" else quantity.value < low.limit
        if quantity.bound != (">" if below else "<"):
            passed[low.term] = below
    return passed


class Parser:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._lexicon = knowledge, Lexicon(knowledge)

    def parse(self, text: str, age: float | None = None) -> list[Mention]:
        """Without an `age`, the first one that the note states decides whether adult limits apply to its values."""
        if age is None and (stated := _AGE.search(text)):
            age = float(stated[1]) if stated[2].lower().startswith("y") else 0.0
        mentions: list[Mention] = []
        for sentence in sentences(text, self._lexicon.find(text), self._knowledge.context.restarts):
            for at, hit in enumerate(sentence.hits):
                measured = [
                    found for name in hit.means("measurement") for found in self._values(sentence, at, name, age)
                ]
                mentions += measured or self._terms(sentence, at)
        return mentions

    def _terms(self, sentence: Sentence, at: int) -> Iterator[Mention]:
        hit = sentence.hits[at]
        if not (hit.means("term") or hit.means("denial")) or not (assertion := sentence.assertion(at)):
            return
        preceding = sentence.text[max(hit.start - 30, 0) : hit.start].lower().split()[-1:]
        for name in hit.means("term"):
            term = self._knowledge.terms[name]
            if not set(preceding) & set(term.unless_after):
                # A side that is part of the name, as in "left bundle branch block", is not a place.
                side = None if {"left", "right"} & set(term.name.lower().split()) else sentence.side(at)
                yield Mention(Observation(name=name, assertion=assertion, side=side), hit.start, hit.end)
        for name in hit.means("denial") if assertion == "present" else ():
            yield Mention(Observation(name=name, assertion="absent"), hit.start, hit.end)

    def _values(self, sentence: Sentence, at: int, name: str, age: float | None) -> Iterator[Mention]:
        hit, measurement = sentence.hits[at], self._knowledge.measurements[name]
        assertion = sentence.assertion(at)
        if assertion is None:
            return
        if quantity := read_quantity(sentence.text, hit.end, measurement):
            # "No distress, HR 80" does not deny the heart rate.
            assertion = "present" if assertion == "absent" else assertion
            value = Observation(name=name, assertion=assertion, value=quantity.value, unit=measurement.unit)
            yield Mention(value, hit.start, quantity.end)
            if assertion == "present" and not (measurement.adult_only and age is not None and age < ADULT_AGE):
                passed = _limits_passed(measurement, quantity)
                for term, present in passed.items():
                    if present or not any(passed.values()):
                        state: Assertion = "present" if present else "absent"
                        yield Mention(Observation(name=term, assertion=state), hit.start, quantity.end, from_value=True)
            return
        yield from self._directions(sentence, at, measurement, assertion)

    @staticmethod
    def _directions(sentence: Sentence, at: int, measurement: Measurement, assertion: Assertion) -> Iterator[Mention]:
        """ "Raised troponin", "BNP is normal"."""
        hit = sentence.hits[at]
        before = [other for other in sentence.hits[max(at - 1, 0) : at] if other.last == hit.first]
        after = [
            other
            for other in sentence.hits[at + 1 : at + 4]
            if other.first - hit.last <= _LINKING_REACH + 1 and "," not in sentence.gap(hit, other)
        ]
        if not (cue := next((other for other in (*before, *after) if other.means("direction")), None)):
            return
        direction = cue.means("direction")[0]
        for side, limit in (("high", measurement.high), ("low", measurement.low)):
            if limit and direction in (side, "normal"):
                observation = Observation(name=limit.term, assertion="absent" if direction == "normal" else assertion)
                yield Mention(observation, min(hit.start, cue.start), max(hit.end, cue.end))
