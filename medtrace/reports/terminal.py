"""A result in the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, JustifyMethod, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from medtrace.domain.families import Families
from medtrace.domain.inputs import Input
from medtrace.domain.location import Source
from medtrace.domain.result import Condition, Result
from medtrace.domain.trace import Hypothesise
from medtrace.domain.wording import percent
from medtrace.registry import modalities
from medtrace.reports import statement
from medtrace.reports.forms import kin, nested
from medtrace.reports.wording import age_in_words, entry_for, place, printable, steps_in_words

_SHOWN = 8  # entries for, and against
_SLIGHT = 0.05  # log-odds
_LISTED = 5  # diseases, and findings of each input
_ROUTINE = ("knowledge_retrieval", "case_retrieval", "similar_records", "verifier")
_UNREAD = 20  # places
_HEADLINES = statement.OUTCOMES | {"abstained": "No diagnosis (abstained)"}
_COLOURS = {"emergency": "red", "urgent": "dark_orange", "needs_reader": "yellow", "routine": ""}


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style=style)


def _indented(part: RenderableType, columns: int) -> RenderableType:
    return Padding(part, (0, 0, 0, columns), expand=False)


def _section(title: str, lines: Iterable[Sequence[str]], style: str = "", right: int = -1) -> Iterator[RenderableType]:
    """Yield a heading and its lines, each a string or cells, unless there are none. Column `right` holds numbers."""
    if rows := [(line,) if isinstance(line, str) else line for line in lines]:
        table = Table.grid(padding=(0, 2))
        for column in range(len(rows[0])):
            justify: JustifyMethod = "right" if column == right else "left"
            table.add_column(justify=justify, overflow="fold", no_wrap=column < len(rows[0]) - 1)
        for row in rows:
            table.add_row(*map(_text, row))
        yield Padding(_text(title, f"bold {style}"), (1, 0, 0, 0), expand=False)
        yield _indented(table, 2)


def _danger(result: Result) -> Iterator[RenderableType]:
    yield _text(statement.priority_in_words(result), f"bold {_COLOURS[result.priority]}")
    for alert in result.alerts:
        yield _indented(_text(statement.alert_in_words(alert), _COLOURS[alert.priority]), 2)
        yield from (_indented(_text(words), 4) for _, words in statement.grounds(result, alert))


def _headline(result: Result) -> Iterator[RenderableType]:
    patient = [f"age {age_in_words(result.age)}"] if result.age is not None else []
    facts = [*patient, *([f"sex {result.sex}"] if result.sex else []), *(item.name for item in result.inputs)]
    yield _text(f"Case {result.id}: {', '.join(facts)}")
    if answer := statement.answer_of(result):
        label = statement.kind_of_answer(answer)
        yield _text(f"{label}: {answer.name}. Confidence {percent(answer.probability)}", "bold")
        for title, group in kin(result, answer).items():
            yield _text(f"{title}: {'; '.join(f'{other.name} ({percent(other.probability)})' for other in group)}")
        yield from map(_text, statement.cautions(result, answer))
    else:
        yield _text(_HEADLINES[statement.outcome(result)], "bold yellow")
        yield _text(" ".join(statement.explanation(result)))
    if result.conditions and not result.conditions[0].calibrated:
        yield _text(statement.UNCALIBRATED, "yellow")


def _problems(result: Result) -> Iterator[RenderableType]:
    rows, names = [], statement.names(result)
    for problem, condition in statement.problem_list(result):
        cited = [words for _, words in statement.grounds(result, problem)]
        shown = f"{cited[0]} {' '.join(problem.evidence[1:])}" if cited and problem.role != "principal" else ""
        rows.append((problem.role, names[condition.condition], shown.rstrip() or " ".join(problem.evidence)))
    yield from _section("Problem list", rows)


def _unread(result: Result) -> Iterator[RenderableType]:
    rows = [f"{place(unread)} ({unread.reason})" for unread in result.unread[:_UNREAD]]
    if (more := len(result.unread) - _UNREAD) > 0:
        rows.append(f"and {more:,} more, which --json lists")
    yield from _section("Not understood, and so not weighed", rows, "yellow")


def _ledger(result: Result, condition: Condition) -> Iterator[RenderableType]:
    name = condition.condition
    weighed = [entry for entry in result.evidence if name in entry.weights]
    weighed.sort(key=lambda entry: -abs(entry.weights[name]))
    for title, sign in (("Evidence for", 1), ("Evidence against", -1)):
        entries = [entry for entry in weighed if sign * entry.weights[name] > 0]
        shown = [entry for entry in entries[:_SHOWN] if abs(entry.weights[name]) >= _SLIGHT]
        words = {entry.id: "{} [{}]".format(*entry_for(result, entry, name)) for entry in shown}
        rows = [(entry.id, f"{entry.weights[name]:+.2f}", words[entry.id]) for entry in shown]
        if rest := entries[len(shown) :]:
            total = sum(entry.weights[name] for entry in rest)
            rows.append(("", f"{total:+.2f}", f"smaller: {' '.join(entry.id for entry in rest)}"))
        yield from _section(f"{title}: {condition.name}", rows or [("", "", "none")], right=1)
    net = condition.score - condition.prior
    yield _text(f"In log-odds: prior {condition.prior:+.2f}, evidence {net:+.2f}, score {condition.score:+.2f}", "dim")


def _ledgers(result: Result) -> Iterator[RenderableType]:
    """The evidence on the first condition and, if that is a family, on the form that holds most of it."""
    first = result.conditions[0]
    yield from _ledger(result, first)
    if (largest := Families(result.conditions).largest(first)) is not first:
        yield from _ledger(result, largest)


def _conditions(result: Result) -> Iterator[RenderableType]:
    last = next((step.hypotheses for step in reversed(result.trace) if isinstance(step, Hypothesise)), ())
    pressing = {hypothesis.condition for hypothesis in last if hypothesis.why == "dangerous"} | set(result.asked)
    cited = {entry.about: entry for entry in result.evidence if entry.observation and entry.about}
    for title, group in statement.by_input(result).items():
        rows = []
        others = (other for other in group[_LISTED:] if other.verdict == "supported" or other.condition in pressing)
        for condition, depth in nested(result, [*group[:_LISTED], *others]):
            name, supported = condition.condition, condition.verdict == "supported"
            remark = "an emergency, if present" if condition.urgency == "emergency" and name in pressing else ""
            if name in cited and not condition.normal and (supported or name in result.asked):
                remark = f"{cited[name].id}: {cited[name].summary}"
            verdict = condition.verdict + (
                ", not calibrated" if group[0].calibrated and not condition.calibrated else ""
            )
            if (role := statement.problem_role(result, condition)) and not supported:
                verdict, remark = role, statement.chance(result, condition)
            rows.append(("  " * depth + condition.name, percent(condition.probability), verdict, remark))
        yield from _section(title + ("" if group[0].calibrated else " (not calibrated)"), rows, right=1)
        for line in statement.measured(result, group[0].input) if group[0].input else ():
            yield _indented(_text(line), 2)


def _what_next(result: Result) -> Iterator[RenderableType]:
    dangers = statement.open_emergencies(result)
    rows = [
        (danger.name, statement.probability_in_words(result, danger), next(iter(danger.settled_by), ""))
        for danger in dangers
    ]
    yield from _section("Emergencies not ruled out", rows, "red", right=1)
    yield from _section("What would tell most", statement.telling_steps(result))
    yield from _section("Proposed by the language model, and not assessed", result.unassessed_hypotheses)


def _sources(result: Result) -> Iterator[RenderableType]:
    """What was looked up or worked out without being weighed: passages, the user's own cases, plug-ins' scores."""
    rows = [
        (entry.id, f"{entry.summary} [{place(source)}]")
        for entry in result.evidence
        if isinstance(source := entry.location, Source) and not (entry.weights or entry.none_of_these or source.input)
        if entry.tool not in _ROUTINE
    ]
    yield from _section("Scores and sources", rows)


def show(result: Result, console: Console, steps: bool = True) -> None:
    """Print a result: its priority, answer, evidence and conditions, and with `steps` its trace."""
    names = {condition.condition: condition.name for condition in result.conditions}
    parts = [*_danger(result), "", *_headline(result)]
    parts += _problems(result)
    parts += _section("In the language model's words", [result.summary] if result.summary else [])
    conflicts = [f"{check.detail} ({', '.join(check.evidence)})" for check in result.conflicts]
    parts += _section("Conflicts", conflicts, "red")
    parts += _unread(result)
    parts += _section("Warnings", result.warnings if result.conditions else [], "yellow")
    installed = (*modalities(), Input.modality)
    missing = [(item.name, item.modality) for item in result.inputs if item.modality not in installed]
    parts += _section("Of a modality that is not installed, and so in no report's figures", missing, "yellow")
    if result.conditions:
        parts += [*_ledgers(result), *_conditions(result), *_what_next(result), *_sources(result)]
        listed = ", ".join(names[name] for name in result.differential or ())
        parts += _section("Differential (holds a true finding in 90% of similar cases)", [listed] if listed else [])
        lines = [(str(step.step), step.kind, words) for step, words in steps_in_words(result)]
        parts += _section("Steps", lines if steps else [], right=0)
    for part in (*parts, "", _text(result.notice, "dim")):
        console.print(part)
