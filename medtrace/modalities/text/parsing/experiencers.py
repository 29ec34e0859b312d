"""Whose illness it is, where a sentence names someone besides the patient."""

import re
from functools import cache

from medtrace.knowledge.schema import Phrases
from medtrace.modalities.text.parsing.durations import any_phrase, longest_first
from medtrace.modalities.text.parsing.sentences import CUE_SCOPE, Sentence

_CLOSES = re.compile(r"s? ?(?:[).,;/\r\n]|\Z| and\b| \d| x ?\d)")
_GOES_ON = re.compile(r" (?:at|aged?|who|in|but|as|on)\b")  # "in her father at 50", but not "in her father's arms"
_ESCORT = re.compile(r"\b(?:by|per|via|bib|according to)(?: an?| his| her| my| the)?(?: \w+)? \Z", re.IGNORECASE)
_SAME_SUBJECT = re.compile(r" and (?:has|had|is|was|then|now)\b")
_OF_THE_PATIENT = re.compile(r"\bhim\b|\bher(?=[.,]| up\b| awake)")
_ASIDE = re.compile(r"(?:, whose|\()(?: ?[\w-]+){0,2} ?\Z", re.IGNORECASE)
_LIST_OF_TERMS = re.compile(r"(?:,| and|, and|/) ?")
_WHO_HAS = re.compile(r"(?:, \d\d)?,? who (?:has|had|is|was|suffers|died)\b")
_CLAUSE = re.compile(r"[^,.;\n]{0,50}")
_DASH = re.compile(r" ?[-(] ?|: ?")


@cache
def _owner_link(kinship: Phrases) -> re.Pattern[str]:
    words = longest_first(kinship)
    return re.compile(rf"(?:(?P<word> (?:in|on|among))|{_DASH.pattern})(?: ?(?:{words})\b)* ?", re.IGNORECASE)


def _owns(sentence: Sentence, at: int, relative: int) -> bool:
    hit, cue = sentence.hits[at], sentence.hits[relative]
    link = _owner_link(sentence.context.experiencers.kinship).fullmatch(sentence.text, hit.end, cue.start)
    return bool(
        link and (_CLOSES.match(sentence.text, cue.end) or (link["word"] and _GOES_ON.match(sentence.text, cue.end)))
    )


def names_owner(sentence: Sentence, at: int) -> bool:
    """Whether a relative is named after `hits[at]` as its owner: "stroke in both parents", "asthma (brother)"."""
    if ("before", "family") not in sentence.meanings:
        return False
    last = at
    for later in range(at + 1, min(at + CUE_SCOPE, len(sentence.hits))):
        other = sentence.hits[later]
        if ("before", "family") in other.meanings:
            # Only illnesses share an owner: not "chest pain, heart attack in father".
            shared = last == at or not sentence.hits[at].is_complaint
            return shared and _owns(sentence, last, later) and (last == at or not _is_dashed(sentence, last))
        if other.means("term") and other.start >= sentence.hits[last].end:
            if not _LIST_OF_TERMS.fullmatch(sentence.gap(sentence.hits[last], other)):
                return False
            last = later
    return False


def of_a_companion(sentence: Sentence, at: int) -> bool:
    """Whether it is the illness of whoever the patient is with, as in "lives with his wife, who has dementia"."""
    if sentence.hits[at].is_complaint or ("inert", "") not in sentence.meanings:
        return False
    for other in reversed(sentence.earlier(at)):
        if ("ends", "all") in other.meanings or ("ends", "family") in other.meanings:
            return False
        if ("inert", "") in other.meanings and (clause := _WHO_HAS.match(sentence.text, other.end)):
            named = sentence.text[other.start : other.end].lower().split()[-1] in sentence.context.family.before
            return named and "," not in sentence.text[clause.end() : sentence.hits[at].start]
    return False


def _is_dashed(sentence: Sentence, at: int) -> bool:
    return bool(_DASH.match(sentence.text, sentence.hits[at].end))


def relative_reaches(sentence: Sentence, before: int, at: int) -> bool:
    """Whether the relative at `hits[before]` is still the subject at `hits[at]`, given that no word says otherwise."""
    cue, hit, text = sentence.hits[before], sentence.hits[at], sentence.text
    between, wording = sentence.gap(cue, hit), sentence.context.experiencers
    terms = [place for place in range(max(before - CUE_SCOPE, 0), before) if sentence.hits[place].means("term")]
    if terms and _owns(sentence, terms[-1], before) and not sentence.hits[terms[-1]].is_complaint:
        return False
    if _ESCORT.search(text, max(cue.start - 25, 0), cue.start) and (hit.is_complaint or " who " not in between):
        return False
    # In "does not know her son and has had a fit" the relative is no subject, and in "cannot wake him" not the patient.
    if _SAME_SUBJECT.match(between) or (hit.is_complaint and _OF_THE_PATIENT.search(text, hit.start, hit.end + 5)):
        return False
    # "The patient, whose father died of an aneurysm, has had pain"
    if (aside := _ASIDE.search(text, max(cue.start - 30, 0), cue.start)) and (
        ")" if aside[0][0] == "(" else ","
    ) in between:
        return False
    objects = [other for other in sentence.hits[before + 1 : at] if other.means("term") and other.end <= hit.start]
    # "New partner, dysuria and fever" has left the relative. "Mother, 60, has seizures" has not.
    first = objects[0] if objects else hit
    _, comma, item = sentence.gap(cue, first).rpartition(",")
    if comma and first.is_complaint and not any_phrase(wording.having).search(item):
        return False
    if not objects:
        return True
    if "drug" in first.means("kind") and between.startswith("'s"):
        return False  # "took her husband's tablets and collapsed"
    # "A family history of glaucoma" is no subject, so a verb after it is the patient's.
    if any_phrase(wording.no_subject).search(text, cue.start, cue.end) and any_phrase(wording.verbs).search(
        text, objects[0].end, hit.start
    ):
        return False
    # "Flatmate has flu, cough since Monday"
    clause = _CLAUSE.match(text, hit.end)
    timed = clause and any_phrase(wording.timed).search(clause[0])
    return not (timed and hit.is_complaint and not objects[0].is_complaint and "," in text[objects[0].end : hit.start])
