"""Structured parsing as a tool: observations, weighed by the disease profiles."""

from collections.abc import Sequence

from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.location import place_in
from medtrace.knowledge.likelihood import FEATURES, Statement, weigh
from medtrace.tools.base import CaseView, NoteTool, Resources
from medtrace.tools.parsing.mention import Mention

_QUALIFIERS = {
    "present": "",
    "absent": ": absent",
    "possible": ": raised as a possibility",
    "historical": ": in the past",
    "family": ": in a relative",
}
_SPANS = ((365, "year"), (30, "month"), (7, "week"), (1, "day"), (1 / 24, "hour"), (1 / 1440, "minute"))


def duration_in_words(days: float) -> str:
    """In the largest unit that gives a whole number."""
    whole = ((length, unit) for length, unit in _SPANS if abs(days / length - max(round(days / length), 1)) < 0.02)
    length, unit = next(whole, _SPANS[-1])
    count = max(round(days / length), 1)
    return f"{count} {unit}{'s' if count > 1 else ''}"


def statement_weights(resources: Resources, statements: Sequence[Statement]) -> list[dict[str, float]]:
    names, cells = resources.profiles.names, weigh(resources.profiles, statements)
    values = cells.features @ [resources.fitted.notes.statements[feature] for feature in FEATURES]
    weights: list[dict[str, float]] = [{} for _ in statements]
    for at, column, value in zip(cells.statements.tolist(), cells.columns.tolist(), values.tolist(), strict=True):
        weights[at][names[column]] = weights[at].get(names[column], 0.0) + value
    return weights


class StructuredParsing(NoteTool):
    name = "structured_parsing"

    def preload(self) -> None:
        self.resources.notes.parser.parse("Cannot keep anything down.")
        weigh(self.resources.profiles, [Statement("cough", "present")])

    def _words(self, mention: Mention) -> str:
        knowledge, seen = self.resources.knowledge, mention.observation
        if seen.value is not None:
            words = f"{knowledge.measurements[seen.name].name} {seen.value:g} {seen.unit}".rstrip()
        else:
            words = knowledge.terms[seen.name].name + (f" ({seen.side})" if seen.side else "")
        words += f" for {duration_in_words(seen.duration_days)}" if seen.duration_days else ""
        return words + _QUALIFIERS[seen.assertion] + (", in other words" if mention.paraphrase else "")

    def examine(self, view: CaseView) -> list[Evidence]:
        reading = self.reading(view)
        entries, last_value = [], ""
        weighed: dict[tuple[str, str], str] = {}
        for at, ((note, mention), weights) in enumerate(
            zip(reading.mentions, statement_weights(self.resources, reading.statements), strict=True)
        ):
            # A repeat has no weight of its own, so it stands or falls with the mention that carries it.
            said = mention.observation.name, mention.observation.assertion
            repeated = [weighed[said]] if said in weighed and not weights else []
            if weights:
                weighed.setdefault(said, f"mention {at}")
            entries.append(
                Evidence(
                    id=f"mention {at}",
                    tool=self.name,
                    summary=self._words(mention),
                    weights=weights,
                    observation=mention.as_worded,
                    location=place_in(note, mention.start, mention.end),
                    depends_on=(*([last_value] if mention.from_value else ()), *repeated),
                )
            )
            if mention.observation.value is not None:
                last_value = entries[-1].id
        if (complaint := reading.complaint) is not None:
            entries.append(self._course(entries[complaint]))
        return entries

    def _course(self, complaint: Evidence) -> Evidence:
        """Counts against the diseases that usually come to notice sooner, or later."""
        assert complaint.observation and complaint.observation.duration_days  # by `Reading.complaint`
        days, profiles = complaint.observation.duration_days, self.resources.profiles
        weights = -self.resources.fitted.notes.course * profiles.course_gaps(days)
        return Evidence(
            tool=self.name,
            summary=f"The complaint has lasted {duration_in_words(days)}",
            weights=dict(zip(profiles.names, weights.tolist(), strict=True)),
            observation=Observation(name="illness_duration", assertion="present", value=days, unit="d"),
            location=complaint.location,
            depends_on=(complaint.id,),
        )
