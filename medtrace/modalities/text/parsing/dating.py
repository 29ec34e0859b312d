"""Words that put a clause in the past: "in 2019", "(2015)", "three years ago", "last winter", "as a child"."""

import re
from bisect import bisect_left, insort
from functools import cache, cached_property

from medtrace.knowledge.cues import Dating
from medtrace.modalities.text.parsing.durations import any_phrase, longest_first

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
# Not the year of a full date, which may be today's; nor a time of day, as in "at 2015"; nor an amount.
_DIGITS = r"(?:19[5-9]|20[0-3])\d(?! ?[/.:-]?\d| ?(?:m[gl]|g|iu|u|units?|h|hrs?|hours|cc|kcal)\b)"
_YEAR = (
    rf"(?<![\d/.:@-])(?<!\bat )(?<!@ )(?<!\d, )(?:(?<!\d )(?-i:{_MONTH}) |\d\d?/|(?<![a-z]{{3}} )){_DIGITS}"
    r"|(?<!\w)'\d\d(?![\w'])"
)
# After a longer word the digits may be an amount or a time, so they date only the name of an illness: "sepsis 2020".
_YEAR_OR_AGE = re.compile(rf" (?:(?P<year>{_DIGITS})|at (?:the )?age (?:of )?\d|aged? \d\d?(?=[,;)]))", re.IGNORECASE)
_CLOCK = re.compile(r"(?<![\w/.-])(?:0\d|1[0-8]|2[1-3])[0-5]\d(?![\d/-])")  # four digits that are no year
_AGO = (
    r"(?:months?|years?|yrs?|mths?|decades?|summers|winters) (?:ago|back|earlier|previously|prior to admission)"
    r"|(?:at (?:the )?age (?:of )?|when (?:s?he|I) was )"
    r"(?:\d\d?|[a-z]+teen|five|six|seven|eight|nine|ten|eleven|twelve)"
    r"(?! ?(?:week|day|hour|month|wk)| ?[/+])"
)
_FULL_DATE = re.compile(r"(?<![\w/.])(?:\d\d?/\d\d?/(?P<year>\d{4}|\d\d)|(?P<iso>\d{4})-\d\d-\d\d)(?![\w/])")
_DAYS_BACK = re.compile(
    r"\b(?:days|weeks?) ago|\blast week|\b(?:day|pod|hd) ?#?\d|\bon (?:\d\d?/\d|[A-Z][a-z]+day)", re.I
)
_STATEMENT = re.compile(r"(?:[^.;\n]|\.\d)+")
_CENTURY_TURNS = 50  # a year of two digits below this is in the 2000s
_BACKWARD_REACH, _FORWARD_REACH = 70, 400  # characters
_NUMBER = re.compile(r"\d+(?:[./]\d+)?")


@cache
def _patterns(cues: Dating) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    past = rf"{_YEAR}|\b(?:{_AGO}|(?:in|last) (?-i:{_MONTH})\b(?! \d\d?\b)|{longest_first(cues.past)})\b"
    return (
        re.compile(past, re.IGNORECASE),
        re.compile(rf"\b(?:{longest_first(cues.ongoing)})\b", re.IGNORECASE),
        re.compile(rf"[,;:\n]|\. |\b(?:{longest_first(cues.parting)})\b", re.IGNORECASE),
    )


class PastTimes:
    """The places in a text at which a past time is named."""

    def __init__(self, text: str, cues: Dating) -> None:
        self._text, (past, self._ongoing, self._parting) = text, _patterns(cues)
        self._cues = cues
        spans = sorted([*(found.span() for found in past.finditer(text)), *self._old_dates()])
        # "At that time" is past if the last time that was named is.
        for found in any_phrase(cues.then).finditer(text) if spans else ():
            named = bisect_left(spans, found.span()) - 1
            if named >= 0 and self._is_still_meant(spans[named], found.start()):
                insort(spans, found.span())
        self._spans = spans

    def _old_dates(self) -> list[tuple[int, int]]:
        """The full dates that lie more than a year before the note's latest, by their years alone."""
        years = {}
        for found in _FULL_DATE.finditer(self._text):
            year = int(found["year"] or found["iso"])
            if not self._is_ongoing(found.start() - 25, found.start()):
                years[found.span()] = year if year > 99 else year + (2000 if year < _CENTURY_TURNS else 1900)
        latest = max(years.values(), default=0)
        return [span for span, year in years.items() if year < latest - 1]

    def _is_still_meant(self, time: tuple[int, int], position: int) -> bool:
        between = self._text[time[1] : position]
        if len(between) > _FORWARD_REACH or "\n" in between or self._is_ongoing(time[0] - 15, time[0]):
            return False
        return not (any_phrase(self._cues.recent).search(between) or _FULL_DATE.search(between))

    def is_over(self, opening: int, start: int) -> bool:
        """Whether the statement tells of an episode with its end, as "had a stroke and was treated" does."""
        statement = _STATEMENT.match(self._text, start)
        told = self._text[opening : statement.end() if statement else start]
        if not any_phrase(self._cues.over).search(told):
            return False
        paragraph = self._text[max(opening - _FORWARD_REACH // 2, 0) : opening].rpartition("\n")[2]
        return not any_phrase(self._cues.recent).search(paragraph.rpartition(". ")[0].rpartition(". ")[2] + told)

    def is_superseded(self, start: int, is_complaint: bool) -> bool:
        """Whether it is what the patient was admitted with days ago, in a note that goes on to a new event."""
        return any(first <= start < last and (told or not is_complaint) for first, last, told in self._admissions)

    @cached_property
    def _admissions(self) -> list[tuple[int, int, bool]]:
        """The statements of an earlier admission, and whether they tell of it rather than count its days."""
        events = [found.start() for found in any_phrase(self._cues.new_event).finditer(self._text)]
        spans = []
        for found in _STATEMENT.finditer(self._text, 0, events[-1]) if events else ():
            if (admitted := any_phrase(self._cues.admitted).search(found[0])) and _DAYS_BACK.search(found[0]):
                today = any_phrase(self._cues.parting).search(self._text, found.start() + admitted.end(), found.end())
                event = next(at for at in events if at >= found.start())
                told = admitted[0].lower().endswith("ed") and not _DAYS_BACK.match(found[0].strip())
                spans.append((found.start(), min(found.end(), event, today.start() if today else event), told))
        return spans

    def _is_ongoing(self, start: int, end: int) -> bool:
        """Whether these characters say that it goes on, as "since 2019" and "began six months ago" do."""
        return bool(self._ongoing.search(self._text, max(start, 0), end))

    def follows(self, start: int, end: int, is_measurement: bool) -> int | None:
        """Where a past time starts that is in the same clause as the words [start, end), and after them."""
        if (at := bisect_left(self._spans, (end, 0))) == len(self._spans):
            return None
        gap = self._text[end : (time := self._spans[at][0])]
        if len(gap) > _BACKWARD_REACH or self._parting.search(gap) or self._is_ongoing(start - 15, time):
            return None
        # In "creatinine 3.4 (1.2 in March)" only the second number is past.
        return None if is_measurement and len(_NUMBER.findall(gap)) != 1 else time

    def dates_name(self, end: int) -> bool:
        """Whether a year or an age directly follows `end`. Where times are written as 0830, 2015 is one too."""
        found = _YEAR_OR_AGE.match(self._text, end)
        return found is not None and not (found["year"] and self._has_clock_times)

    @cached_property
    def _has_clock_times(self) -> bool:
        return bool(_CLOCK.search(self._text))

    def precedes(self, start: int, opening: int) -> tuple[int, int] | None:
        """The last past time before `start` in the statement that begins at `opening`."""
        at = bisect_left(self._spans, (start, 0)) - 1
        if at < 0 or (span := self._spans[at])[0] < opening or start - span[1] > _FORWARD_REACH:
            return None
        return None if self._is_ongoing(span[0] - 15, start) else span
