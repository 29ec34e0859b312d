"""What the parser finds."""

from dataclasses import dataclass

from medtrace.domain.evidence import Observation


@dataclass(frozen=True)
class Mention:
    """An observation at characters [start, end).

    `from_value` marks a term that was read from the value before it, as a fever is from a temperature; `concluded`, one
    that the writer gives as a conclusion; `paraphrase`, one that the text encoder recognised in other words.
    """

    observation: Observation
    start: int
    end: int
    from_value: bool = False
    concluded: bool = False
    paraphrase: bool = False
