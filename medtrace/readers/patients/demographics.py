"""The age and sex that a note gives its patient.

Limits of vital signs depend on the age, so a relative's must never be taken for it.
"""

import re

from medtrace.domain.case import ADULT_AGE, Sex
from medtrace.readers.files import Header
from medtrace.readers.patients.ages import (
    INTRODUCED_SEX,
    NEAR,
    OF_A_MOTHER,
    PERSON,
    RELATIVE,
    SEXES,
    Age,
    ages_in,
    caseless,
)
from medtrace.readers.patients.banners import OPENING, read_banners
from medtrace.readers.patients.words import CHILDREN, ELDERS, any_of

_SEARCHED, _CLOSING = 6000, 200  # characters, at a note's start and at its end

_RELATIVE = caseless(rf"\b({RELATIVE})\b")
_RELATIVE_AFTER = caseless(
    rf"[ -]*(?:(?!(?:with|and|per|by|bib)\b)[a-z]+ )?({RELATIVE})\b(?!['’]s| of\b| (?:says|reports|states))"
)
_RELATIVE_BEFORE = caseless(
    rf"\b({RELATIVE}|{any_of(CHILDREN)}(?=['’]s))(?:['’]?s)?(?: (?-i:[A-Z][a-z]+))?"
    r"(?:\W+(?:is|was|who|aged?|now|an?|only|s?he['’]?s|s?he))*\W*$"
)
_POSSESSED = caseless(
    r"\b(?:his|her|my|our|their|patient['’]s|(?:has|have) an?|(?:delivered|nursing|breastfeeding)(?: an?)?) $"
)
_BORN_TO = caseless(r"\b(?:born|delivered)\b.* to an? (?:\w+ )?$|\b(?:infant|baby) of an? $")
_ESCORT = caseless(rf"\b(?:by|bib|per|with|from)(?: his| her)? {RELATIVE}[,;:] (?:an? )?$")
_BRINGS = caseless(
    r"\b(?:(?:br(?:ings?|ought|inging)(?: in)?|about|regarding) (?:his|her|my|our|their)"
    r"|(?:call|ring|phon|writ)\w* (?:for|about)(?: his| her| my| our| their| an?)?|is (?:actually )?about) $"
)
_SPEAKS_FOR = caseless(
    rf"\b(?:my|our) (?:[\w-]+ ){{0,3}}?(?:{RELATIVE}|{PERSON}|[\w-]*old|\d*y/?o)\b|(?-i:\b(?:Dad|M[uo]m)['’]s\b)"
)
_OWN_COMPLAINT = caseless(
    r"\bI(?: (?:now |also |still )?(?:have|had|feel|felt|got|get|keep|started|woke|caught|developed)|['’]ve)\b"
    r"(?! (?:given|tried|taken|called|noticed|been giving|him|her|to|a question)\b)"
    r"|\bI(?: am|['’]?m) (?!worried|concerned|calling|writing|scared|not sure|his|her|asking|ringing)"
)
_PRONOUN = caseless(r"\b(s?he)\b")


def _relative(age: Age, text: str) -> str | None:
    """The relative whose age this is, or an empty word for "her 2 year old". None if it is nobody else's."""
    if _BORN_TO.search(age.before) and age.years >= ADULT_AGE:
        return "mother"
    if age.years < 1 and OF_A_MOTHER.search(age.before):
        return ""
    if age.form in ("old", "with_sex") or re.match(rf"(?i){any_of(CHILDREN)}\b", age.written):
        after = found[1].lower() if (found := _RELATIVE_AFTER.match(age.after)) else ""
        if _POSSESSED.search(age.before):
            return after
        if after and after not in ELDERS and not re.search(r"(?i)\b(?:an?|this) $|^\W*$", age.before):
            return after
    found = _RELATIVE.match(age.written) or _RELATIVE_BEFORE.search(age.before)
    if not found and age.rank >= 2 and not re.match(rf"(?i)I\W*a?m|{PERSON}", age.written):
        # "Father had a stroke, aged 60", and "Lives with her husband. He is 88".
        earlier = text[max(age.start - NEAR, 0) : age.start] if re.match("(?i)s?he", age.written) else age.before
        found = next(reversed(list(_RELATIVE.finditer(earlier))), None)
    if not found:
        return None
    word = found[1].lower()
    cannot_be = (word in ELDERS and age.years < ADULT_AGE) or (age.sex and SEXES.get(word) not in (None, age.sex))
    return None if cannot_be or (age.rank == 1 and _ESCORT.search(age.before)) else word


def _is_spoken_for(age: Age, opening: str) -> bool:
    """Whether a relative is the patient: "my 2 year old has a fever", from someone with no complaint of their own."""
    if _BRINGS.search(age.before):
        return True
    speaks = _SPEAKS_FOR.search(opening, 0, NEAR)
    return bool(speaks and age.start < speaks.end() + NEAR and not _OWN_COMPLAINT.search(opening))


def _by_pronouns(opening: str) -> Sex | None:
    """The sex by "he" or "she", if they all agree and cannot stand for a relative who was named before them."""
    pronouns = list(_PRONOUN.finditer(opening))
    if len(sexes := {SEXES.get(found[0].lower()) for found in pronouns}) != 1:
        return None
    named = {SEXES.get(word.lower()) for word in _RELATIVE.findall(opening, 0, pronouns[0].start())}
    return next(iter(sexes - named), None)


def _in_prose(text: str) -> tuple[float | None, Sex | None]:
    """The age and sex in prose. The writer's own age goes before that of someone for whom they may be speaking."""
    text = text if len(text) <= _SEARCHED else f"{text[:_SEARCHED]}\n\n{text[-_CLOSING:]}"
    text = re.sub(r"(?<=\w)[–‑‐](?=\w)", "-", text).replace("\xa0", " ").replace("\r", "\n")
    opening, spoken_for = text[:OPENING], None
    for age in ages_in(text):
        # Far into a note, an age is usually someone else's.
        opens_sentence = age.form == "aged" and not age.before.strip()
        if age.start > OPENING and not (age.form == "field" or opens_sentence or (age.form == "old" and age.sex)):
            continue
        if (relative := _relative(age, text)) is not None:
            if spoken_for is None and _is_spoken_for(age, opening):
                spoken_for = age.years, SEXES.get(relative) or age.sex
        elif age.form == "old" and age.years < 1 and re.match(r" [a-z]+,? \d+ ?[MF]\b", age.after):
            continue  # "2 week old cough, 40M"
        elif age.rank < 3 or spoken_for is None:
            return age.years, age.sex or _by_pronouns(opening)
    introduced = INTRODUCED_SEX.search(opening, 0, 3 * NEAR)
    return spoken_for or (
        None,
        SEXES.get(introduced[1].lower()) if introduced and not _RELATIVE.search(opening, 0, NEAR) else None,
    )


def stated_patient(text: str) -> Header:
    """The patient's age and sex, and the note's date. A banner's sex and birth date go before what the prose says."""
    banners, (age, sex) = read_banners(text[:OPENING]), _in_prose(text)
    labelled = next((SEXES[person.sex.lower()] for person in banners.people if person.sex), None)
    return Header(age=age if banners.age is None else banners.age, sex=labelled or sex, taken=banners.taken)
