"""The yes, no or "I don't know" of a free answer, apart from what else it says."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from medtrace.domain.evidence import Assertion
from medtrace.encounters.repertoire import DATA
from medtrace.readers.files import read_yaml

_PAUSE = r"(?=\s*(?:$|[,.;:!\n，。…–—-]|(?:but|and|though|doctor|at all|really|either)\b))"
_CLAUSE = re.compile(r"(?:(?!\bbut\b)[^.!?;,\n。，])+|but", re.IGNORECASE)
_POLARITIES: tuple[Assertion, ...] = ("present", "absent", "historical")
_PLAIN = ("yes", "yeah", "yep", "nope", "not that i know of", "not that i have noticed")  # need no pause after them


@dataclass(frozen=True)
class Answer:
    """`polarity` answers the question, in the words up to `end`, and `amends` the question before it.

    `rest` is the text with these words, and all that is unknown, blanked out. A `normal` result holds nothing else.
    """

    rest: str
    polarity: Assertion | None = None
    end: int = 0
    amends: Assertion | None = None
    corrects: bool = False
    normal: bool = False
    unknown: bool = False


def any_of(phrases: Iterable[str]) -> str:
    words = (re.escape(one).replace("'", "['’]?") for one in sorted(phrases, key=len, reverse=True))
    return rf"(?<![a-z])(?:{'|'.join(words)})(?![a-z'’])"


@cache
def _lists() -> dict[str, list[str]]:
    return read_yaml(DATA / "answers.yaml")


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(any_of(_lists()[name]), re.IGNORECASE)


@cache
def _leading() -> re.Pattern[str]:
    stated = "|".join(f"(?P<{name}>{cue(name).pattern}){_PAUSE}" for name in _POLARITIES)
    loose = f"(?P<plain>{any_of(_PLAIN)})|(?P<qualified>{cue('qualified').pattern})"
    return re.compile(rf"(?:\W|{cue('openers').pattern}){{0,20}}?(?:{stated}|{loose})", re.IGNORECASE)


@cache
def _only_openers() -> re.Pattern[str]:
    return re.compile(rf"(?:\W|{cue('openers').pattern})*+", re.IGNORECASE)


def _polarity(found: re.Match[str]) -> Assertion:
    if found["plain"]:
        return "present" if found["plain"][0] in "yY" else "absent"
    return next((name for name in _POLARITIES if found[name]), "present")


def _blanked(text: str, start: int, end: int) -> str:
    return f"{text[:start]}{' ' * (end - start)}{text[end:]}"


def read_answer(text: str) -> Answer:
    bare = text.strip(" \n.!。")
    if cue("evasive").fullmatch(bare) or not any(map(str.isalnum, bare)):
        return Answer("", unknown=True)
    rest, amends = text, None
    if (back := cue("amendments").search(text)) and (found := _leading().match(text, back.end())):
        rest, amends = _blanked(text, back.start(), found.end()), _polarity(found)
    unknown = [clause for clause in _CLAUSE.finditer(rest) if cue("unknown").search(clause[0])]
    doubted = bool(unknown) and not rest[: unknown[0].start()].strip()
    for clause in unknown:
        rest = _blanked(rest, *clause.span())
    polarity, end = None, 0
    # "Yes. Actually, no" ends as no, and "Yes, but not any more" in the past.
    while found := _leading().match(rest, end + len(rest[end:]) - len(rest[end:].lstrip())):
        turned = polarity is None or cue("corrections").search(found[0]) or _polarity(found) == "historical"
        if doubted and found["qualified"]:
            break
        polarity, end = _polarity(found) if turned else polarity, found.end()
        if found["qualified"]:
            break
        rest = _blanked(rest, *found.span())
        if but := re.compile(r"\W*but\b", re.IGNORECASE).match(rest, end):
            if not ((after := _leading().match(rest, but.end())) and after["historical"]):
                break
            rest = _blanked(rest, *but.span())
    if _only_openers().fullmatch(rest):
        rest = ""
    corrects, normal = bool(cue("corrections").search(text)), bool(cue("normal").fullmatch(bare))
    return Answer("" if normal else rest, polarity, end, amends, corrects, normal, bool(unknown))
