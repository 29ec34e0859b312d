"""The assertion of each mention. As in ConText, it follows from the mention's section and the scopes of cues."""

import re

from medtrace.domain.evidence import Assertion
from medtrace.modalities.text.parsing.answers import given_answer
from medtrace.modalities.text.parsing.history import is_past
from medtrace.modalities.text.parsing.lexicon import Hit
from medtrace.modalities.text.parsing.scopes import in_forward_scope, in_scope
from medtrace.modalities.text.parsing.sentences import OVERLAPS, Sentence

# In order of precedence: "no family history of asthma" says nothing of the patient's own.
_CUED: tuple[Assertion, ...] = ("family", "absent", "possible", "historical")
_QUERIED = re.compile(r"(?<![\w)?])\?(?: ?|[\w-]+[ -])\Z")  # "?pneumonia", "?inflammatory arthritis"
_AUXILIARIES = 2  # words between a speaker and the verb, as in "Mum has also noticed"
_NOT_AFFIRMED = {"absent", "family", "possible", "hypothetical"}


def assertion_at(sentence: Sentence, at: int) -> Assertion | None:
    """The assertion of `hits[at]`; None for a denial that is about relatives."""
    hit, cues = sentence.hits[at], {sentence.section.cue}
    if _holds_a_denial(sentence, at):
        cues.add("absent")
    elif answer := given_answer(sentence, at):
        cues.add(answer)
    else:
        cues.update(cue for cue in _CUED if in_scope(sentence, at, cue))
    if is_hypothetical(sentence, at) or _QUERIED.search(sentence.text, max(hit.start - 20, 0), hit.start):
        cues.add("possible")
    if {"family", "absent"} <= cues:
        return None
    if cued := next((cue for cue in _CUED if cue in cues), None):
        return cued
    return "historical" if is_past(sentence, at) else "present"


def is_exact(sentence: Sentence, at: int) -> bool:
    """Whether an answer, a sign, a list of denials or the phrase itself states the assertion of `hits[at]`."""
    return sentence.section.cue == "absent" or _holds_a_denial(sentence, at) or bool(given_answer(sentence, at))


def _holds_a_denial(sentence: Sentence, at: int) -> bool:
    """Whether a denial stands among the phrase's own words, as in "Eyes: denies pain"."""
    hit = sentence.hits[at]
    if ("inside", "") in hit.meanings:
        return True
    inner = (other for other in sentence.hits[at + 1 : at + OVERLAPS] if hit.first < other.first < hit.last - 1)
    denials = (
        other for other in inner if ("before", "absent") in other.meanings and ("shared", "") not in other.meanings
    )
    return bool(hit.means("term")) and any("," not in sentence.text[hit.start : other.start] for other in denials)


def is_hypothetical(sentence: Sentence, at: int) -> bool:
    """Whether `hits[at]` is only advice, a risk or a target, as after "return if" or under "Safety net"."""
    return sentence.section.cue == "hypothetical" or in_scope(sentence, at, "hypothetical")


def is_concluded(sentence: Sentence, at: int) -> bool:
    """Whether `hits[at]` is given as a conclusion, as after "consistent with" or under "Impression"."""
    return sentence.section.cue == "concluded" or in_forward_scope(sentence, at, "concluded")


def is_unrelated(sentence: Sentence, at: int) -> bool:
    """Whether `hits[at]` is only a topic, as after "vaccinated against" or under "Allergies"."""
    hit, following = sentence.hits[at], sentence.following(at, 3)
    # "Shingles and pneumonia vaccines", but not "pneumonia after vaccination".
    paired = len(following) > 1 and following[0].means("term") and sentence.gap(hit, following[0]) in (" and ", "/")
    last, label = (following[0].last, following[1:2]) if paired else (hit.last, following[:1])
    labelled = any(("after", "unrelated") in other.meanings and other.first == last for other in label)
    labelled = labelled and ("direction", "high") not in sentence.meanings  # "hepatitis B screen positive"
    return labelled or sentence.section.cue == "unrelated" or in_forward_scope(sentence, at, "unrelated")


def affirmed_until(sentence: Sentence) -> int:
    """The character from which a denial, a doubt or a relative may govern the sentence's words."""
    closing = {("after", "absent"), ("after_list", "absent"), ("direction", "normal")}
    denied_later = sentence.hits[-1].means("answer") == ["absent"] or not closing.isdisjoint(sentence.meanings)
    if denied_later or sentence.section.cue in _NOT_AFFIRMED:
        return 0
    cues = (hit for hit in sentence.hits if _NOT_AFFIRMED.intersection((*hit.means("before"), *hit.means("next"))))
    return next((hit.start for hit in cues if not _only_reports(sentence, hit)), len(sentence.text))


def _only_reports(sentence: Sentence, cue: Hit) -> bool:
    """Whether a cue is a relative who is only speaking, as in "Mum has noticed"."""
    enders = (hit for hit in sentence.hits if ("ends", "family") in hit.meanings and hit.first >= cue.last)
    return cue.means("before") == ["family"] and any(hit.first - cue.last <= _AUXILIARIES for hit in enders)
