"""The age and sex that a note gives its patient: "a 67-year-old man", "67 y/o F", "67M", "Age: 67"."""

import re

from medtrace.domain.case import MAX_AGE, Sex
from medtrace.readers.files import Header

_OPENING = 1000  # characters; later ages are usually someone else's
_YEARS = {"y": 1.0, "m": 1 / 12, "w": 1 / 52, "d": 1 / 365, "h": 1 / 8760}
_SEXES: dict[str, Sex] = {
    **dict.fromkeys(("m", "man", "male", "boy", "gentleman", "he"), "M"),
    **dict.fromkeys(("f", "woman", "female", "girl", "lady", "primigravida", "she"), "F"),
}
_AGE = re.compile(
    r"""(?<!\bhis\ )(?<!\bher\ )(?<!\bmy\ )(?<![\w.])
        (?P<number>\d{1,3}(?:\.\d)?)[- ]?
        (?:(?P<unit>year|yr|month|mo|week|wk|day|hour)s?[- ]old|y[/.]?o\.?(?=[MF]?\b))
      | \A\W*(?P<terse>\d{1,3})\ ?(?=(?-i:[MF])\b)
      | (?:^|[,;|"]\ ?)\W*age\W{1,4}(?P<field>\d{1,3})\b(?:\ ?(?P<field_unit>month|week|day))?""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
_SEX_FIELD = re.compile(r"\b(?:sex|gender)\W{1,4}(m|f|male|female)\b", re.IGNORECASE)
_SEX_AFTER = re.compile(
    r"[ ,]*([MF])\b|[^.\n]{0,30}?\b((?i:man|male|boy|gentleman|woman|female|girl|lady|primigravida))\b"
)
_RELATIVE = re.compile(r" (?:son|daughter|brother|sister|father|mother|child|wife|husband|scar|wound|rash|lesion)\b")
_PRONOUN = re.compile(r"\b(he|she)\b", re.IGNORECASE)


def stated_patient(text: str) -> Header:
    opening = text[:_OPENING].replace("–", "-").replace("‑", "-")
    found = next((one for one in _AGE.finditer(opening) if not _RELATIVE.match(opening, one.end())), None)
    age = None
    if found:
        unit = (found["unit"] or found["field_unit"] or "y")[0].lower()
        age = round(float(found["number"] or found["terse"] or found["field"]) * _YEARS[unit], 4)
    said = _SEX_FIELD.search(opening) or (found and _SEX_AFTER.match(opening, found.end()))
    words = {said[said.lastindex or 1].lower()} if said else {word.lower() for word in _PRONOUN.findall(opening)}
    # Pronouns count only after an age, and only if they agree.
    sex = _SEXES[words.pop()] if len(words) == 1 and (said or found) else None
    return Header(age=age if age is not None and age <= MAX_AGE else None, sex=sex)
