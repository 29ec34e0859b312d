"""Whether a phrase lies in the scope of a cue: one before it, one after it, or one that closes its list."""

import re
from collections.abc import Sequence

from medtrace.modalities.text.parsing.answers import answers_a_term
from medtrace.modalities.text.parsing.denials import denial_reaches, is_in_alternatives, only_carries
from medtrace.modalities.text.parsing.durations import any_phrase
from medtrace.modalities.text.parsing.experiencers import names_owner, of_a_companion, relative_reaches
from medtrace.modalities.text.parsing.lexicon import COMPLAINTS, Hit
from medtrace.modalities.text.parsing.sentences import CUE_SCOPE, RUNS_ON, Sentence

_CURRENT = re.compile(r"[^,.;\n]{0,40}\bfor (?:the (?:past|last) )?\w+ (?:hour|day|week|month)", re.IGNORECASE)
_REST_OF_CLAUSE = re.compile(r"[^,.;\n]{0,40}")
_NEXT_ITEM = re.compile(r",|\bwith\b")
_UNDONE = re.compile(r"\b(?:not|never|partly|partially|almost|nearly|mostly)\b|n't\b|:.*\w", re.IGNORECASE)
_PERIOD = re.compile(r" (?:[\w-]+ ){0,2}(?:hour|day|week|month|year)s?\b", re.IGNORECASE)
_WITH = re.compile(r"\b(?:with|and)\s+\Z", re.IGNORECASE)  # "an infarct with negative T waves"
_AFTER_OR = re.compile(r"\bn?or (?:s?he |that )?\Z", re.IGNORECASE)
_APPOSED = re.compile(r", (?:now |since |all |which (?:has |was |is )?(?:now |since )?)?", re.IGNORECASE)
_CLAUSE_CLOSES = re.compile(r" ?(?:[).,;\r\n]|\Z)")
_CLOSED_LIST = re.compile(r"\b(?:and|n?or|all|both|none|neither|including)\b", re.IGNORECASE)
_NEW_CLAUSE = re.compile(r"[,:)=]| - |\b(?:and|with|for|to|on|in|as|given|since|because)\b", re.IGNORECASE)
_BACKWARD_SCOPE = 4  # words between a term and a cue that follows it
_NEXT_SCOPE = 4  # words between a cue of short reach and its term


def in_scope(sentence: Sentence, at: int, cue: str) -> bool:
    """Whether any cue of this kind governs `hits[at]`."""
    return in_forward_scope(sentence, at, cue) or in_backward_scope(sentence, at, cue) or _ends_list(sentence, at, cue)


def in_forward_scope(sentence: Sentence, at: int, cue: str) -> bool:
    """Whether a cue before `hits[at]` governs it."""
    if sentence.meanings.isdisjoint({("before", cue), ("next", cue), ("opening", cue)}):
        return False
    hit, stops = sentence.hits[at], list[Hit]()
    for before in range(at - 1, max(at - CUE_SCOPE, -1), -1):
        other = sentence.hits[before]
        if other.first >= hit.first:
            continue
        if _opens(sentence, before, hit, cue) and not answers_a_term(sentence, before):
            return not _is_stopped(sentence, other, stops, cue) and _reaches(sentence, before, at, cue)
        # In "history of asthma and wheeze for a week", the past ends with the list of illnesses.
        if cue == "historical" and hit.is_complaint and {*other.means("kind")} - COMPLAINTS:
            return False
        if ("ends", "all") in other.meanings or ("ends", cue) in other.meanings:
            stops.append(other)
    return False


def _opens(sentence: Sentence, before: int, hit: Hit, cue: str) -> bool:
    other = sentence.hits[before]
    if ("next", cue) in other.meanings and hit.first - other.last <= _NEXT_SCOPE:
        # "SLR neg" and "neg fever" are told apart by what stands before the cue.
        if ("after", cue) in other.meanings and sentence.text[
            max(other.start - 3, sentence.opening) : other.start
        ].rstrip()[-1:].isalnum():
            return False
        return not _NEW_CLAUSE.search(sentence.gap(other, hit).lstrip(": "))
    if ("opening", cue) in other.meanings:
        return not any(map(str.isalnum, sentence.text[sentence.opening : other.start].rpartition(":")[2]))
    return ("before", cue) in other.meanings


def _is_stopped(sentence: Sentence, cue_hit: Hit, stops: Sequence[Hit], cue: str) -> bool:
    """Whether a word ends the scope. A verb does so only once the cue has met its object: not in "has not had"."""
    if cue not in ("absent", "hypothetical"):
        return bool(stops)
    for stop in stops:
        alternative = _AFTER_OR.search(sentence.text, max(stop.start - 12, 0), stop.start)
        if not only_carries(sentence, stop.start if alternative else cue_hit.end, stop.end):
            return True
    return False


def _reaches(sentence: Sentence, before: int, at: int, cue: str) -> bool:
    other, hit = sentence.hits[before], sentence.hits[at]
    if cue == "absent":
        return denial_reaches(sentence, other, at)
    if cue == "family":
        return relative_reaches(sentence, before, at)
    if cue == "hypothetical" and hit.is_complaint:
        clause = _REST_OF_CLAUSE.match(sentence.text, hit.start)
        return not (clause and any_phrase(sentence.context.dating.begun).search(clause[0]))
    if cue == "historical" and sentence.gap(other, hit).endswith(" this "):
        return False  # "no prior episodes of this pain"
    if cue == "historical" and other.means("side"):
        return not hit.means("term")  # "b/l" is the baseline of a value, and both sides of a finding
    if cue == "historical" and hit.is_complaint:
        # A history may list complaints, but "previous" or "known" is said of one thing.
        lists = any_phrase(sentence.context.dating.listing).search(sentence.text, other.start, other.end)
        if not lists and _NEXT_ITEM.search(sentence.gap(other, hit)):
            return False
        clause = _REST_OF_CLAUSE.match(sentence.text, hit.end)
        told = (
            sentence.gap(other, hit).rpartition(",")[2] + sentence.text[hit.start : clause.end() if clause else hit.end]
        )
        return not (
            _CURRENT.match(sentence.text, hit.end) or any_phrase(sentence.context.dating.under_way).search(told)
        )
    # A doubt is about diagnoses: "r/o DVT, calf pain" is sure of the pain.
    between = sentence.gap(other, hit)
    if cue == "possible" and hit.is_complaint and "," in between:
        about = next(earlier for earlier in sentence.hits[before + 1 : at + 1] if earlier.means("kind"))
        return (about.is_complaint and about is not hit) or is_in_alternatives(sentence, other.end, hit)
    return True


def _ends_list(sentence: Sentence, at: int, cue: str) -> bool:
    """Whether a cue closes the list that `hits[at]` is in, as in "Fever, chills and cough were denied"."""
    if ("after_list", cue) not in sentence.meanings:
        return False
    hit = sentence.hits[at]
    for other in sentence.hits[at + 1 : at + CUE_SCOPE]:
        if ("after_list", cue) in other.meanings:
            between = sentence.text[hit.end : other.end]
            if cue != "absent":
                return True
            # "Cough for 3 days, swabs were negative" is no list.
            parted = any_phrase(sentence.context.denials.pauses).search(sentence.gap(hit, other))
            listed = "," not in between or _CLOSED_LIST.search(between) or hit.statement != other.statement
            return bool(listed) and not parted and not any(map(str.isdecimal, between))
        if ("ends", "all") in other.meanings or ("ends", cue) in other.meanings:
            return False
    return False


def in_backward_scope(sentence: Sentence, at: int, cue: str) -> bool:
    """Whether a cue just after `hits[at]` governs it."""
    if cue == "family" and (names_owner(sentence, at) or of_a_companion(sentence, at)):
        return True
    if ("after", cue) not in sentence.meanings:
        return False
    hit, text = sentence.hits[at], sentence.text
    later = sentence.following(at, _BACKWARD_SCOPE + 2)
    for after, other in enumerate(later):
        gap = sentence.gap(hit, other)
        if ("after", cue) in other.meanings and _APPOSED.fullmatch(gap) and _CLAUSE_CLOSES.match(text, other.end):
            # "Pneumonia, resolved". A weakness that has resolved is still why the patient came.
            return not hit.is_complaint or (cue == "historical" and sentence.section.kind == "conclusion")
        if other.first - hit.last > _BACKWARD_SCOPE or ("ends", "all") in other.meanings:
            return False
        if "," in gap and not _APPOSED.match(text, hit.end):
            return False
        if ("after", cue) in other.meanings and "," not in gap and not _WITH.search(gap):
            # "Never went away" is not past, and in "Anaemia: bleeding excluded" the cue has a nearer object.
            return not _UNDONE.search(gap) and _looks_back(sentence, other, later[after + 1 :], cue)
        if other.means("measurement") or (other.means("term") and cue not in ("absent", "unrelated")):
            return False
    return False


def _looks_back(sentence: Sentence, cue_hit: Hit, later: Sequence[Hit], cue: str) -> bool:
    """Whether a cue is about what precedes it. "Absent" in "cough and absent fever" opens the next phrase."""
    if cue == "hypothetical" or ("between", cue) in cue_hit.meanings:
        return True
    if cue == "possible" and RUNS_ON.match(sentence.text, cue_hit.end) and cue_hit.last - cue_hit.first == 1:
        return False  # "a mass, with possible invasion"
    if cue == "historical" and _PERIOD.match(sentence.text, cue_hit.end):
        return False  # "in the past month"
    return not (later and later[0].first == cue_hit.last and later[0].means("term"))
