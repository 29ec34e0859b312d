"""The number and unit that follow a measurement's name."""

import re
from dataclasses import dataclass
from functools import cache

from medtrace.knowledge.schema import Measurement

_VALUE = re.compile(
    r"""(?:[ \t:=(~]|-(?!\d)|\b(?:is|was|are|were|of|at|to|level|count|value|concentration|now|measured|about|up|down|
           levels|elevated|raised|high|low|decreased|increased|reduced|total|serum|shows|showed|reading|[IT])\b
           |\([A-Za-z][A-Za-z0-9 +-]{0,12}\)(?=[ :])|\n(?=\d)){0,24}?
        (?P<bound>[<>]\ ?)?
        (?:(?P<grouped>\d{1,3}(?:,\d{3})+)(?!\d)|(?P<plain>\d+(?:[.,]\d+)?))
        (?:\ ?/\ ?(?P<second>\d{2,3})(?!\d))?  # the diastolic half of a blood pressure
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NOT_A_VALUE = re.compile(r"\+|[ -]?(?:hour|hr|day|week|month|year|times)", re.IGNORECASE)
_RANGE = re.compile(r" ?- ?\d+(?:\.\d+)?")  # "10-12/hpf" is read as 10
_OTHER_UNIT = re.compile(r" ?(?:%|(?:[mµunpk]?(?:g|mol|Eq|IU|U)|units?)(?:/[a-zA-Zµ]+)?\b)")


@dataclass(frozen=True)
class Quantity:
    """`value` is in the measurement's own unit. `bound` is "<" or ">" where the note gives only a limit."""

    value: float
    end: int
    bound: str
    second: float | None = None


@cache
def _unit_pattern(spelling: str) -> re.Pattern[str]:
    letters = ("[µu]" if letter == "µ" else "[x×*]" if letter in "x×*" else re.escape(letter) for letter in spelling)
    return re.compile(" ?" + " ?".join(letter for letter in letters if letter != "\\ ") + "(?![A-Za-z])", re.IGNORECASE)


def read_quantity(text: str, start: int, measurement: Measurement, unit_needed: bool = False) -> Quantity | None:
    """A number without a unit is read only if it is plausible in exactly one."""
    found = _VALUE.match(text, start)
    if not found or _NOT_A_VALUE.match(text, found.end()):
        return None
    number = float(found["grouped"].replace(",", "") if found["grouped"] else found["plain"].replace(",", "."))
    after = span.end() if (span := _RANGE.match(text, found.end())) else found.end()
    written = [
        (match.end(), unit)
        for unit in measurement.units
        for spelling in unit.spellings
        if (match := _unit_pattern(spelling).match(text, after))
    ]
    if not written and (unit_needed or _OTHER_UNIT.match(text, after)):
        return None  # a dose, or a unit that cannot be converted
    longest = max((end for end, _ in written), default=0)
    implied = [
        unit
        for unit in measurement.units
        if text[max(start - 20, 0) : start].lower().endswith(tuple(map(str.lower, unit.implied_by)))
    ]
    if written:
        # With its unit, a value need only be plausible in some unit's range.
        limits = [bound * unit.scale + unit.offset for unit in measurement.units for bound in unit.plausible]
        options = [option for option in written if option[0] == longest]
        # A mg/dL of urea nitrogen is not one of urea: the name says which is meant.
        options = [option for option in options if option[1] in implied] or options[:1]
        plausible = [
            (end, unit) for end, unit in options if min(limits) <= number * unit.scale + unit.offset <= max(limits)
        ]
    else:
        plausible = [
            (found.end(), u) for u in implied[:1] or measurement.units if u.plausible[0] <= number <= u.plausible[1]
        ]
    if len({(unit.scale, unit.offset) for _, unit in plausible}) != 1:
        return None
    end, unit = plausible[0]
    value = float(f"{number * unit.scale + unit.offset:.4g}")
    return Quantity(value, end, (found["bound"] or "").strip(), float(found["second"]) if found["second"] else None)
