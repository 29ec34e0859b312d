"""A note's sections: the kind of each, from its heading, and the cue that the heading gives what stands under it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from medtrace.knowledge.cues import SectionKind, SectionRule, Sections
from medtrace.modalities.text.parsing.durations import any_phrase, longest_first
from medtrace.modalities.text.parsing.layout import body_end
from medtrace.modalities.text.parsing.lexicon import COMPLAINTS, Hit

_LABEL = re.compile(
    r"(?:(?:^|(?<=[.:] ))[ \t#*]*+|(?<= )(?=[A-Z]{3}[A-Z /&]{0,40}:))"
    r"(?P<words>[A-Za-z][A-Za-z /&'-]{0,55}?)[ *]*(?P<close>:|(?=\r?$)|[-=](?= ))",
    re.MULTILINE,
)
_OBJECTIVE = re.compile(r"(?:^|\. )O:", re.MULTILINE)  # without it "A:" is an answer or the airway, and "P:" a pulse
_STRUCTURED: set[SectionKind | None] = {"reason", "present"}
_LISTS: set[SectionKind | None] = {"past", "family", "drugs", "social", "reason", None}  # these end without a heading
_BY_SYSTEM: set[SectionKind | None] = {"review", "exam", "results", "conclusion", "plan"}
_INLINE_REACH = 2000  # characters


class Section(NamedTuple):
    """What holds from character `start` on. `cue` is one of context.yaml's, or "present"."""

    start: int
    kind: SectionKind | None = None
    cue: str = "present"


class _Heading(NamedTuple):
    start: int
    body: int
    rule: SectionRule | None  # None for a body system


@cache
def _lookup(wording: Sections) -> tuple[dict[str, SectionRule | None], re.Pattern[str]]:
    rules: dict[str, SectionRule | None] = dict.fromkeys(wording.systems)
    rules |= {heading: rule for rule in wording.rules for heading in rule.headings}
    return rules, re.compile(rf"(?:^|(?<=\. ))[ \t]*(?P<words>{longest_first(wording.bare)})\b(?![:/])", re.M | re.I)


def _headings(text: str, wording: Sections) -> list[_Heading]:
    rules, bare = _lookup(wording)
    headings = {}
    for found in bare.finditer(text):
        headings[found.start("words")] = _Heading(*found.span("words"), rules[found["words"].lower()])
    for found in _LABEL.finditer(text):
        words, start = " ".join(found["words"].lower().replace("&", " and ").split()), found.start("words")
        opens_line = text[found.start() - 1 : found.start()] in ("", "\n")
        if (found["close"] != ":" and not opens_line) or (len(words) == 1 and not _OBJECTIVE.search(text)):
            continue
        if words in rules and (rules[words] or found["close"] == ":"):
            headings[start] = _Heading(start, found.end(), rules[words])
        elif found["words"].isupper() and found["close"] == ":":
            named = (rule for rule in wording.rules if rule.words and any_phrase(rule.words).search(words))
            if rule := next(named, None):
                headings[start] = _Heading(start, found.end(), rule)
    return sorted(headings.values(), key=lambda heading: heading.start)


class NoteSections:
    """The sections of one note.

    A section runs to the next heading. But a short note lists the past in passing and then goes on with today, so a
    list also ends with its line or block, or at the first finding.
    """

    def __init__(self, text: str, hits: Sequence[Hit], wording: Sections) -> None:
        self._text, self._hits, self._wording = text, hits, wording
        headings = list(self._without_subheadings(_headings(text, wording)))
        self._structured = any(rule.kind in _STRUCTURED for *_, rule in headings)
        self._labels = [(start, body) for start, body, rule in headings if rule.kind]
        self._sections, outer = [Section(0)], Section(0)
        for (start, body, rule), limit in zip(headings, [*(at for at, *_ in headings[1:]), len(text)], strict=False):
            end = self._end(body, limit, rule)
            self._sections.append(Section(start, rule.kind or outer.kind, rule.cue))
            if rule.kind:
                outer = Section(end, None if rule.kind in _LISTS else rule.kind)
            if end < limit:
                self._sections.append(outer._replace(start=end))

    def at(self, position: int) -> Section:
        """The section that holds this character."""
        return self._sections[bisect_right(self._sections, position, key=lambda section: section.start) - 1]

    def is_heading(self, hit: Hit) -> bool:
        """Whether a phrase is part of a heading, as "past" is of "Past medical history"."""
        at = bisect_right(self._labels, hit.start, key=lambda label: label[0])
        return at > 0 and hit.end <= self._labels[at - 1][1]

    def _without_subheadings(self, headings: Sequence[_Heading]) -> Iterator[tuple[int, int, SectionRule]]:
        """A body system opens the examination, unless its section is one that is laid out by systems."""
        by_system, body = False, 0
        for heading in headings:
            nested = body > 0 and not self._text[body : heading.start].strip()
            if heading.rule is None and (by_system or nested):
                by_system = True
                continue
            rule = heading.rule or SectionRule(kind="exam")
            if rule.kind:
                by_system, body = rule.kind in _BY_SYSTEM, heading.body
            yield heading.start, heading.body, rule

    def _end(self, body: int, limit: int, rule: SectionRule) -> int:
        """Where the reach of a heading ends, at `limit` at the latest."""
        if rule.kind not in _LISTS and rule.cue in ("present", "concluded"):
            return limit
        # Where the story of today has a heading of its own, a list between two headings holds none of it.
        enclosed = self._structured and limit < len(self._text) and rule.kind in _LISTS - {None}
        end = limit if enclosed else body_end(self._text, body, limit, listed=rule.cue == "absent")
        if rule.cue == "unrelated" and not enclosed and (stop := self._text.find(". ", body, end)) >= 0:
            end = stop
        if rule.kind != "reason" and (
            today := any_phrase(self._wording.resumes, opening=True).search(self._text, body + 3, end)
        ):
            end = today.start()
        return min(end, self._moves_on(body, end, enclosed)) if rule.kind in _LISTS - {"reason", None} else end

    def _moves_on(self, body: int, end: int, enclosed: bool) -> int:
        """Where a note has left a list without a heading, as at the first finding in "PMH: asthma. HR 120"."""
        first = bisect_left(self._hits, body, key=lambda hit: hit.start)
        last = bisect_left(self._hits, end, key=lambda hit: hit.start)
        for hit in self._hits[first:last]:
            before = self._text[body : min(hit.start, body + _INLINE_REACH)]
            if enclosed:
                found = not set(self._wording.vital_signs).isdisjoint(hit.means("measurement"))
                found = found and any(map(str.isdecimal, self._text[hit.end : hit.end + 6]))
            else:
                found = "\n" not in before and bool(
                    hit.means("measurement") or {*COMPLAINTS, "test"} & {*hit.means("kind")}
                )
            if found and (stop := max(before.rfind(". "), before.rfind("\n"))) >= 0 and before[:stop].strip():
                return min(body + stop + 1, end)
        return end
