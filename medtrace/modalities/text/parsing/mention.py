"""What the parser finds: mentions, and the gaps that it did not understand."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from medtrace.domain.evidence import NORMAL_FINDING, Observation


@dataclass(frozen=True)
class Mention:
    """An observation at characters [start, end).

    `from_value` marks a term that was read from the value before it, as a fever is from a temperature; `concluded`, one
    that the writer gives as a conclusion; `paraphrase`, one that the text encoder recognised in other words; `implied`,
    an absence that follows from a normal finding. `section` is the kind of its section, if that has a heading.
    `exact` marks an assertion that a form, a sign or the phrase itself states, which no model should correct.

    The adapters add to a mention in prose its `salience`, from 0 to 2; and to one that names a disease its `focus`, the
    chance that the visit is about that disease, and the `role` that it has as a problem.
    """

    observation: Observation
    start: int
    end: int
    from_value: bool = False
    concluded: bool = False
    paraphrase: bool = False
    implied: bool = False
    section: str | None = None
    exact: bool = False
    salience: float | None = None
    focus: float | None = None
    role: Literal["active", "chronic"] | None = None

    @property
    def as_worded(self) -> Observation:
        """The observation as the note words it: an implied absence is a normal finding that denies the term."""
        normal = Observation(name=NORMAL_FINDING, assertion="present", denies=self.observation.name)
        return normal if self.implied else self.observation


class Gap(NamedTuple):
    """Characters that look clinical and were not understood. The `reason` never quotes them."""

    start: int
    end: int
    reason: str


def characters(places: Iterable[Any]) -> set[int]:
    """The characters that these cover, each from its `start` to its `end`."""
    return {at for place in places for at in range(place.start, place.end)}
