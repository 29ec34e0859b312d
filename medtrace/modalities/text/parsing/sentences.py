"""A note's phrases, grouped by the sentence that they stand in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from medtrace.knowledge.cues import Context
from medtrace.modalities.text.parsing.dating import PastTimes
from medtrace.modalities.text.parsing.layout import list_below, statement_start
from medtrace.modalities.text.parsing.lexicon import Hit
from medtrace.modalities.text.parsing.phrases import Meaning
from medtrace.modalities.text.parsing.sections import NoteSections, Section

ANSWER_GAP = re.compile(r"[ \t]*(?:[:=?]|[-–]\s)[ \t:]*")
RUNS_ON = re.compile(r" [a-z]")
OVERLAPS = 5  # phrases that may share words with one
CUE_SCOPE = 40  # phrases between a cue and a term that follows it

_QUESTION_ANSWERED = re.compile(r"[^.?:\n]{0,200}\?[\s:\-]*(?:(?:A|Answer|Patient):\s*)?(\w+)")
_LISTED = ("family", "absent", "hypothetical", "possible", "problems")  # cues that may open a list on the lines below


@dataclass(frozen=True)
class Sentence:
    """The hits of one sentence, which starts at character `opening`."""

    text: str
    hits: Sequence[Hit]
    section: Section
    context: Context
    past: PastTimes
    opening: int

    @cached_property
    def meanings(self) -> frozenset[Meaning]:
        """All that its hits mean. Most sentences hold no cue, and need not be searched for one."""
        return frozenset(meaning for hit in self.hits for meaning in hit.meanings)

    def gap(self, first: Hit, second: Hit) -> str:
        """The text between two hits."""
        return self.text[first.end : second.start]

    def following(self, at: int, count: int) -> list[Hit]:
        """The next phrases that lie wholly after `hits[at]`."""
        near = self.hits[at + 1 : at + count + OVERLAPS]
        return [other for other in near if other.first >= self.hits[at].last][:count]

    def earlier(self, at: int, count: int = CUE_SCOPE) -> Sequence[Hit]:
        """The phrases before `hits[at]`, some of which may share its words."""
        return self.hits[max(at - count, 0) : at]


def _open_cue(group: Sequence[Hit]) -> str | None:
    """The cue whose scope is still open after these hits, as in "Come back for any of the following:"."""
    for hit in reversed(group):
        if cue := next((cue for cue in _LISTED if ("before", cue) in hit.meanings), None):
            return cue
        if hit.is_concept or ("ends", "all") in hit.meanings:
            break
    return None


def split_sentences(text: str, hits: Sequence[Hit], context: Context) -> Iterator[Sentence]:
    """Group the hits by sentence. A template's answer stays with its question, and a list has the cue that opens it."""
    sections, past = NoteSections(text, hits, context.sections), PastTimes(text, context.dating)
    hits = [
        hit
        for hit in hits
        if hit.is_concept or hit.means("kind") or hit.means("specimen") or not sections.is_heading(hit)
    ]
    group: list[Hit] = []
    listed, list_end = "", 0
    for hit, following in zip(hits, [*hits[1:], None], strict=False):
        group.append(hit)
        section = sections.at(hit.start)
        answered = following and following.means("answer") and ANSWER_GAP.fullmatch(text, hit.end, following.start)
        goes_on = (
            following and following.statement == hit.statement and sections.at(following.start).kind == section.kind
        )
        if goes_on or answered:
            continue
        # "Have you had a fever or chills? No" denies all that was asked.
        asked = _QUESTION_ANSWERED.match(text, group[0].end)
        if asked and asked[1].lower() in context.answers["absent"] and not RUNS_ON.match(text, asked.end()):
            section = section._replace(cue="absent")
        elif hit.start < list_end:
            section = section._replace(cue=listed)
        if (end := list_below(text, hit.end)) and (cue := _open_cue(group)):
            listed, list_end = cue, end
        yield Sentence(text, group, section, context, past, statement_start(text, group[0].start))
        group = []
