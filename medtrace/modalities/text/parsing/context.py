"""The assertion and side of each mention. As in ConText, they follow from its section and the scopes of cues."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from medtrace.domain.evidence import Assertion, Side
from medtrace.knowledge.cues import Context
from medtrace.modalities.text.parsing.dating import PastTimes
from medtrace.modalities.text.parsing.layout import statement_start
from medtrace.modalities.text.parsing.lexicon import COMPLAINTS, Hit
from medtrace.modalities.text.parsing.sections import NoteSections, Section

# In order of precedence: "no family history of asthma" says nothing of the patient's own.
_CUED: tuple[Assertion, ...] = ("family", "absent", "possible", "historical")
_SIGN_AFTER = re.compile(r" ?[(\[]([-+])[)\]]|(?:: ?| )([-+])(?:ve\b|(?= ?(?:[/,;]|\r?\Z)))")
_SIGN_BEFORE = re.compile(r"[(\[]([-+])[)\]] ?\Z|[\w:,][ ,]+([-+])\Z")
_PLUS_ITEM = re.compile(r"(?<!\w)\+[A-Za-z]")
_CURRENT = re.compile(r"[^,.;\n]{0,40}\bfor (?:the (?:past|last) )?\w+ (?:hour|day|week|month)", re.IGNORECASE)
_ANSWER_GAP = re.compile(r"[ \t]*(?:[:=?]|[-–]\s)[ \t:]*")
_BARE_NO = re.compile(r"no(?:[;,\r\n]|\.(?! ?\d)|\Z)", re.IGNORECASE)
_QUESTION_ANSWERED = re.compile(r"[^.?:\n]{0,200}\?[\s:\-]*(?:(?:A|Answer|Patient):\s*)?(\w+)")
_RUNS_ON = re.compile(r" [a-z]")
_PERIOD = re.compile(r" (?:[\w-]+ ){0,2}(?:hour|day|week|month|year)s?\b", re.IGNORECASE)
_WITH = re.compile(r"\b(?:with|and)\s+\Z", re.IGNORECASE)  # "an infarct with negative T waves"
_WORDS_ONLY = re.compile(r"[ \t]+(?:(?!but\b|and\b)[\w-]+[ \t]+){0,5}", re.IGNORECASE)
_COMMA, _CLAUSE_END = re.compile(r"[,)]"), re.compile(r"[,)]|\band\b")
_CLAUSE_CLOSES = re.compile(r"[).,;\r\n]|\Z")
_REACTION = re.compile(r" ?[(:-] ?")
_QUERIED = re.compile(r"(?<![\w)?])\? ?\Z")  # "?pneumonia"
_LINKED = re.compile(r"(?:[ \t:=(-]|\b(?:is|are|was|were|levels?|test|testing|results?|titers?)\b)+", re.IGNORECASE)
_TRAILS = re.compile(r" (?:and|but|at|on|in|for|bilaterally|throughout)\b")
_CLAUSE_WITH_NUMBER = re.compile(r"[^,.;\n]{0,40}\d")
_SIDE_LETTER = re.compile(r"(?<![\d/])(?<!\d )[LR](?=[ -][A-Za-z])")  # "L calf", but not "2 L oxygen" or "R 5/5"
_BACKWARD_SCOPE = 4  # words between a term and a cue that follows it
_OVERLAPS = 5  # phrases that may share words with one
_SIDE_REACH = 5
CUE_SCOPE = 40  # phrases between a cue and a term that follows it
_LIST_REACH = 200  # characters
_NOT_AFFIRMED = {"absent", "family", "possible", "hypothetical"}


@dataclass(frozen=True)
class Sentence:
    """The hits of one sentence, which starts at `opening`."""

    text: str
    hits: Sequence[Hit]
    section: Section
    restarts: Sequence[str]
    past: PastTimes
    opening: int

    def gap(self, first: Hit, second: Hit) -> str:
        """The text between two hits."""
        return self.text[first.end : second.start]

    def assertion(self, at: int) -> Assertion | None:
        """The assertion of `hits[at]`; None for a denial that is about relatives."""
        if ("inside", "") in self.hits[at].meanings:
            cues = {"absent", self.section.cue}
        elif answer := self._answer(at) or self._sign(self.hits[at]) or self._called_normal(at):
            cues = {answer, self.section.cue}
        else:
            cues = {self.section.cue, *(cue for cue in _CUED if self._in_scope(at, cue))}
        if self.is_hypothetical(at):
            cues.add("possible")
        if self._is_dated(at) or self._is_listed_problem(at):
            cues.add("historical")
        if _QUERIED.search(self.text, max(self.hits[at].start - 3, 0), self.hits[at].start):
            cues.add("possible")
        if {"family", "absent"} <= cues:
            return None
        return next((cue for cue in _CUED if cue in cues), "present")

    def _is_dated(self, at: int) -> bool:
        """Whether a past time is named in its clause, or opens the statement."""
        hit = self.hits[at]
        if "history" in hit.means("kind") and not hit.means("measurement") and self.past.dates_name(hit.end):
            return True
        if time := self.past.follows(hit.start, hit.end, bool(hit.means("measurement"))):
            # In "chest pain and an infarct in 2019" the year is the illness's alone.
            later = (other for other in self.hits[at + 1 : at + CUE_SCOPE] if hit.end <= other.start < time)
            if not (hit.is_complaint and any("history" in other.means("kind") for other in later)):
                return True
        if not (span := self.past.precedes(hit.start, self.opening)):
            return False
        earlier = self.hits[max(at - CUE_SCOPE, 0) : at]
        opens = not any(other.start < span[0] and other.is_concept for other in earlier)
        ended = any(other.start >= span[1] and {"all", "historical"} & {*other.means("ends")} for other in earlier)
        values = bool(hit.means("measurement") and any(other.means("measurement") for other in earlier[-3:]))
        return not ended and (opens or not (_COMMA if values else _CLAUSE_END).search(self.text, span[1], hit.start))

    def _is_listed_problem(self, at: int) -> bool:
        """Whether it is an old illness, as under "Problems" or "History". A complaint there may well be today's."""
        hit = self.hits[at]
        if "history" not in hit.means("kind") or hit.means("measurement"):
            return False
        # "Penicillin - anaphylaxis" and "nut allergy (anaphylaxis)" say what once happened.
        for cause in self.hits[max(at - _OVERLAPS, 0) : at]:
            allergen = "drug" in cause.means("kind") or self.text[cause.start : cause.end].lower().endswith("allergy")
            if allergen and _REACTION.fullmatch(self.gap(cause, hit)) and _CLAUSE_CLOSES.match(self.text, hit.end):
                return True
        return self.section.cue == "problems" or self._in_forward_scope(at, "problems")

    def is_hypothetical(self, at: int) -> bool:
        """Whether `hits[at]` is only advice, a risk or a target, as after "return if" or under "Safety net"."""
        return self.section.cue == "hypothetical" or self._in_scope(at, "hypothetical")

    def affirmed_until(self) -> int:
        """The character from which a denial, a doubt or a relative may govern the statement's words."""
        denied_later = self.hits[-1].means("answer") == ["absent"] or any(
            "absent" in (*hit.means("after"), *hit.means("after_list")) or hit.means("direction") == ["normal"]
            for hit in self.hits
        )
        if denied_later or self.section.cue in _NOT_AFFIRMED:
            return 0
        return next((hit.start for hit in self.hits if _NOT_AFFIRMED.intersection(hit.means("before"))), len(self.text))

    def concludes(self, at: int) -> bool:
        """Whether `hits[at]` is given as a conclusion, as after "consistent with" or under "Impression"."""
        return self.section.cue == "concluded" or self._in_forward_scope(at, "concluded")

    def is_unrelated(self, at: int) -> bool:
        """Whether `hits[at]` is only a topic, as after "vaccinated against" or under "Allergies"."""
        following, last = self._following(at, 1), self.hits[at].last
        labelled = any("unrelated" in other.means("after") and other.first == last for other in following)
        return labelled or self.section.cue == "unrelated" or self._in_forward_scope(at, "unrelated")

    def _following(self, at: int, count: int) -> list[Hit]:
        """The next phrases that lie wholly after this one."""
        near = self.hits[at + 1 : at + count + _OVERLAPS]
        return [other for other in near if other.first >= self.hits[at].last][:count]

    def _answer(self, at: int) -> Assertion | None:
        """A template's answer, as in "Fever: no". In "Fever: no rigors" the word belongs to the next term."""
        hit, following = self.hits[at], self._following(at, 4)
        if not (following and following[0].means("answer")):
            return None
        # In "seizures no; fainting no." nothing parts the answer from its question, and nothing follows it.
        bare = self.gap(hit, following[0]) == " " and _BARE_NO.match(self.text, following[0].start)
        if not (bare or _ANSWER_GAP.fullmatch(self.gap(hit, following[0]))):
            return None
        near = self.hits[max(at - _OVERLAPS, 0) : at + _OVERLAPS]
        if any(other.first < following[0].first < other.last - 1 for other in near):
            return None  # the word is inside a phrase, as in "Cough: no sputum"
        governed = next((other for other in following[1:] if other.is_concept), None)
        # In "Fever: no Cough: yes" the next term opens a field of its own.
        if (
            governed
            and _WORDS_ONLY.fullmatch(self.gap(following[0], governed))
            and not self.text.startswith(":", governed.end)
            and "absent" in following[0].means("before")
        ):
            return "present"
        return cast(Assertion, following[0].means("answer")[0])

    def _answers_a_term(self, at: int) -> bool:
        """Whether a "no" is spent on a term, as in "Fever: no". That of "Impression: no ..." is a cue."""
        hits, earlier = self.hits, range(max(at - _OVERLAPS, 0), at)
        adjacent = (term for term in earlier if hits[term].means("term") and hits[term].last + 1 >= hits[at].first)
        return any(self._answer(term) == "absent" for term in adjacent)

    def _called_normal(self, at: int) -> Assertion | None:
        """Absent if the term is called normal, as in "ANA: within normal limits" but not "cough, normal appetite"."""
        hit = self.hits[at]
        for other in self._following(at, 3) if hit.means("term") else ():
            if other.means("direction") == ["normal"] and _LINKED.fullmatch(self.gap(hit, other)):
                runs_on = _RUNS_ON.match(self.text, other.end) and not _TRAILS.match(self.text, other.end)
                return None if runs_on else "absent"
        return None

    def _sign(self, hit: Hit) -> Assertion | None:
        """The assertion of a sign, as in "Fever (-)" and "+cough -fever". A dash with no plus beside it is a bullet."""
        before = self.text[max(hit.start - _LIST_REACH, 0) : hit.start].rpartition("\n")[2]
        after = self.text[hit.end : hit.end + _LIST_REACH].partition("\n")[0]
        leading = _SIGN_BEFORE.search(before)
        # In "(-) fever (+) cough" each sign stands before its term.
        prefixed = self.text[max(self.hits[0].start - 4, 0) : self.hits[0].start].rstrip().endswith(("(-)", "(+)"))
        if (trailing := _SIGN_AFTER.match(after)) and not prefixed:
            sign = trailing[1] or trailing[2]
        elif leading and (leading[1] or _PLUS_ITEM.search(before + "x" + after)):
            sign = leading[1] or leading[2]
        else:
            return None
        return "absent" if sign == "-" else "present"

    def _in_scope(self, at: int, cue: str) -> bool:
        return self._in_forward_scope(at, cue) or self._in_backward_scope(at, cue) or self._ends_list(at, cue)

    def _ends_list(self, at: int, cue: str) -> bool:
        """Whether a cue closes the list that `hits[at]` is in, as in "Fever, chills and cough were denied"."""
        for other in self.hits[at + 1 : at + CUE_SCOPE]:
            if cue in other.means("after_list"):
                return True
            if {cue, "all"} & {*other.means("ends")}:
                return False
        return False

    def _in_forward_scope(self, at: int, cue: str) -> bool:
        hit = self.hits[at]
        if cue == "historical" and hit.is_complaint and _CURRENT.match(self.text, hit.end):
            return False
        for before in range(at - 1, max(at - CUE_SCOPE, -1), -1):
            other = self.hits[before]
            if other.first >= hit.first:
                continue
            if cue in other.means("before") and not self._answers_a_term(before):
                return cue != "absent" or not self._restarts(other, hit)
            # In "history of asthma and wheeze for a week", the past ends with the list of illnesses.
            if cue == "historical" and hit.is_complaint and {*other.means("kind")} - COMPLAINTS:
                return False
            # "Has not had", "no fever was": a verb ends a cue's scope only once the cue has met a term.
            if "all" in other.means("ends") or (cue in other.means("ends") and not self._follows_cue(before, cue)):
                return False
        return False

    def _restarts(self, cue: Hit, hit: Hit) -> bool:
        """Whether a new statement has begun since a denial: "No fever, cough for 3 days" is not a list."""
        between = self.gap(cue, hit)
        if ":" in between.lstrip(": ") + self.text[hit.start : hit.end]:
            return True
        clause = (between.rpartition(",")[2] + self.text[hit.start : hit.end + _LIST_REACH]).lower()
        if "," not in between or re.match(r"[^.;\n]*\bn?or\b", clause):
            return False
        return clause.split()[0] in self.restarts or bool(_CLAUSE_WITH_NUMBER.match(self.text, hit.end))

    def _follows_cue(self, at: int, cue: str) -> bool:
        if not at or cue != "absent":
            return False
        return cue in self.hits[at - 1].means("before") and self.hits[at].first - self.hits[at - 1].last <= 1

    def _in_backward_scope(self, at: int, cue: str) -> bool:
        hit = self.hits[at]
        later = self._following(at, _BACKWARD_SCOPE + 2)
        for after, other in enumerate(later):
            if other.first - hit.last > _BACKWARD_SCOPE or "," in self.gap(hit, other) or "all" in other.means("ends"):
                return False
            if cue in other.means("after") and not _WITH.search(self.gap(hit, other)):
                # "Absent" in "cough and absent fever" opens the next phrase.
                following = later[after + 1 : after + 2]
                if cue == "possible" and _RUNS_ON.match(self.text, other.end) and other.last - other.first == 1:
                    return False  # "a mass, with possible invasion"
                if cue == "historical" and _PERIOD.match(self.text, other.end):
                    return False  # "in the past month"
                if cue == "hypothetical":
                    return True
                return not (following and following[0].first == other.last and following[0].means("term"))
            if other.means("measurement") or (other.means("term") and cue != "absent"):
                return False
        return False

    def side(self, at: int) -> Side | None:
        """The side named inside the phrase, just before it, or just after it if no other term claims that word."""
        hit = self.hits[at]
        sides = set(re.findall(r"\b(left|right|bilateral)\b", self.text[hit.start : hit.end].lower()))
        for step in (-1, 1):
            position = at + step
            while not sides and 0 <= position < len(self.hits):
                other = self.hits[position]
                first, second = (other, hit) if step < 0 else (hit, other)
                parted = re.search(r",|\b(and|or|with)\b", self.gap(first, second), re.IGNORECASE)
                if parted or other.means("term") or second.first - first.last > _SIDE_REACH:
                    break
                sides = self._sides(other)
                # "Left and right effusions"
                pair = self.hits[position + step : position + step + 1] if position + step >= 0 else []
                if sides and pair and abs(pair[0].first - other.first) <= 2:
                    sides |= self._sides(pair[0])
                position += step
        return cast(Side, sides.pop()) if len(sides) == 1 else "bilateral" if sides else None

    def _sides(self, hit: Hit) -> set[str]:
        lettered = hit.end - hit.start == 1
        return set() if lettered and not _SIDE_LETTER.match(self.text, hit.start) else set(hit.means("side"))


def split_sentences(text: str, hits: Sequence[Hit], context: Context) -> Iterator[Sentence]:
    """Group the hits by sentence. A template's answer stays with its question."""
    sections, past = NoteSections(text, hits, context.sections), PastTimes(text, context.dating)
    hits = [hit for hit in hits if hit.is_concept or hit.means("specimen") or not sections.is_heading(hit)]
    group: list[Hit] = []
    for hit, following in zip(hits, [*hits[1:], None], strict=False):
        group.append(hit)
        section = sections.at(hit.start)
        answered = following and following.means("answer") and _ANSWER_GAP.fullmatch(text, hit.end, following.start)
        goes_on = (
            following and following.statement == hit.statement and sections.at(following.start).kind == section.kind
        )
        if not (goes_on or answered):
            # "Have you had a fever or chills? No" denies all that was asked.
            asked = _QUESTION_ANSWERED.match(text, group[0].end)
            denied = asked and asked[1].lower() in context.answers["absent"] and not _RUNS_ON.match(text, asked.end())
            section = section._replace(cue="absent") if denied else section
            yield Sentence(text, group, section, context.restarts, past, statement_start(text, group[0].start))
            group = []
