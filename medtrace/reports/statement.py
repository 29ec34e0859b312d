"""What a result says, decided once for every report. Only a diagnosed result ever calls anything normal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from medtrace.domain.alerts import Alert, Priority
from medtrace.domain.evidence import Evidence
from medtrace.domain.families import Families
from medtrace.domain.inputs import NO_CONTENT
from medtrace.domain.location import Box, Interval
from medtrace.domain.priority import is_incomplete
from medtrace.domain.problems import Problem, ProblemRole
from medtrace.domain.result import Condition, Result
from medtrace.domain.wording import percent
from medtrace.registry import modalities, noun_of
from medtrace.reports.forms import kin
from medtrace.reports.wording import entry_for, place, stretch

Presence = Literal["present", "absent", "uncertain"]

MADE_BY_AI = "Produced by artificial intelligence, and not verified by a clinician."
UNCALIBRATED = "This probability is not calibrated: no labelled cases of this kind stand behind it."
ONLY_SOUGHT = "This speaks only of the findings that were looked for. It does not rule out disease."
NOTHING_ACUTE = "Nothing that was read points to an acute illness. This does not rule out disease."
AS_PRINCIPAL = " as the principal diagnosis"
STILL_AN_EMERGENCY = "This answer does not explain the alerts away: the case is an emergency whatever the diagnosis."
NOT_NORMAL = "This is not a normal result: the case needs a reader."
OUTCOMES = {
    "diagnosed": "Answered",
    "partly_assessed": "Not fully assessed",
    "abstained": "No answer",
    "not_assessed": "Not assessed",
    "failed": "Failed",
}
# A disease is inferred and never seen, so it is never said to be found.
VERDICTS = {
    "finding": {"present": "found", "absent": "not found", "uncertain": "uncertain"},
    "disease": {"present": "suspected", "absent": "unlikely", "uncertain": "uncertain"},
}
WELL = "likely"  # no one is suspected of being well
ROLES: dict[ProblemRole, str] = {"principal": "principal", "active": "active problem", "chronic": "chronic problem"}
PRIORITIES: dict[Priority, str] = {
    "emergency": "Emergency",
    "urgent": "Urgent",
    "needs_reader": "Needs a reader",
    "routine": "Routine",
}
MEANINGS = {
    "emergency": "Needs attention within minutes.",
    "urgent": "Needs attention the same day.",
    "routine": "No alert was raised, which does not rule out danger.",
    "unanswered": "There is no answer.",
    "conflict": "The evidence conflicts.",
}
BEFORE_ALERTS = "This result is older than the alert rules, and was not held against them."
WORTH_A_LOOK = 0.2  # the probability from which an emergency that was not found is pointed out

_LIKELIHOODS = ((0.9, "Very likely"), (0.7, "Likely"), (0.5, "More likely than not"), (0.0, "Possible"))
_DANGERS = 5
_NAMED = 3  # inputs that were not assessed
_QUOTED = 10  # places that were not understood


def _some(items: Sequence[str], most: int, separator: str = ", ") -> str:
    return separator.join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")


def not_assessed(result: Result) -> list[str]:
    """The names of the inputs that hold something, and that the result says nothing of."""
    left = [item.name for item in result.inputs if not item.assessed and item.reason != NO_CONTENT]
    return left if is_incomplete(result) else []


def gaps(result: Result) -> list[str]:
    """What the priority does not take into account, whatever evidence is struck out."""
    if not result.conditions:
        return []
    inputs = {
        "Not assessed": not_assessed(result),
        "Not held against the alert rules": [item.name for item in result.inputs if item.screened is False],
    }
    sentences = [f"{words}: {_some(named, _NAMED)}." for words, named in inputs.items() if named]
    return sentences + [BEFORE_ALERTS] * (result.triggers is None)


def meaning(result: Result) -> str:
    """What the result's priority asks of a reader, or why one is needed."""
    doubts = {"unanswered": result.status != "diagnosed", "conflict": bool(result.conflicts)}
    keys = [key for key, holds in doubts.items() if holds] if result.priority == "needs_reader" else [result.priority]
    return " ".join([*(MEANINGS[key] for key in keys), *gaps(result)])


def priority_in_words(result: Result) -> str:
    """The priority and its meaning, as sentences."""
    return f"Priority: {PRIORITIES[result.priority]}. {meaning(result)}".rstrip()


def alert_in_words(alert: Alert) -> str:
    """An alert's name, priority and summary, on one line."""
    return f"{alert.name} ({alert.priority}): {alert.summary}"


def grounds(result: Result, citing: Alert | Problem) -> list[tuple[Evidence, str]]:
    """The entries that an alert or a problem cites, in its order, each with its id, what it says and where."""
    ledger = {entry.id: entry for entry in result.evidence if entry.id in citing.evidence}
    cited, condition = filter(None, map(ledger.get, citing.evidence)), citing.condition or ""
    return [(entry, "{}: {} [{}]".format(entry.id, *entry_for(result, entry, condition))) for entry in cited]


def danger(result: Result) -> list[str]:
    """The sentences that open a report: its priority, then each alert."""
    return [priority_in_words(result), *(f"Alert: {alert_in_words(alert)}" for alert in result.alerts)]


def conflicts(result: Result) -> list[str]:
    """A sentence on each conflict between pieces of evidence."""
    return [f"Conflict: {check.detail}." for check in result.conflicts]


def tally(counts: Mapping[str, int]) -> str:
    """How many cases have each priority, the highest first."""
    return " · ".join(f"{words}: {counts.get(priority, 0):,}" for priority, words in PRIORITIES.items())


def not_understood(result: Result) -> list[str]:
    """A sentence on `Result.unread`, or none if that is empty."""
    places = [f"{place(unread)} ({unread.reason})" for unread in result.unread]
    return [f"Not understood, and so not weighed: {_some(places, _QUOTED, '; ')}."] * bool(places)


def answer_of(result: Result) -> Condition | None:
    """The condition that heads a report. A normal result never does beside an alert or an input that was left out."""
    if result.status != "diagnosed" or not result.conditions:
        return None
    first = result.conditions[0]
    return None if first.reassures and (result.alerts or not_assessed(result)) else first


def outcome(result: Result) -> str:
    """A key of `OUTCOMES`: the status, unless the answer is a normal result that speaks for only part of the case."""
    return "partly_assessed" if result.status == "diagnosed" and not answer_of(result) else result.status


def headline(result: Result) -> str:
    """The name of the answer, or the words for having none."""
    return answer.name if (answer := answer_of(result)) else OUTCOMES[outcome(result)]


def kind_of_answer(answer: Condition) -> str:
    """The words that introduce an answer."""
    return f"Finding in {answer.input}" if answer.input else "Assessment" if answer.well else "Diagnosis"


def names(result: Result) -> dict[str, str]:
    """Each condition's name. A finding that has a disease's name, as a pneumothorax does, says where it is."""
    diseases = {condition.name for condition in result.conditions if condition.kind == "disease"}
    nouns = {item.name: noun_of(item.modality) for item in result.inputs if item.modality in modalities()}
    named = {condition.condition: condition.name for condition in result.conditions}
    for finding in result.conditions:
        if finding.input and finding.name in diseases:
            named[finding.condition] += f" on the {nouns.get(finding.input, finding.input)}"
    return named


def by_input(result: Result) -> dict[str, list[Condition]]:
    """The conditions under their headings: the diseases, and the findings of each input."""
    groups: dict[str, list[Condition]] = {}
    for condition in result.conditions:
        groups.setdefault(f"Findings in {condition.input}" if condition.input else "Diseases", []).append(condition)
    return groups


def presence(result: Result, condition: Condition) -> Presence:
    """Whether a condition is there. With no answer nothing is absent, for a list of absences reads as normal."""
    answered = result.status == "diagnosed"
    if condition.well and condition.verdict == "supported":
        return "present" if condition is answer_of(result) else "uncertain"
    if condition.verdict == "supported" and (answered or not condition.normal):
        return "present"
    return "absent" if condition.verdict == "refuted" and answered else "uncertain"


def problem_role(result: Result, condition: Condition) -> str | None:
    """The words for a disease that is a problem and not the principal one, which is all that its probability is of."""
    roles = (problem.role for problem in result.problems if problem.condition == condition.condition)
    return next((ROLES[role] for role in roles if condition.competes and role != "principal"), None)


def verdict(result: Result, condition: Condition) -> str:
    """The word for a condition's presence, such as "found" or "unlikely", or else for the kind of problem it is."""
    if (there := presence(result, condition)) == "present":
        return WELL if condition.well else VERDICTS[condition.kind][there]
    return problem_role(result, condition) or VERDICTS[condition.kind][there]


def found(result: Result) -> list[Condition]:
    """The conditions that are present. Of a disease and its family, only the answer or else the more specific."""
    present = [condition for condition in result.conditions if presence(result, condition) == "present"]
    families, answer = Families(result.conditions), answer_of(result)
    implied = {family.condition for condition in present for family in families.lineage(condition)[1:]}
    implied.update(form.condition for form in (families.members(answer) if answer else ()))
    return [condition for condition in present if condition is answer or condition.condition not in implied]


def problems(result: Result) -> list[tuple[Problem, Condition]]:
    """The problem list, each with its condition. To be well, or to have a normal result, is no problem."""
    conditions = {condition.condition: condition for condition in result.conditions}
    listed = ((problem, conditions.get(problem.condition)) for problem in result.problems)
    return [(problem, condition) for problem, condition in listed if condition and not condition.reassures]


def problem_list(result: Result) -> list[tuple[Problem, Condition]]:
    """The `problems`, if they hold more than the answer."""
    return problems(result) if any(problem.role != "principal" for problem in result.problems) else []


def besides(result: Result) -> dict[str, list[Condition]]:
    """What is supported but does not head the report, under the words for it: diseases first, then findings."""
    answer, groups = answer_of(result), dict[str, list[Condition]]()
    for condition in sorted(found(result), key=lambda condition: condition.kind):
        if condition is not answer:
            words = VERDICTS[condition.kind]["present"]
            groups.setdefault(f"Also {words}" if answer else words.capitalize(), []).append(condition)
    return groups


def notable(result: Result) -> list[Condition]:
    """What a reader should look at: all that was found, asked about or likely, a possible emergency, and the leader."""
    likely = result.calibration.thresholds.support if result.calibration else 1.0
    abnormal = (condition for condition in result.conditions if not condition.reassures)
    leader = next(abnormal, None) if result.reason else None
    return [
        condition
        for condition in result.conditions
        if presence(result, condition) == "present"
        or (not condition.reassures and (condition.probability >= likely or condition.condition in result.asked))
        or (condition.condition in result.not_ruled_out and condition.probability >= WORTH_A_LOOK)
        or condition is leader
    ]


def sightings(result: Result, finding: str) -> list[Evidence]:
    """The entries that best say where a finding is, or would be: the last box, or the stretches that show it."""
    located = [entry for entry in result.evidence if entry.about == finding and entry.reading is not None]
    if boxes := [entry for entry in located if isinstance(entry.location, Box) and entry.observation]:
        closer = [entry for entry in located if entry.confirms and boxes[-1].id in entry.depends_on]
        return (closer or boxes)[-1:]
    return [entry for entry in located if isinstance(entry.location, Interval) and entry.observation]


def places(result: Result, condition: Condition) -> list[Evidence]:
    """The sightings that an export gives. What was not found is nowhere."""
    return [] if condition.normal or presence(result, condition) == "absent" else sightings(result, condition.condition)


def which_case(result: Result) -> str:
    """A sentence that identifies the case, for a report whose patient no source file names."""
    study = result.study.model_dump(include={"patient", "accession", "uid"}) if result.study else {}
    ids = "".join(f", {'study' if name == 'uid' else name} {value}" for name, value in study.items())
    return f"Case {result.id}{ids}."


def side_of(result: Result, finding: str) -> str | None:
    """The side on which a finding was last seen."""
    seen = [entry.observation for entry in result.evidence if entry.about == finding and entry.reading is not None]
    return next((observation.side for observation in reversed(seen) if observation), None)


def measurements(result: Result) -> list[Evidence]:
    """The entries that give a number measured on a recording."""
    timed = (entry for entry in result.evidence if isinstance(entry.location, Interval))
    return [entry for entry in timed if entry.observation and entry.observation.value is not None]


def measured(result: Result, source: str | None = None) -> Iterator[str]:
    """The measurements of one input or of all, a line for each stretch. In a long recording it says which."""
    lines: dict[tuple[str, float, float], list[str]] = {}
    for entry in measurements(result):
        if isinstance(where := entry.location, Interval) and source in (None, where.input):
            lines.setdefault((where.input, where.start_s, where.end_s), []).append(entry.summary)
    cited = [where for entry in result.evidence if isinstance(where := entry.location, Interval)]
    for (name, start_s, end_s), summaries in lines.items():
        part = start_s or any(where.input == name and where.end_s > end_s + 1 for where in cited)
        yield f"{stretch(start_s, end_s)}: " * bool(part) + "; ".join(summaries)


def chance(result: Result, condition: Condition) -> str:
    """A condition's probability in words, with a warning if it is not calibrated."""
    return probability_in_words(result, condition) + ("" if condition.calibrated else ", not calibrated")


def probability_in_words(result: Result, condition: Condition) -> str:
    """A condition's probability in percent. That of a problem says what it is the probability of."""
    return percent(condition.probability) + AS_PRINCIPAL * bool(problem_role(result, condition))


def _confidence(condition: Condition) -> str:
    words = next(words for floor, words in _LIKELIHOODS if condition.probability >= floor)
    if not condition.calibrated:
        return f"{words}, at {percent(condition.probability)}. {UNCALIBRATED}"
    right = min(round(10 * condition.probability), 9)
    about = "more than" if condition.probability >= 0.95 else "about"
    record = f"on cases like the calibration data, {about} {right} in 10 such answers are right"
    return f"{words}, at {percent(condition.probability)}: {record}."


def cautions(result: Result, answer: Condition) -> Iterator[str]:
    """The sentences that keep an answer from reassuring more than it should."""
    if answer.normal:
        yield ONLY_SOUGHT
    if answer.well:
        yield NOTHING_ACUTE
    if result.priority == "emergency" and answer.urgency != "emergency":
        yield STILL_AN_EMERGENCY


def explanation(result: Result) -> Iterator[str]:
    """The sentences that go under the headline."""
    if not (answer := answer_of(result)):
        partly = "What was found speaks for only part of the case." * (outcome(result) == "partly_assessed")
        yield from filter(None, (result.reason, partly, NOT_NORMAL))
        return
    yield _confidence(answer)
    yield from cautions(result, answer)


def under_headline(result: Result) -> dict[str, list[Condition]]:
    """The conditions that go under the headline: the answer's kin, and what else is supported."""
    answer = answer_of(result)
    return (kin(result, answer) if answer else {}) | besides(result)


def answer_in_words(result: Result) -> str:
    """The headline, its explanation, what goes under it and the other problems, as one paragraph."""
    called = names(result)
    others = [
        f"{title}: {'; '.join(f'{called[other.condition]} ({chance(result, other)})' for other in group)}."
        for title, group in under_headline(result).items()
    ]
    for role in (ROLES["active"], ROLES["chronic"]):
        if named := [disease.name for _, disease in problems(result) if problem_role(result, disease) == role]:
            others.append(f"{role.capitalize()}{'s' * (len(named) > 1)}: {'; '.join(named)}.")
    return " ".join([f"{headline(result)}.", *explanation(result), *others])


def conclusion(result: Result) -> str:
    """The priority, the alerts and the answer, as one paragraph."""
    return " ".join([*danger(result), answer_in_words(result)])


def telling_steps(result: Result) -> Iterator[str]:
    """What would tell most if it were found out, each with the diseases that it would favour."""
    named = {condition.condition: condition.name for condition in result.conditions}
    for step in (step for step in result.next_steps if step.favours):
        yield f"{step.summary}. If present, it favours {' or '.join(named[disease] for disease in step.favours)}"


def open_emergencies(result: Result) -> list[Condition]:
    """The likeliest of the emergencies that are not ruled out."""
    conditions = {condition.condition: condition for condition in result.conditions}
    return [conditions[name] for name in result.not_ruled_out[:_DANGERS]]


def next_checks(result: Result) -> Iterator[str]:
    """The sentences on what a reader should check next."""
    for emergency in open_emergencies(result):
        how = f": {emergency.settled_by[0]}" if emergency.settled_by else ""
        likely = probability_in_words(result, emergency)
        yield f"Not ruled out, and an emergency if present: {emergency.name} ({likely}){how}."
    if (answer := answer_of(result)) and answer.settled_by:
        yield f"To settle it: {'; '.join(answer.settled_by)}."
    elif answer and answer.input:
        why = "for findings are missed" if answer.normal else "where it is marked"
        yield f"Look at {answer.input} yourself, {why}."
    yield from (f"{words}." for words in telling_steps(result))


def stages(result: Result) -> Iterator[str]:
    """The answers of a work-up."""
    for stage in (result.encounter and result.encounter.stages) or ():
        for part, labels in stage.answer.items():
            yield f"{part.replace('_', '-').capitalize()}: {'; '.join(labels) or 'no answer'}."
