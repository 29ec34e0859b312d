"""How long a complaint has lasted: "for 3 days", "a two-week history of", "x2d", "3/52", "began an hour ago"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from medtrace.knowledge.cues import Durations
from medtrace.knowledge.schema import Phrases
from medtrace.modalities.text.parsing.tokens import Word, words_at

_SKIPPED = {"the", "'", ":", "about", "around", "approximately"}
_ONSET_REACH = 8  # words between "began" and "3 days ago"


@dataclass(frozen=True)
class Duration:
    """How long a complaint has lasted. If it `opens`, it is of the complaints after it, else of those before it."""

    days: float
    start: int
    end: int
    statement: int
    opens: bool


def longest_first(phrases: Iterable[str]) -> str:
    """A pattern for any of these phrases, which tries the longest first."""
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))


@cache
def any_phrase(phrases: Phrases, opening: bool = False) -> re.Pattern[str]:
    """A pattern for any of these as whole words, in any case. With `opening`, only at the start of a sentence."""
    before = r"(?:(?<=[.\n])|\A) *" if opening else r"\b"
    return re.compile(rf"{before}(?:{longest_first(phrases)})(?!\w)", re.IGNORECASE)


class DurationReader:
    """Finds the durations in a text."""

    def __init__(self, wording: Durations) -> None:
        self._wording = wording
        number = rf"\d{{1,4}}(?:\.\d+)?|(?:{longest_first(wording.numbers)})(?=[ -])"
        unit = rf"(?P<unit>{longest_first(wording.days)})s?\b(?![/-]\d|/)"
        amount = rf"(?P<number>{number})(?: ?(?:-|to) ?\d+)?[ -]?{unit}"
        since = rf"(?P<since>{longest_first(wording.since)})\b"
        self._pattern = re.compile(rf"(?:(?<![\w./])|(?<=\bx))(?:{since}|{amount})", re.IGNORECASE)

    def read(self, text: str, words: Sequence[Word]) -> Iterator[Duration]:
        """The durations in order. An age or a length of gestation is none."""
        wording = self._wording
        for found in self._pattern.finditer(text):
            first, last = words_at(words, *found.span())
            statement = words[first].statement
            before, after = (
                [word.text.lower() for word in stretch if word.statement == statement and word.text not in _SKIPPED]
                for stretch in (words[max(first - _ONSET_REACH, 0) : first], words[last : last + 1])
            )
            if found["since"]:
                days = wording.since[found["since"].lower()]
            else:
                count = wording.numbers.get(number := found["number"].lower()) or float(number)
                days = count * wording.days[found["unit"].lower()]
            lead = "x" if words[first].start < found.start() else next(reversed(before), "")
            if after in (["old"], ["gestation"], ["pregnant"]) or not days:
                continue
            if after in (["ago"], ["prior"], ["earlier"]) or (found["since"] and lead not in wording.before):
                if set(before) & set(wording.onset):
                    yield Duration(round(days, 4), found.start(), found.end(), statement, opens=False)
            elif (opens := bool(set(after) & set(wording.after))) or lead in wording.before:
                yield Duration(round(days, 4), found.start(), found.end(), statement, opens and after != ["duration"])


def governing(durations: Sequence[Duration], start: int, first: int) -> Duration | None:
    """The duration of the complaint at character `start`, in a statement whose first complaint is at `first`."""
    earlier = [duration for duration in durations if duration.start < start]
    later = next((duration for duration in durations if duration.start > start), None)
    # "For two days he has had a cough" speaks of what follows; "a cough for two days, and fever" does not.
    if earlier and (earlier[-1].opens or (later is None and earlier[-1].start < first)):
        return earlier[-1]
    return later if later and not later.opens else None
