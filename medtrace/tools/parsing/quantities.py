"""The number and unit that follow a measurement's name."""

import re
from dataclasses import dataclass

from medtrace.knowledge.schema import Measurement

_VALUE = re.compile(
    r"""(?:[ \t:=(~]|-(?!\d)|\b(?:is|was|are|were|of|at|to|level|count|value|concentration|now|measured|about|up|down|
           elevated|raised|high|low|[IT])\b){0,12}?
        (?P<bound>[<>]\ ?)?
        (?:(?P<grouped>\d{1,3}(?:,\d{3})+)(?!\d)|(?P<plain>\d+(?:[.,]\d+)?))
        (?:\ ?/\ ?\d{2,3}(?!\d))?  # the diastolic half of a blood pressure
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DURATION = re.compile(r"[ -]?(?:hour|hr|day|week|month|year|times)", re.IGNORECASE)


@dataclass(frozen=True)
class Quantity:
    """`value` is in the measurement's own unit. `bound` is "<" or ">" where the note gives only a limit."""

    value: float
    end: int
    bound: str


def _unit_pattern(spelling: str) -> str:
    return r" ?" + r" ?".join(map(re.escape, spelling.replace(" ", ""))) + r"(?![A-Za-z])"


def read_quantity(text: str, start: int, measurement: Measurement) -> Quantity | None:
    """A number without a unit is read only if it is plausible in exactly one."""
    found = _VALUE.match(text, start)
    if not found or _DURATION.match(text, found.end()):
        return None
    number = float(found["grouped"].replace(",", "") if found["grouped"] else found["plain"].replace(",", "."))
    written = [
        (match.end(), unit)
        for unit in measurement.units
        for spelling in unit.spellings
        if (match := re.compile(_unit_pattern(spelling), re.IGNORECASE).match(text, found.end()))
    ]
    options = [max(written, key=lambda option: option[0])] if written else [(found.end(), u) for u in measurement.units]
    plausible = [(end, unit) for end, unit in options if unit.plausible[0] <= number <= unit.plausible[1]]
    if len({(unit.scale, unit.offset) for _, unit in plausible}) != 1:
        return None
    end, unit = plausible[0]
    return Quantity(round(number * unit.scale + unit.offset, 2), end, (found["bound"] or "").strip())
