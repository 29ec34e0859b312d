"""The number and unit that follow a measurement's name."""

import re
from dataclasses import dataclass
from functools import cache

from medtrace.knowledge.schema import Measurement, Unit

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
# A grade, or a span of time. In "BP 120/80 HR 72" the HR is not hours.
_NOT_A_VALUE = re.compile(r"\+|[ -]?(?:hour|(?!hr[ :=]*\d)(?-i:hr)|HRS|day|week|month|year|times)", re.IGNORECASE)
_RANGE = re.compile(r" ?- ?\d+(?:\.\d+)?")  # "10-12/hpf" is read as 10
_OTHER_UNIT = re.compile(r" ?(?:%|(?:[mµunpk]?(?:g|mol|Eq|IU|U)|units?)(?:/[a-zA-Zµ]+)?\b)")
_TREND = re.compile(r" ?(?:[A-Za-zµ/%]{1,8} ?)?(?:-{1,2}>|→)")
_CHANGE = re.compile(r"(?: [a-z]+){0,2} from \d[\d.,/]* ?(?:[a-z°µ/%]{1,8} )?to(?= \d)", re.IGNORECASE)
_ROW = re.compile(r"(?![.,;] +\w)[^\n]{1,160}$", re.MULTILINE)
_OTHER_CELL = re.compile(
    r"""[\s|:;,=()\[\]*!↑↓]|\.{2,}|\.(?!\ ?\d)
      | (?:[<>≤≥]=?\ ?|\d[\d.,]*\ ?(?:-|to)\ ?)\d[\d.,]*
      | (?:(?-i:[HL]{1,2})|high|low|normal|ref|reference|range)\b(?!/)""",
    re.VERBOSE | re.IGNORECASE,
)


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


def _units_at(text: str, at: int, measurement: Measurement) -> list[tuple[int, Unit]]:
    return [
        (match.end(), unit)
        for unit in measurement.units
        for spelling in unit.spellings
        if (match := _unit_pattern(spelling).match(text, at))
    ]


def _in_row(text: str, start: int, measurement: Measurement) -> tuple[re.Match[str], list[tuple[int, Unit]]] | None:
    """The one number of a table's row, whose other cells, in any order, are its unit, reference range and flag."""
    if not (row := _ROW.match(text, start)):
        return None
    at, end, numbers, units = start, row.end(), [], []
    commas = text.startswith(",", start)
    while at < end:
        stop = comma if commas and (comma := text.find(",", at + 1, end)) > 0 else end
        if written := _units_at(text, at, measurement):
            units, at = written, max(after for after, _ in written)
        elif other := _OTHER_CELL.match(text, at, stop):
            at = other.end()
        elif text[at].isdigit() and (number := _VALUE.match(text, at, stop)) and not number["second"]:
            numbers.append(number)
            at = number.end()
        else:
            return None
    return (numbers[0], [(max(after, numbers[0].end()), unit) for after, unit in units]) if len(numbers) == 1 else None


def _in_prose(text: str, start: int, measurement: Measurement) -> tuple[re.Match[str], list[tuple[int, Unit]]] | None:
    """The number after the name; of a trend, the last."""
    found = _VALUE.match(text, change.end() if (change := _CHANGE.match(text, start)) else start)
    while found and (arrow := _TREND.match(text, found.end())) and (later := _VALUE.match(text, arrow.end())):
        found = later
    if not found or _NOT_A_VALUE.match(text, found.end()):
        return None
    after = span.end() if (span := _RANGE.match(text, found.end())) else found.end()
    if span and found[0].rfind("(") > found[0].rfind(")"):
        return None  # a reference range
    written = _units_at(text, after, measurement)
    # Without one of its own units, it may be a dose or in a unit that cannot be converted.
    return (found, written) if written or not _OTHER_UNIT.match(text, after) else None


def read_quantity(text: str, start: int, measurement: Measurement, unit_needed: bool = False) -> Quantity | None:
    """A number without a unit is read only if it is plausible in exactly one."""
    possible = readings(text, start, measurement, unit_needed)
    return possible[0] if len(possible) == 1 else None


def readings(text: str, start: int, measurement: Measurement, unit_needed: bool = False) -> list[Quantity]:
    """What the number after `start` would be in each unit that it may be in."""
    read = _in_row(text, start, measurement) or _in_prose(text, start, measurement)
    if not read or (unit_needed and not read[1]):
        return []
    found, written = read
    number = float(found["grouped"].replace(",", "") if found["grouped"] else found["plain"].replace(",", "."))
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
    bound, second = (found["bound"] or "").strip(), float(found["second"]) if found["second"] else None
    ends = {(unit.scale, unit.offset): end for end, unit in reversed(plausible)}
    return [Quantity(float(f"{number * by + plus:.4g}"), end, bound, second) for (by, plus), end in ends.items()]
