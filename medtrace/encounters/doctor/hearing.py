"""An answer to observations, each with its place in the conversation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from medtrace.domain.case import MAX_AGE, Sex
from medtrace.domain.evidence import Assertion, Observation
from medtrace.encounters.answers import Answer, cue, read_answer
from medtrace.encounters.chinese import chinese_reader, is_chinese
from medtrace.encounters.doctor.visit import Exchange
from medtrace.encounters.repertoire import Action, Repertoire, repertoire_of
from medtrace.readers.demographics import stated_patient
from medtrace.readers.files import Header
from medtrace.tools.base import Resources
from medtrace.tools.parsing.mention import Mention
from medtrace.tools.parsing.reading import Passage

GREETING = "greeting"
STORY = "story"
_LABEL = 80  # characters
_OWN_AGE = re.compile(
    r"(?:\bI ?['’]?a?m|\baged?|^\W*|[,.]) ?(?:an? )?(\d{1,3})(?:(?: years?| yrs?)(?: old)?)?"
    r"(?= *(?:$|[,.;]|and\b|(?:fe)?male|(?:wo)?man|[mf]\b))",
    re.IGNORECASE,
)
_OWN_SEX = re.compile(r"\b(?:(female|woman|girl|f)|male|man|boy|(?<!['’])m)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Heard:
    """`prose` is the part of the answer to compare with the profiles, and `affirms` whether that reports anything.

    `days` is how long the illness has lasted.
    """

    answer: Answer
    mentions: Sequence[Mention] = ()
    passages: Sequence[Passage] = ()
    patient: Header = field(default_factory=Header)
    prose: str = ""
    days: float | None = None
    unitless: Sequence[str] = ()
    affirms: bool = False


def _introduced(text: str) -> Header:
    """As people answer "your age and sex": "I'm 54, male"."""
    stated, age, sex = stated_patient(text), _OWN_AGE.search(text), _OWN_SEX.search(text[:80])
    own_age = float(age[1]) if age and int(age[1]) <= MAX_AGE else None
    own_sex: Sex | None = None if not sex else "F" if sex[1] else "M"
    return Header(age=own_age if stated.age is None else stated.age, sex=stated.sex or own_sex)


class Hearing:
    """It remembers the last question, which the next answer may go back to."""

    def __init__(self, resources: Resources) -> None:
        self._resources, self._knowledge = resources, resources.knowledge
        self._repertoire = repertoire_of(resources.knowledge)
        self._last: str | None = None

    def __call__(self, exchange: Exchange, age: float | None, sex: Sex | None) -> Heard:
        action, at = exchange.action, exchange.start
        spoken = action.kind == "question"
        answer = read_answer(exchange.text)
        if not spoken and not answer.normal and not (answer.unknown and not answer.rest.strip(" \n.,!?")):
            answer = Answer(exchange.text)
        heard = self._read(exchange, answer, age, sex) if any(map(str.isalnum, answer.rest)) else Heard(answer)
        mentions = [self._as_guessed(one, exchange.text) if spoken else one for one in heard.mentions]
        mentions = [replace(one, start=at + one.start, end=at + one.end) for one in mentions]
        if answer.amends and self._last:
            mentions.insert(0, _mention(self._last, answer.amends, at, at + len(exchange.text)))
        if action.closed:
            mentions = list(self._answered(exchange, answer, mentions))
        if spoken:
            self._last = action.terms[0] if action.closed else None
        return replace(heard, mentions=mentions)

    def _read(self, exchange: Exchange, answer: Answer, age: float | None, sex: Sex | None) -> Heard:
        text, parser, action = answer.rest, self._resources.notes.parser, exchange.action
        if is_chinese(text):
            mentions = chinese_reader(self._knowledge).read(text, parser, age, sex)
            return Heard(answer, mentions)
        patient = (
            _introduced(text) if action.id == GREETING else stated_patient(text) if action.kind == "told" else Header()
        )
        parse = parser.read(text, patient.age if age is None else age, sex or patient.sex)
        plain = _without_headings(text, action, self._repertoire) if action.kind in ("examination", "test") else text
        own = {stem for _, stem in self._knowledge.stems.in_text(cue("tasks").sub(" ", plain))} - self._echo(action)
        passages = [
            Passage(exchange.note, exchange.start + start, exchange.start + end, kept)
            for start, end, words in parse.unread
            if (kept := tuple(word for word in words if word[1] in own))
            and not cue("guesses").search(_sentence_before(text, end))
        ]
        lasted = parser.durations(f"It began for {text}") if action.id == STORY else []
        unitless = [text[start:end] for start, end in parse.unitless]
        prose = "" if cue("guesses").search(text) and action.kind == "question" else plain
        affirms = any(one.observation.assertion != "absent" for one in parse.mentions)
        days = lasted[0].days if lasted else None
        return Heard(answer, parse.mentions, passages, patient, prose, days, unitless, affirms)

    def _echo(self, action: Action) -> frozenset[str]:
        """A result repeats its test's name. If that counted, ordering a test would raise the diseases it is for."""
        procedure = self._repertoire.procedures.get(action.id)
        return self._repertoire.stems(procedure.name) if procedure else frozenset()

    def _as_guessed(self, mention: Mention, text: str) -> Mention:
        """A patient concludes nothing, and an illness that is guessed at or heard of is not one that they have."""
        seen = mention.observation
        if seen.name in self._knowledge.illnesses and cue("guesses").search(_sentence_before(text, mention.start)):
            ill = self._knowledge.terms[seen.name].kind == "history"
            seen = seen.model_copy(update={"assertion": "possible"}) if ill else seen
        return replace(mention, observation=seen, concluded=False)

    def _answered(self, exchange: Exchange, answer: Answer, mentions: Sequence[Mention]) -> Iterator[Mention]:
        """A yes or no is placed with its question. Where the answer names the term too, its own words decide."""
        (term,) = exchange.action.terms
        own = [one for one in mentions if one.observation.name == term and one.observation.assertion != "family"]
        if answer.polarity and not own:
            yield _mention(term, answer.polarity, exchange.asked_at, exchange.start + answer.end)
        yield from mentions


def _without_headings(text: str, action: Action, repertoire: Repertoire) -> str:
    """They say where was looked, and not what was found. Before a test's value, a label may name what was measured."""

    def kept(line: str) -> str:
        label, colon, value = line.partition(":")
        heads = not value.strip() or action.kind == "examination" or repertoire.named(label)
        return value if colon and len(label) <= _LABEL and heads else line

    return "\n".join(map(kept, text.splitlines()))


def _sentence_before(text: str, end: int) -> str:
    return text[max(text.rfind(mark, 0, end) for mark in ".!?\n") + 1 : end]


def _mention(term: str, assertion: Assertion, start: int, end: int) -> Mention:
    return Mention(Observation(name=term, assertion=assertion), start, end)
