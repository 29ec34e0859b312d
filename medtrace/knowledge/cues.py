"""The shape of context.yaml, wording.yaml and abbreviations.yaml, whose comments explain each list."""

from typing import Literal

from pydantic import RootModel

from medtrace.domain.record import StrictRecord
from medtrace.knowledge.schema import Phrases

SectionKind = Literal[
    "reason", "present", "past", "drugs", "family", "social", "review", "exam", "results", "conclusion", "plan"
]


class Cues(StrictRecord):
    """Words that set the assertion of the terms `before` or `after` which they stand, until one of `ends`."""

    before: Phrases = ()
    next: Phrases = ()
    opening: Phrases = ()
    between: Phrases = ()
    after: Phrases = ()
    after_list: Phrases = ()
    ends: Phrases = ()


class Denials(StrictRecord):
    """The words that decide how far a denial reaches."""

    carriers: Phrases
    pauses: Phrases
    definite: Phrases
    listing: Phrases
    verbal: Phrases
    restarts: Phrases
    affirming: Phrases
    complete: Phrases
    unless_before: Phrases
    remarks: Phrases


class Experiencers(StrictRecord):
    """The words that tell a relative's illness from the patient's own."""

    kinship: Phrases
    no_subject: Phrases
    verbs: Phrases
    timed: Phrases
    having: Phrases
    familiar: Phrases
    patients: Phrases


class SectionRule(StrictRecord):
    """Headings that open a section of one `kind`, and give what stands in it one `cue`.

    Without a kind they head a part of their section. `words` find a heading in capitals that is not listed.
    """

    kind: SectionKind | None = None
    cue: Literal[
        "present", "absent", "family", "possible", "hypothetical", "historical", "problems", "concluded", "unrelated"
    ] = "present"
    headings: Phrases = ()
    words: Phrases = ()


class Sections(StrictRecord):
    """The wording of headings, and of what ends a section without one."""

    rules: tuple[SectionRule, ...]
    systems: Phrases
    bare: Phrases
    resumes: Phrases
    vital_signs: Phrases


class Sense(StrictRecord):
    """What an abbreviation `means` where one of the cues holds, or anywhere if there are none."""

    means: str | None
    before: Phrases = ()
    after: Phrases = ()
    near: Phrases = ()
    in_note: Phrases = ()


class Abbreviations(RootModel[dict[str, tuple[Sense, ...]]]):
    """The senses of each abbreviation, by its spellings. abbreviations.yaml explains them."""


class Wording(StrictRecord):
    """How a phrase may be varied and still be found. wording.yaml explains each list."""

    fillers: Phrases
    light: Phrases
    unstemmed: Phrases
    lettered: Phrases
    separators: Phrases
    prepositions: Phrases
    links: Phrases
    openers: Phrases
    negatives: Phrases
    denying: Phrases
    same: tuple[Phrases, ...]
    pairs: dict[str, str]
    decisive: Phrases
    bland: Phrases
    everyday: Phrases
    literal: Phrases
    reversing: Phrases
    correct: Phrases
    opposed_prefixes: tuple[Phrases, ...]
    qualifiers: Phrases
    opposites: tuple[tuple[str, str], ...]
    narrower: dict[str, Phrases]
    about_a_disease: Phrases
    never_in_names: Phrases
    complications: Phrases


class Durations(StrictRecord):
    """The wording of how long a complaint has lasted."""

    days: dict[str, float]
    numbers: dict[str, float]
    since: dict[str, float]
    before: Phrases
    after: Phrases
    onset: Phrases


class Visits(StrictRecord):
    """The words of the labels that open the entries of a note of several visits."""

    copied: Phrases
    past: Phrases
    other_dates: Phrases
    present: Phrases
    day: Phrases


class Dating(StrictRecord):
    """The wording of a time in the past, and of what keeps it from a term."""

    past: Phrases
    ongoing: Phrases
    parting: Phrases
    narrating: Phrases
    continuing: Phrases
    begun: Phrases
    under_way: Phrases
    listing: Phrases
    then: Phrases
    recent: Phrases
    over: Phrases
    admitted: Phrases
    new_event: Phrases


class Overdoses(StrictRecord):
    """The wording of an overdose that is told by a count."""

    verbs: Phrases
    between: Phrases
    at_least: int
    many: Phrases
    forms: Phrases


class Context(StrictRecord):
    """The wording of assertion, side and direction in notes."""

    absent: Cues
    family: Cues
    possible: Cues
    hypothetical: Cues
    historical: Cues
    problems: Cues
    concluded: Cues
    unrelated: Cues
    sections: Sections
    reporting: Phrases
    ends: Phrases
    inert: Phrases
    denials: Denials
    experiencers: Experiencers
    answers: dict[Literal["present", "absent"], Phrases]
    unanswered: Phrases
    sides: dict[Literal["left", "right", "bilateral"], Phrases]
    directions: dict[Literal["high", "low", "normal"], Phrases]
    specimens: dict[str, Phrases]
    durations: Durations
    overdoses: Overdoses
    dating: Dating
    visits: Visits
