"""What a result says, decided once for every report. Only a diagnosed result ever calls anything normal."""

from collections.abc import Iterator
from typing import Literal

from medtrace.domain.evidence import Evidence
from medtrace.domain.inputs import INPUT_WORDS, NO_CONTENT
from medtrace.domain.location import Box, Interval
from medtrace.domain.percent import percent
from medtrace.domain.result import Condition, Result

Presence = Literal["present", "absent", "uncertain"]

MADE_BY_AI = "Produced by artificial intelligence, and not verified by a clinician."
UNCALIBRATED = "This probability is not calibrated: no labelled cases of this kind stand behind it."
ONLY_SOUGHT = "This speaks only of the findings that were looked for. It does not rule out disease."
NOT_NORMAL = "This is not a normal result: the case needs a reader."
OUTCOMES = {"diagnosed": "Answered", "abstained": "No answer", "not_assessed": "Not assessed", "failed": "Failed"}
# A disease is inferred and never seen, so it is never said to be found.
VERDICTS = {
    "finding": {"present": "found", "absent": "not found", "uncertain": "uncertain"},
    "disease": {"present": "suspected", "absent": "unlikely", "uncertain": "uncertain"},
}

_LIKELIHOODS = ((0.9, "Very likely"), (0.7, "Likely"), (0.5, "More likely than not"), (0.0, "Possible"))
_DANGERS = 5
_WORTH_A_LOOK = 0.2  # the probability from which an emergency that was not found is pointed out


def answer_of(result: Result) -> Condition | None:
    return result.conditions[0] if result.status == "diagnosed" and result.conditions else None


def headline(result: Result) -> str:
    return answer.name if (answer := answer_of(result)) else OUTCOMES[result.status]


def presence(result: Result, known: Condition) -> Presence:
    """Without an answer nothing is called absent, since a list of absences reads as a normal study."""
    answered = result.status == "diagnosed"
    if known.verdict == "supported" and (answered or not known.normal):
        return "present"
    return "absent" if known.verdict == "refuted" and answered else "uncertain"


def verdict(result: Result, known: Condition) -> str:
    return VERDICTS[known.kind][presence(result, known)]


def found(result: Result) -> list[Condition]:
    return [known for known in result.conditions if presence(result, known) == "present"]


def is_possible_emergency(result: Result, known: Condition) -> bool:
    return known.condition in result.not_ruled_out and known.probability >= _WORTH_A_LOOK


def notable(result: Result) -> list[Condition]:
    """What a reader should look at: all that was found, asked about or likely, a possible emergency, and the leader."""
    likely = result.calibration.thresholds.support if result.calibration else 1.0
    leader = next((known for known in result.conditions if not known.normal), None) if result.reason else None
    return [
        known
        for known in result.conditions
        if presence(result, known) == "present"
        or (not known.normal and (known.probability >= likely or known.condition in result.asked))
        or is_possible_emergency(result, known)
        or known is leader
    ]


def sightings(result: Result, finding: str) -> list[Evidence]:
    """The entries that best say where a finding is, or would be: the last box, or the stretches that show it."""
    located = [one for one in result.evidence if one.about == finding and one.reading is not None]
    if boxes := [one for one in located if isinstance(one.location, Box) and one.observation]:
        closer = [one for one in located if one.confirms and boxes[-1].id in one.depends_on]
        return (closer or boxes)[-1:]
    return [one for one in located if isinstance(one.location, Interval) and one.observation]


def places(result: Result, known: Condition) -> list[Evidence]:
    """The sightings that an export gives. What was not found is nowhere."""
    return [] if known.normal or presence(result, known) == "absent" else sightings(result, known.condition)


def which_case(result: Result) -> str:
    """For a report that no source file names the patient of."""
    study = result.study.model_dump(include={"patient", "accession", "uid"}) if result.study else {}
    ids = "".join(f", {'study' if name == 'uid' else name} {value}" for name, value in study.items())
    return f"Case {result.id}{ids}."


def side_of(result: Result, finding: str) -> str | None:
    seen = [one.observation for one in result.evidence if one.about == finding and one.reading is not None]
    return next((one.side for one in reversed(seen) if one), None)


def measurements(result: Result) -> list[Evidence]:
    return [
        one
        for one in result.evidence
        if isinstance(one.location, Interval) and one.observation and one.observation.value is not None
    ]


def chance(known: Condition) -> str:
    return percent(known.probability) + ("" if known.calibrated else ", not calibrated")


def confidence_in_words(known: Condition) -> str:
    words = next(words for floor, words in _LIKELIHOODS if known.probability >= floor)
    if not known.calibrated:
        return f"{words}, at {percent(known.probability)}. {UNCALIBRATED}"
    right = min(round(10 * known.probability), 9)
    about = "more than" if known.probability >= 0.95 else "about"
    record = f"on cases like the calibration data, {about} {right} in 10 such answers are right"
    return f"{words}, at {percent(known.probability)}: {record}."


def unread(result: Result) -> list[str]:
    """The kinds of input that the case has, and of which none was assessed. A picture that its header ruled out too."""
    read = {item.modality for item in result.inputs if item.assessed}
    kinds = (
        "image" if item.modality == "other" else item.modality for item in result.inputs if item.reason != NO_CONTENT
    )
    if "volume" in read:
        read.add("image")
    return [INPUT_WORDS[kind] for kind in dict.fromkeys(kinds) if kind not in read and kind in INPUT_WORDS]


def explanation(result: Result) -> Iterator[str]:
    """The sentences that go under the headline."""
    if not (answer := answer_of(result)):
        yield from filter(None, (result.reason, NOT_NORMAL))
        return
    yield confidence_in_words(answer)
    if answer.normal:
        yield ONLY_SOUGHT
    yield from (f"The {kind} was not assessed, and this says nothing of it." for kind in unread(result))


def conclusion(result: Result) -> str:
    others = [f"{one.name} ({chance(one)})" for one in found(result) if one is not answer_of(result)]
    return " ".join(
        [f"{headline(result)}.", *explanation(result), *[f"Also found: {'; '.join(others)}."] * bool(others)]
    )


def next_checks(result: Result) -> Iterator[str]:
    known = {one.condition: one for one in result.conditions}
    for one in (known[name] for name in result.not_ruled_out[:_DANGERS]):
        how = f": {one.settled_by[0]}" if one.settled_by else ""
        yield f"Not ruled out, and an emergency if present: {one.name} ({percent(one.probability)}){how}."
    if (answer := answer_of(result)) and answer.settled_by:
        yield f"To settle it: {'; '.join(answer.settled_by)}."
    elif answer and answer.input:
        yield f"Look at {answer.input} yourself" + (
            ", for findings are missed." if answer.normal else ", where it is marked."
        )
    for step in (step for step in result.next_steps if step.favours):
        yield f"{step.summary}. If present, it favours {' or '.join(known[name].name for name in step.favours)}."


def stages(result: Result) -> Iterator[str]:
    """The answers of a work-up."""
    for stage in (result.encounter and result.encounter.stages) or ():
        for part, labels in stage.answer.items():
            yield f"{part.replace('_', '-').capitalize()}: {'; '.join(labels) or 'no answer'}."
