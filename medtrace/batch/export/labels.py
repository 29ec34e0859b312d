"""The patient and the time that a note's opening lines, or a file's name, give."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import PurePosixPath

from medtrace.readers.dates import read_date
from medtrace.readers.patient_ids import ID_LABEL

_OPENING = 1500  # characters
_START = r"(?:^|[|;,\t]|\ \ )[ *#>-]*"
_ID = re.compile(
    rf"{_START}{ID_LABEL}"
    r"(?:[ *]*[:#=][ *#:]*|\ (?=\S*\d))(\w[\w./-]*\w|\w)",
    re.IGNORECASE | re.MULTILINE,
)
_WHEN = re.compile(
    rf"{_START}(?:(?:note|visit|encounter|service|admission|study|exam)[ _])?"
    r"date(?: of (?:service|visit|note|admission|encounter)|[/ ]?time)?[ *]*[:=][ *]*(.+?)(?:[|;\t]|\ \ |\s*$)",
    re.IGNORECASE | re.MULTILINE,
)
_DATED = re.compile(
    r"(?:(?P<before>.+?)[_ -])?(?P<day>(?:19|20)\d\d[-_.]?\d\d[-_.]?\d\d)"
    r"(?:[T_ -]?(?P<time>\d\d[-_.h]?\d\d)(?:[-_.]?\d\d)?)?(?:[_ .-]\D.*)?"
)


def stated_in(text: str) -> tuple[set[str], datetime | None]:
    """Each id in a line such as `MRN: 4711`, and the time in the first such as `Date: 2024-03-01 14:05`."""
    opening, taken = text[:_OPENING].replace("\r", "\n"), None
    if found := _WHEN.search(opening):
        with suppress(ValueError):
            taken = read_date(found[1])
    return set(_ID.findall(opening)), taken


def named_in(name: str) -> tuple[tuple[str, ...], datetime | None]:
    """What may be ids, and the time, in a path such as `4711_2024-03-01.txt` or `4711/ecg_20240301T1405.hea`."""
    path = PurePosixPath(name)
    if found := _DATED.fullmatch(path.stem):
        with suppress(ValueError):
            taken = datetime.strptime(re.sub(r"\D", "", found["day"] + (found["time"] or "0000")), "%Y%m%d%H%M")
            before = found["before"] or ""
            bare = re.sub(r"(?i)^(?:ecg|ekg|note)[_ -]|[_ -](?:ecg|ekg|note)$", "", before)
            return tuple(filter(None, dict.fromkeys((before, bare, path.parent.name)))), taken
    return (), None
