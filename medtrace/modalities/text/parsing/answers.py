"""Assertions that a template gives: "Fever: no", "cough (+)", "ANA normal"."""

import re
from typing import cast

from medtrace.domain.evidence import Assertion
from medtrace.modalities.text.parsing.denials import only_carries
from medtrace.modalities.text.parsing.durations import any_phrase
from medtrace.modalities.text.parsing.lexicon import Hit
from medtrace.modalities.text.parsing.sentences import ANSWER_GAP, OVERLAPS, RUNS_ON, Sentence

_SIGN_AFTER = re.compile(r" ?[(\[]([-+])[)\]]|(?:: ?| )([-+])(?:ve\b|(?= ?(?:[/,;]|\r?\Z)))| (°)(?=[,;.]|\r?\Z)")
_SIGN_BEFORE = re.compile(r"[(\[]([-+])[)\]] ?\Z|[\w:,][ ,]+([-+])\Z")
_BRACKETED = re.compile(r"[(\[]([-+])[)\]]")
_OPENS_ITEM = re.compile(r"(?:\A|[:.,])[ \t]*\Z")
_PLUS_ITEM = re.compile(r"(?<!\w)\+[A-Za-z]")
_BARE_ANSWER = re.compile(r"(?:(?i:no|nil|none|yes)|[YN])(?:[;,\r\n]|\.(?! ?\d)|\Z)")
_WORDS_ONLY = re.compile(r"[ \t]+(?:(?!but\b|and\b)[\w-]+[ \t]+){0,5}", re.IGNORECASE)
_NEXT_WORDS = re.compile(r"(?: [a-z]+)+")
_LINKED = re.compile(r"(?:[ \t:=(-]|\b(?:is|are|was|were|levels?|test|testing|results?|titers?)\b)+", re.IGNORECASE)
_TRAILS = re.compile(r" (?:and|but|at|on|in|for|bilaterally|throughout)\b")
_LINE_REACH = 200  # characters


def given_answer(sentence: Sentence, at: int) -> Assertion | None:
    """The assertion that an answer, a sign or the word "normal" gives `hits[at]`."""
    return _answer(sentence, at) or _sign(sentence, sentence.hits[at]) or _called_normal(sentence, at)


def answers_a_term(sentence: Sentence, at: int) -> bool:
    """Whether a "no" is spent on a term, as in "Fever: no". That of "Impression: no ..." is a cue."""
    hits, earlier = sentence.hits, range(max(at - OVERLAPS, 0), at)
    adjacent = (term for term in earlier if hits[term].means("term") and hits[term].last + 1 >= hits[at].first)
    return any(_answer(sentence, term) == "absent" for term in adjacent)


def _answer(sentence: Sentence, at: int) -> Assertion | None:
    """A template's answer, as in "Fever: no". In "Fever: no rigors" the word belongs to what follows it."""
    hit, following = sentence.hits[at], sentence.following(at, 4)
    if not (following and following[0].means("answer")):
        return None
    answer, gap = following[0], sentence.gap(hit, following[0])
    # In "seizures no; fainting no." nothing parts the answer from its question, and nothing follows it.
    if not ((gap == " " and _BARE_ANSWER.match(sentence.text, answer.start)) or ANSWER_GAP.fullmatch(gap)):
        return None
    near = sentence.hits[max(at - OVERLAPS, 0) : at + OVERLAPS]
    if any(other.first < answer.first < other.last - 1 for other in near):
        return None  # the word is inside a phrase, as in "Cough: no sputum"
    if ("before", "absent") in answer.meanings and _has_an_object(sentence, answer, following[1:]):
        return "present"
    return cast(Assertion, answer.means("answer")[0])


def _has_an_object(sentence: Sentence, answer: Hit, following: list[Hit]) -> bool:
    """Whether a "no" denies something after it, as in "Chest pain: no radiation", rather than its question."""
    governed = next((other for other in following if other.is_concept), None)
    if governed and _WORDS_ONLY.fullmatch(sentence.gap(answer, governed)):
        return not sentence.text.startswith(":", governed.end)  # "Fever: no Cough: yes"
    words = _NEXT_WORDS.match(sentence.text, answer.end)
    if not words or sentence.text.startswith(":", words.end()):
        return False
    remark = any_phrase(sentence.context.denials.remarks).search(words[0])
    return not only_carries(sentence, answer.end, answer.end + remark.start() if remark else words.end())


def _called_normal(sentence: Sentence, at: int) -> Assertion | None:
    """Absent if the term is called normal, as in "ANA: within normal limits" but not "cough, normal appetite"."""
    hit, text = sentence.hits[at], sentence.text
    for other in sentence.following(at, 3) if hit.means("term") else ():
        if ("direction", "normal") in other.meanings and _LINKED.fullmatch(sentence.gap(hit, other)):
            return None if RUNS_ON.match(text, other.end) and not _TRAILS.match(text, other.end) else "absent"
    return None


def _sign(sentence: Sentence, hit: Hit) -> Assertion | None:
    """The assertion of a sign, as in "Fever (-)" and "+cough -fever". A dash with no plus beside it is a bullet."""
    before = sentence.text[max(hit.start - _LINE_REACH, 0) : hit.start].rpartition("\n")[2]
    after = sentence.text[hit.end : hit.end + _LINE_REACH].partition("\n")[0]
    # In "(-) fever, chills (+) cough" each sign stands before its terms.
    statement = before.rpartition(". ")[2]
    signs = list(_BRACKETED.finditer(statement))
    prefixed = signs and _OPENS_ITEM.search(statement, 0, signs[0].start())
    if prefixed and ":" not in statement[signs[-1].end() :]:
        sign = signs[-1][1]
    elif trailing := _SIGN_AFTER.match(after):
        sign = trailing[trailing.lastindex or 1]
    elif (leading := _SIGN_BEFORE.search(before)) and (leading[1] or _PLUS_ITEM.search(before + "x" + after)):
        sign = leading[1] or leading[2]
    else:
        return None
    return "present" if sign == "+" else "absent"
