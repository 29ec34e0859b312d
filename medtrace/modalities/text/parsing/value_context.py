"""Whether a value is the patient's own and today's, or past, someone else's, a target or a threshold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from medtrace.domain.evidence import Assertion
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.results import ResultWording
from medtrace.modalities.text.parsing.context import assertion_at, is_hypothetical
from medtrace.modalities.text.parsing.interpretation import LabResult
from medtrace.modalities.text.parsing.sentences import CUE_SCOPE, Sentence

_CLAUSE_START = re.compile(r".*(?:[,;\n]|\.(?!\d))", re.DOTALL)
_BREAK = re.compile(r",|\bwith\b", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"\bor\b", re.IGNORECASE)
_LONG_AGO = re.compile(r" \(?(?:(?:back )?in (?:[A-Z][a-z]+ )?(?:19|20)\d\d\b|(?:\w+ )?(?:years?|months?) ago)")
_OR_MORE = re.compile(r" or (?:over|above|more|higher|greater|under|below|less|lower)\b")
_AND_THEIRS = re.compile(r"\band (?:his|her|their)\b")
_RUNS_ON = re.compile(r"\W*\w+[ :=<>]+\w")
_PATIENT = frozenset({"mother", "mum", "mom", "maternal", "patient", "pt", "she", "her"})
_REACH = 80  # characters
_ADJACENT = 3  # words
_YOUNGEST_MOTHER = 12  # years


@dataclass(frozen=True)
class ValueContext:
    """Gives a result its assertion, from its experiencer and its time. `age` is the patient's."""

    knowledge: Knowledge
    wording: ResultWording
    age: float | None

    def asserted(self, sentence: Sentence, at: int, results: Sequence[LabResult]) -> list[LabResult]:
        """The results that stand at `hits[at]`, with their assertions. In "baseline 90, today 410" those differ."""
        if not results or (assertion := self._assertion(sentence, at, results[0])) is None:
            return []
        now: Assertion = "family" if assertion == "family" else "present"
        return [replace(result, assertion=now if result.quantity.is_now else assertion) for result in results]

    def _assertion(self, sentence: Sentence, at: int, result: LabResult) -> Assertion | None:
        """The result's assertion. None for a number that is of something else, as in "vitamin K 10"."""
        start, measurement = sentence.hits[at].start, self.knowledge.measurements[result.name]
        before = _CLAUSE_START.sub("", sentence.text[max(start - _REACH, 0) : start], count=1)
        words = re.findall(r"[a-z]+", before.lower())
        named = (*self.wording.links, measurement.name.lower())
        adjacent = [word for word in before.lower().split() if word not in named][-1:]
        if result.quantity.second is None and any(word.strip(":") in measurement.unless_after for word in adjacent):
            return None
        if result.name in self.wording.vitals.signs and self._is_anothers(words):
            return "family"
        if result.name == "heart_rate" and self._is_in_a_scan(sentence, at):
            return "family"
        if _LONG_AGO.match(sentence.text, result.end):
            return "historical"
        assertion = assertion_at(sentence, at)
        if assertion == "possible" and _RUNS_ON.match(sentence.text, result.end):
            sentence = replace(sentence, hits=sentence.hits[: at + 1])  # "INR 6 (target 2-3)" is no target
            assertion = assertion_at(sentence, at)
        is_theirs = assertion == "family" and _AND_THEIRS.search(before)
        if assertion not in ("present", "absent") and not (result.quantity.bound or is_theirs):
            assertion = _in_own_clause(sentence, at)
        if assertion == "possible" and not (result.quantity.bound or is_hypothetical(sentence, at)):
            assertion = "present"  # a doubt is about a diagnosis, and the "VS" before vital signs is no "versus"
        # "No distress, HR 80" does not deny the heart rate.
        if assertion not in ("present", "absent"):
            return assertion
        if _OR_MORE.match(sentence.text, result.end):
            return "possible"
        if set(words).intersection(measurement.past_after) or set(words[-_ADJACENT:]).intersection(self.wording.usual):
            return "historical"
        following = sentence.text[result.end : result.end + _REACH].lower().split()[:1]
        is_rule = set(words).intersection(self.wording.thresholds) or set(following).intersection(self.wording.implying)
        return "possible" if result.quantity.bound and is_rule else "present"

    def _is_in_a_scan(self, sentence: Sentence, at: int) -> bool:
        """Whether a heart rate is a fetus's, as in "Live fetus, heart rate 150". Beside other vital signs it is not."""
        start = sentence.hits[at].start
        before = sentence.text[max(start - _REACH, 0) : start].rpartition("\n")[2].rpartition(". ")[2]
        words = re.findall(r"[a-z]+", before.lower())
        nearest = next((word for word in reversed(words) if word in self.wording.scanned or word in _PATIENT), None)
        near = sentence.hits[max(at - CUE_SCOPE, 0) : at + CUE_SCOPE]
        signs = {name for hit in near for name in hit.means("measurement") if name in self.wording.vitals.signs}
        return nearest in self.wording.scanned and len(signs) == 1

    def _is_anothers(self, words: Sequence[str]) -> bool:
        """Whether a vital sign after these words is a fetus's or, in an adult's note, a baby's."""
        is_adult = self.age is not None and self.age >= _YOUNGEST_MOTHER
        others = (*self.wording.unborn, *(self.wording.newborn if is_adult else ()))
        nearest = next((word for word in reversed(words[-_ADJACENT:]) if word in others or word in _PATIENT), None)
        return nearest in others


def _in_own_clause(sentence: Sentence, at: int) -> Assertion | None:
    """The assertion within a value's own clause: the saturation in "known COPD, sats 85%" is today's.

    A cue's scope ends after its object and a comma. Advice goes on over complaints, and any cue over alternatives.
    """
    hits, text, earliest = sentence.hits, sentence.text, max(at - CUE_SCOPE, 0)
    kinds = ("measurement",) if is_hypothetical(sentence, at) else ("measurement", "term")
    objects = (hit for hit in reversed(hits[earliest:at]) if any(map(hit.means, kinds)))
    cut = next(filter(None, (_BREAK.search(text, hit.end, hits[at].start) for hit in objects)), None)
    if not cut or _ALTERNATIVE.search(text[cut.end() : hits[at].end + _REACH].partition(". ")[0]):
        return assertion_at(sentence, at)
    first = next(place for place in range(earliest, at + 1) if hits[place].start >= cut.end())
    return assertion_at(replace(sentence, hits=hits[first : at + CUE_SCOPE]), at - first)
