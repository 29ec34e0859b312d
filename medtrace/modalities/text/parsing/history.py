"""Whether a finding is of the past: dated, listed among old illnesses, or told as an episode that is over."""

import re

from medtrace.modalities.text.parsing.durations import any_phrase
from medtrace.modalities.text.parsing.scopes import in_forward_scope
from medtrace.modalities.text.parsing.sentences import CUE_SCOPE, OVERLAPS, Sentence

_COMMA, _CLAUSE_END = re.compile(r"[,)]"), re.compile(r"[,)]|\band\b")
_CLAUSE_CLOSES = re.compile(r"[).,;\r\n]|\Z")
_REACH = 25  # characters after a term in which a time may be its own
_SUBJECT = re.compile(r",? (?:s?he|i|(?:the )?patient|pt) (?:was )?", re.IGNORECASE)
_REACTION = re.compile(r" ?[(:-] ?")
_IN_BRACKETS = re.compile(r"\([^()]{0,40}\Z")


def is_past(sentence: Sentence, at: int) -> bool:
    """Whether anything but a cue in scope puts `hits[at]` in the past."""
    hit = sentence.hits[at]
    if _is_dated(sentence, at) or (hit.means("term") and _is_a_reaction(sentence, at)):
        return True
    if hit.means("measurement"):
        return False
    if sentence.past.is_superseded(hit.start, hit.is_complaint) and "drug" not in hit.means("kind"):
        return True
    # A complaint under "Problems" or "History" may well be today's.
    if "history" not in hit.means("kind"):
        return False
    if sentence.section.cue == "problems" or in_forward_scope(sentence, at, "problems"):
        return True
    if any(("after", "problems") in other.meanings and other.first == hit.last for other in sentence.following(at, 1)):
        return True
    return sentence.section.kind == "present" and sentence.past.is_over(sentence.opening, hit.start)


def _is_dated(sentence: Sentence, at: int) -> bool:
    """Whether a past time is named in its clause, or opens the statement."""
    hit, past = sentence.hits[at], sentence.past
    if "history" in hit.means("kind") and not hit.means("measurement") and past.dates_name(hit.end):
        return True
    if time := past.follows(hit.start, hit.end, bool(hit.means("measurement"))):
        # In "chest pain and an infarct in 2019" the year is the illness's alone.
        later = (other for other in sentence.hits[at + 1 : at + CUE_SCOPE] if hit.end <= other.start < time)
        if not (hit.is_complaint and any("history" in other.means("kind") for other in later)):
            return True
    span = past.precedes(hit.start, sentence.opening)
    return span is not None and _time_reaches(sentence, span, at)


def _time_reaches(sentence: Sentence, time: tuple[int, int], at: int) -> bool:
    """Whether a past time at these characters still holds at `hits[at]`, which follows it."""
    hit, text, wording, earlier = sentence.hits[at], sentence.text, sentence.context.dating, sentence.earlier(at)
    between = text[time[1] : hit.start].lstrip(", ")
    if (episode := any_phrase(wording.continuing).match(between)) and "," not in between[episode.end() :]:
        return not any_phrase(wording.recent).search(text, time[1], hit.end + _REACH)
    opens = not any(other.start < time[0] and other.is_concept for other in earlier)
    for other in earlier:
        if other.start >= time[1] and {"all", "historical"} & {*other.means("ends")}:
            # The verb of a sentence that a time opens is in that time: "In 2019 she developed sepsis".
            narrates = any_phrase(wording.narrating).fullmatch(text, other.start, other.end)
            if not (opens and narrates and _SUBJECT.fullmatch(text, time[1], other.start)):
                return False
    values = bool(hit.means("measurement") and any(other.means("measurement") for other in earlier[-3:]))
    return opens or not (_COMMA if values else _CLAUSE_END).search(text, time[1], hit.start)


def _is_a_reaction(sentence: Sentence, at: int) -> bool:
    """Whether it says what an allergen once did, as in "Penicillin - anaphylaxis" and "allergic to nuts (rash)"."""
    hit, text = sentence.hits[at], sentence.text
    if hit.is_complaint:
        bracketed = _IN_BRACKETS.search(text, max(hit.start - 45, 0), hit.start)
        listed = sentence.section.cue == "unrelated" and ("ends", "problems") not in sentence.meanings
        return listed or bool(bracketed and in_forward_scope(sentence, at, "unrelated"))
    for cause in sentence.earlier(at, OVERLAPS) if "history" in hit.means("kind") else ():
        allergen = "drug" in cause.means("kind") or text[cause.start : cause.end].lower().endswith("allergy")
        if allergen and _REACTION.fullmatch(sentence.gap(cause, hit)) and _CLAUSE_CLOSES.match(text, hit.end):
            return True
    return False
