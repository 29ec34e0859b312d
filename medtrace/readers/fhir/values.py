"""An observation's number, unit and flag, as a laboratory prints them."""

from collections.abc import Sequence

import numpy as np

from medtrace.readers.fhir.datatypes import Concept, Quantity
from medtrace.readers.fhir.resources import Valued

_UCUM = "http://unitsofmeasure.org"
_DIGITS = 4  # after the point, or significant in a number below 1
# From HL7's ObservationInterpretation, whose codes often come without a display.
_FLAGS = {
    **dict.fromkeys(("H", "HH", "HU", ">"), "high"),
    **dict.fromkeys(("L", "LL", "LU", "<"), "low"),
    **dict.fromkeys(("A", "AA"), "abnormal"),
    **dict.fromkeys(("POS", "DET", "RR"), "positive"),
    **dict.fromkeys(("NEG", "ND", "NR"), "negative"),
    "N": "normal",
}


def _number(quantity: Quantity | None) -> str:
    if not quantity or quantity.value is None:
        return ""
    digits = np.format_float_positional(quantity.value, _DIGITS, fractional=abs(quantity.value) >= 1, trim="-")
    return (quantity.comparator or "") + digits.rstrip(".")


def _with_unit(number: str, quantity: Quantity) -> str:
    unit = (quantity.code if quantity.system in (_UCUM, None) else None) or quantity.unit
    return f"{number} {unit}" if unit and unit != "1" else number


def _amount(quantity: Quantity | None) -> str:
    return _with_unit(number, quantity) if quantity and (number := _number(quantity)) else ""


def measured(result: Valued) -> str:
    """Empty unless the result is one number."""
    return _amount(result.value_quantity) or ("" if result.value_integer is None else str(result.value_integer))


def range_or_ratio(result: Valued) -> str:
    if (ratio := result.value_ratio) and (top := _amount(ratio.numerator)) and (bottom := _amount(ratio.denominator)):
        return f"{top}:{bottom}"
    if not (limits := result.value_range):
        return ""
    low, high = _amount(limits.low), _amount(limits.high)
    if low and high:
        return f"{_number(limits.low)}-{high}"
    return f">={low}" if low else f"<={high}" if high else ""


def flag(interpretation: Sequence[Concept]) -> str:
    known = (_FLAGS.get(coding.code or "") for concept in interpretation for coding in concept.coding)
    return next(filter(None, (*known, *(concept.name for concept in interpretation))), "")
