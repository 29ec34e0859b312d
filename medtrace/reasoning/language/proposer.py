"""The language model as a source of findings, hypotheses and a next tool. It sets no weight."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.inputs import Note
from medtrace.domain.location import place_in
from medtrace.domain.trace import Check
from medtrace.encoders.text import TextEncoder, TextEncoding
from medtrace.knowledge.likelihood import Statement
from medtrace.reasoning.inquiry import Inquiry
from medtrace.reasoning.language.chat import Chat
from medtrace.reasoning.language.prompts import PROPOSE, Offered, as_data, read_proposal
from medtrace.tools.base import CaseView, NoteTool, Resources, Tool
from medtrace.tools.parsing.tool import statement_weights

_RELATED = 0.3  # the least cosine between a quote and the finding that it is offered for


@dataclass(frozen=True)
class _Quoted:
    note: Note
    start: int
    end: int
    statement: Statement


def shareable(note: Note, remote: bool) -> str:
    """A coded record's attached notes may name the patient, so they stay on this machine, as its identifiers do."""
    if not (remote and note.entries):
        return note.text
    text = "\n".join(note.text[entry.start : entry.end] for entry in note.entries if not entry.attached)
    names = "|".join(map(re.escape, sorted(note.identifiers, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", "…", text, flags=re.IGNORECASE) if names else text


class Proposer(NoteTool):
    name = "language_model"
    optional = True

    def __init__(self, resources: Resources, chat: Chat, tools: Sequence[Tool]) -> None:
        super().__init__(resources)
        self._chat, self._costly = chat, [tool for tool in tools if tool.role == "costly"]

    def examine(self, view: CaseView) -> list[Evidence]:
        inquiry, settings = cast(Inquiry, view), self._chat.settings
        notes = cast(TextEncoding, view.encodings["text"]).notes
        record, size = "\n\n".join(shareable(note, bool(settings.endpoint)) for note in notes), settings.part_characters
        parts = [record[start : start + size] for start in range(0, len(record), size)]
        if len(parts) > settings.max_parts:
            inquiry.warnings.append(
                f"The language model saw {settings.max_parts} of the record's {len(parts)} parts; the parser read all."
            )
        tools = [tool.name for tool in self._costly if not view.encodings.keys().isdisjoint(tool.needs)]
        patient = {"age": view.case.age and round(min(view.case.age, 90), 1), "sex": view.case.sex, "tools": tools}
        proposals = [
            read_proposal(self._chat.ask(PROPOSE, as_data(patient | {"record": part})))
            for part in parts[: settings.max_parts]
        ]
        for name in (name for proposal in proposals for name in proposal.hypotheses):
            if known := self.resources.knowledge.diseases_named(name):
                inquiry.proposed += [disease for disease in known if disease not in inquiry.proposed]
            elif name not in inquiry.unassessed:
                inquiry.unassessed.append(name)
        inquiry.suggested_tool = next((one.next_tool for one in proposals if one.next_tool in tools), None)
        return self._weigh(view, list(self._verified(inquiry, notes, [f for one in proposals for f in one.findings])))

    def _verified(self, inquiry: Inquiry, notes: Sequence[Note], offers: Sequence[Offered]) -> Iterator[_Quoted]:
        """Those that add something, and that the record bears out. The others leave a failed check in the trace."""
        known = {statement.term for statement in self.reading(inquiry).statements}
        for offered in offers:
            if isinstance(outcome := self._verify(notes, offered), str):
                detail = f'Dropped the language model\'s "{offered.name}", quoted as "{offered.quote}": {outcome}'
                inquiry.rejections.append(Check(check="grounded", passed=False, detail=detail))
            elif outcome.statement.term not in known:
                known.add(outcome.statement.term)
                yield outcome

    def _verify(self, notes: Sequence[Note], offered: Offered) -> _Quoted | str:
        parser, terms = self.resources.notes.parser, self.resources.knowledge.terms
        pattern = re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, offered.quote.split())) + r"(?!\w)", re.IGNORECASE)
        note, found = next(((note, found) for note in notes if (found := pattern.search(note.text))), (None, None))
        if note is None or found is None:
            return "the quote is not in the record"
        named = [mention for mention in parser.parse(offered.name) if mention.observation.name in terms]
        if not named:
            return "the vocabulary has no such finding"
        term = max(named, key=lambda mention: mention.end - mention.start).observation.name
        encoder = cast(TextEncoder, self.resources.encoders["text"])
        if encoder.embed_text(found[0]) @ encoder.embed_text(terms[term].name) < _RELATED:
            return "the quote does not speak of it"
        past = (entry := note.entry_at(found.start())) and entry.past
        if past or parser.assertion_of(note.text, *found.span()) != offered.assertion:
            return f"the words around the quote do not say that it is {offered.assertion}"
        return _Quoted(note, *found.span(), Statement(term, offered.assertion))

    def _weigh(self, view: CaseView, quoted: Sequence[_Quoted]) -> list[Evidence]:
        """Each gets the weights that it would have got had the parser found it."""
        statements, entries = [*self.reading(view).statements, *(one.statement for one in quoted)], []
        weights = statement_weights(self.resources, statements)[len(statements) - len(quoted) :]
        for one, added in zip(quoted, weights, strict=True):
            term, assertion = self.resources.knowledge.terms[one.statement.term], one.statement.assertion
            entries.append(
                Evidence(
                    tool=self.name,
                    summary=f"{term.name}: {assertion}, as read by the language model",
                    weights=added,
                    none_of_these=self.resources.fitted.notes.unexplained * max([0.0, *added.values()]),
                    observation=Observation(name=one.statement.term, assertion=assertion),
                    location=place_in(one.note, one.start, one.end),
                )
            )
        return entries
