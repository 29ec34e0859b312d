"""Structured parsing as a tool: observations, weighed by the disease profiles."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, cast

from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.location import Span
from medtrace.encoders.text import TextEncoding
from medtrace.knowledge.likelihood import Statement, log_likelihood_ratios
from medtrace.tools.base import CaseView, Request, Tool

if TYPE_CHECKING:
    from medtrace.tools.parsing.parser import Parser

_QUALIFIERS = {
    "present": "",
    "absent": ": absent",
    "possible": ": raised as a possibility",
    "historical": ": in the past",
    "family": ": in a relative",
}


class StructuredParsing(Tool):
    name = "structured_parsing"
    needs = ("text",)
    cost = 0.0

    @cached_property
    def _parser(self) -> "Parser":
        from medtrace.tools.parsing.parser import Parser  # spaCy takes a second to import

        return Parser(self.resources.knowledge)

    def preload(self) -> None:
        self._parser.parse("Cough.")

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [self._read(request.view) for request in requests]

    def _words(self, observation: Observation) -> str:
        knowledge = self.resources.knowledge
        if observation.value is not None:
            words = f"{knowledge.measurements[observation.name].name} {observation.value:g} {observation.unit}"
        else:
            words = knowledge.terms[observation.name].name + (f" ({observation.side})" if observation.side else "")
        return words + _QUALIFIERS[observation.assertion]

    def _read(self, view: CaseView) -> list[Evidence]:
        notes = cast(TextEncoding, view.encodings["text"]).notes
        found = [(note, mention) for note in notes for mention in self._parser.parse(note.text, view.case.age)]
        statements = [(mention.observation.name, mention.observation.assertion) for _, mention in found]
        ratios = log_likelihood_ratios(self.resources.knowledge, statements)
        scale = self.resources.fitted.tempering.scale(sum(map(bool, ratios)))
        entries, last_value = [], ""
        weighed: dict[Statement, str] = {}
        for at, ((note, mention), ratio) in enumerate(zip(found, ratios, strict=True)):
            # A repeat has no weight of its own, so it stands or falls with the mention that carries it.
            repeated = [weighed[statements[at]]] if statements[at] in weighed else []
            if ratio:
                weighed[statements[at]] = f"mention {at}"
            entries.append(
                Evidence(
                    id=f"mention {at}",
                    tool=self.name,
                    summary=self._words(mention.observation),
                    weights={disease: scale * weight for disease, weight in ratio.items()},
                    observation=mention.observation,
                    location=Span(
                        input=note.name,
                        start=mention.start,
                        end=mention.end,
                        quote=note.text[mention.start : mention.end],
                    ),
                    depends_on=(*([last_value] if mention.from_value else ()), *repeated),
                )
            )
            if mention.observation.value is not None:
                last_value = entries[-1].id
        return entries
