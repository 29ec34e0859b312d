"""The earlier entries of a note that holds several visits or days, such as text that was copied forward.

To take today for the past would hide a danger. So an entry is earlier only where the labels leave no doubt, and the
day before the latest still counts as the present.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import pairwise

from dateutil import parser

from medtrace.domain.inputs import Note
from medtrace.knowledge.cues import Visits
from medtrace.knowledge.schema import Phrases
from medtrace.modalities.text.parsing.durations import longest_first

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May)|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DATE = re.compile(
    rf"""(?<![\w/.])(?:\d{{4}}-\d\d-\d\d | \d\d?(?P<sep>[/.-])\d\d?(?P=sep)(?:\d{{4}}|\d\d) | \d\d?/\d\d?
        | \d\d?(?:st|nd|rd|th)?[ -]{_MONTH}(?:[ -]\d{{4}})?
        | {_MONTH}\ (?:\d\d?,?\ )?\d{{4}} | {_MONTH}\ \d\d?)(?![\w/])""",
    re.IGNORECASE | re.VERBOSE,
)
_YEAR = re.compile(r"(?<![\d:])(?:19[6-9]|20[0-2])\d(?![\d:]| ?h)")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(r"(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?(?: \d\d:?\d\d)?\Z")
_OPENING = re.compile(r"(?:^|(?<=[.!?\]] ))[ \t>*#\[(-]*+(?=\w)", re.MULTILINE)
_LABEL = re.compile(r"[^\n]{1,60}?(?P<close>:(?!\d\d)|\]| [-–—] |[.;](?= )|(?=\r?$))", re.MULTILINE)
# What stands behind a label on its own line ends at a blank line, at a heading, or with a line that ends a sentence.
_NEXT_SECTION = re.compile(r"\n(?=[ \t\r]*\n|[A-Za-z][\w /]{0,25}:)|[.!?\"][ \t\r]*\n")
_LABEL_WORDS = 4  # in a label inside a paragraph
_MOST_ENTRIES = 1000
_LEAP_YEAR = datetime(2000, 1, 1)  # for a date without its year
_NEWEST_FIRST_DAYS = 90  # dates without a year that fall by more than this have passed a new year


@dataclass(frozen=True)
class _Entry:
    """A labelled part of a note. `days` is its time by each reading of its label, on a `scale` shared with others."""

    start: int
    kind: str | None  # by the words of its label: present, copied or past
    scale: str | None = None
    days: tuple[int | None, ...] = ()
    header: bool = False  # a label alone on its line, which may be that of the whole note
    in_prose: bool = False  # a sentence that opens with "today", which ends an earlier entry and makes none earlier


@cache
def _any_of(phrases: Phrases, then: str = r"\b") -> re.Pattern[str]:
    return re.compile(rf"\b(?:{longest_first(phrases)}){then}", re.IGNORECASE)


def _day_numbers(date: str) -> tuple[int | None, ...]:
    """A date's ordinal with the day first, and with the month first. None where it cannot be read so."""
    numbers: list[int | None] = []
    for day_first in (True, False):
        try:
            read = parser.parse(date, default=_LEAP_YEAR, dayfirst=day_first and not date[:4].isdecimal())
        except (ValueError, OverflowError):
            numbers.append(None)
            continue
        lead = re.match(r"(\d\d?)[/.-]\d", date)
        numbers.append(None if lead and int(lead[1]) != (read.day if day_first else read.month) else read.toordinal())
    return tuple(numbers) if any(numbers) else ()


def _place_in_time(label: str, closed: bool, cues: Visits) -> tuple[str | None, tuple[int | None, ...]]:
    if day := _any_of(cues.day, r" ?#?(\d{1,3})\b(?![./]\d)").match(label):
        return "day", (int(day[1]),)
    if closed and _WEEKDAY.match(label):
        return "weekday", (_WEEKDAYS.index(label[:3].lower()),)
    if (found := _DATE.search(label)) and not _any_of(cues.other_dates).search(label):
        has_year = bool(found["sep"] or re.search(r"\d{4}", found[0]))
        if (closed or (found.start() == 0 and has_year)) and (days := _day_numbers(found[0])):
            return "date" if has_year else "day of the year", days
    return None, ()


def _entries(text: str, cues: Visits) -> Iterator[_Entry]:
    for opening in _OPENING.finditer(text):
        start, found = opening.end(), _LABEL.match(text, opening.end())
        label = text[start : found.start("close") if found else start + 30].strip()
        closed = bool(found and found["close"] not in (".", ";", ""))
        inline = opening.start() > 0 and text[opening.start() - 1] not in "\r\n"
        if inline and not (closed and len(label.split()) <= _LABEL_WORDS):
            if _any_of(cues.present).match(label):
                yield _Entry(opening.start(), "present", in_prose=True)
            continue
        scale, days = _place_in_time(label, closed, cues)
        find = re.Pattern.search if closed else re.Pattern.match
        kinds = (kind for kind in ("present", "copied", "past") if find(_any_of(getattr(cues, kind)), label))
        kind = next(kinds, "past" if closed and not scale and _YEAR.search(label) else None)
        if kind or scale:
            yield _Entry(opening.start(), kind, scale, days, header=bool(found and not found["close"]))


def _long_before(entry: _Entry, entries: Sequence[_Entry]) -> bool:
    """Whether it lies two days or more before the latest entry of its scale, however their dates are read."""
    gaps, alike = [], [other.days for other in entries if other.scale == entry.scale]
    for entry_day, reading in zip(entry.days, zip(*alike, strict=True), strict=True):
        if entry_day is None or len(days := [day for day in reading if day is not None]) < len(reading):
            continue
        if entry.scale == "weekday":
            gaps.append((days[-1] - entry_day) % 7)
        elif entry.scale == "day of the year" and any(
            earlier - later > _NEWEST_FIRST_DAYS for earlier, later in pairwise(days)
        ):
            gaps.append((days[-1] - entry_day) % 366)
        else:
            gaps.append(max(days) - entry_day)
    return min(gaps, default=0) > 1


def earlier_visits(text: str, cues: Visits) -> list[tuple[int, int]]:
    """The characters [start, end) of each entry that is not of the present visit, in order."""
    entries = list(_entries(text, cues))[-_MOST_ENTRIES:]
    today = [entry for entry in entries if entry.kind == "present" and not entry.in_prose]
    stretches = []
    for entry, end in zip(entries, [*(entry.start for entry in entries[1:]), len(text)], strict=False):
        if not entry.header and (section := _NEXT_SECTION.search(text, entry.start, end)):
            end = section.end()
        if entry.kind == "copied" and not today:
            earlier = bool(text[end:].strip())  # a whole note is never the past
        elif entry.kind in ("copied", "present"):
            earlier = entry.kind == "copied"
        else:
            undated = not entry.header and any(other.scale != entry.scale for other in today)
            earlier = undated or (entry.kind == "past" and bool(today)) or _long_before(entry, entries)
        if earlier:
            stretches.append((entry.start, end))
    return stretches


def earlier_stretches(note: Note, cues: Visits) -> list[tuple[int, int]]:
    """The characters of a note that are of earlier visits, in order. A coded record's entries say so themselves."""
    if note.entries:
        return [(entry.start, entry.end) for entry in note.entries if entry.past]
    return earlier_visits(note.text, cues)
