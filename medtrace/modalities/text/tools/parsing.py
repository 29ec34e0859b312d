"""Structured parsing as a tool: observations, weighed by the disease profiles."""

from medtrace.domain.location import place_in
from medtrace.knowledge.likelihood import Statement
from medtrace.modalities.text.reported_tests import ReportedTests
from medtrace.modalities.text.scorer import PARSING
from medtrace.modalities.text.tools.base import NoteTool
from medtrace.tools.base import CaseView, ToolOutput


class StructuredParsing(NoteTool):
    """Enters each symptom, sign, value and diagnosis that the notes state, and lists what it did not understand."""

    name = PARSING
    weighs_profiles = True

    def preload(self) -> None:
        self.scorer.notes.parser.parse("Cannot keep anything down.")
        self.scorer.statement_weights([Statement("cough", "present")])
        self.resources.shared(ReportedTests)

    def examine(self, view: CaseView) -> ToolOutput:
        parsed, scorer = self.parsed(view), self.scorer
        entries, last_value = [], ""
        weighed: dict[tuple[str, str], str] = {}
        all_weights = scorer.statement_weights(parsed.statements)
        for at, ((note, mention), weights) in enumerate(zip(parsed.mentions, all_weights, strict=True)):
            name, said = f"mention {at}", (mention.observation.name, mention.observation.assertion)
            repeated = [weighed[said]] if said in weighed and not weights else []
            if weights:
                weighed.setdefault(said, name)
            grounds = (*([last_value] if mention.from_value else ()), *repeated)
            place = place_in(note, mention.start, mention.end)
            entries.append(scorer.mention_entry(name, mention, weights, place, grounds))
            if mention.observation.measured:
                last_value = name
        if (complaint := parsed.complaint) is not None:
            days, cited = parsed.mentions[complaint][1].observation.duration_days or 0, entries[complaint]
            entries.append(scorer.course_entry(days, cited.location, (cited.id,)))
        tests = self.resources.shared(ReportedTests)(parsed, self.encoding(view).notes, scorer.notes.parser)
        return ToolOutput(entries, unread=parsed.unread, completed_tests=tests)
