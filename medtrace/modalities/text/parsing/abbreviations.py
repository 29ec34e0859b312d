"""Abbreviations spelt out by their context: "PE" in "on PE" is an examination, and in "CTPA for PE" an embolism."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import NamedTuple

from medtrace.knowledge.cues import Sense

_NEAR = 10  # words on each side
_OPENING, _NUMBER = "^", "0"  # how a cue writes the start of a statement, and any number


class _Cues(NamedTuple):
    """A sense, with each cue as its words between blanks."""

    means: tuple[str, ...]
    before: tuple[str, ...]
    after: tuple[str, ...]
    near: tuple[str, ...]
    in_note: tuple[str, ...]


def _joined(words: Sequence[str]) -> str:
    return f" {' '.join(_NUMBER if word[0].isdigit() and not word[-1].isalpha() else word.lower() for word in words)} "


class AbbreviationSenses:
    """Chooses among the senses of abbreviations.yaml. `split` gives the words of a cue."""

    def __init__(self, abbreviations: Mapping[str, Sequence[Sense]], split: Callable[[str], list[str]]) -> None:
        def cues(sense: Sense) -> _Cues:
            places = (sense.before, sense.after, sense.near, sense.in_note)
            return _Cues(
                tuple((sense.means or "").split()), *(tuple(_joined(split(cue)) for cue in place) for place in places)
            )

        self._senses = {
            typed: list(map(cues, senses)) for key, senses in abbreviations.items() for typed in key.split()
        }

    def spelt_out(self, words: Sequence[str], openings: Set[int]) -> dict[int, tuple[str, ...]]:
        """By position, the words that each abbreviation stands for. A statement starts at each of `openings`."""
        places = [at for at, word in enumerate(words) if word in self._senses]
        note, spelt = _joined(words) if places else "", dict[int, tuple[str, ...]]()
        senses = (sense for typed in {words[at] for at in places} for sense in self._senses[typed])
        in_note = {cue for sense in senses for cue in sense.in_note if cue in note}
        for at in places:
            first, last = max(at - _NEAR, 0), at + 1 + _NEAR
            end = next((later for later in range(at + 1, last) if later in openings), last)
            before, after = _joined([_OPENING] if at in openings else words[first:at]), _joined(words[at + 1 : end])
            near = _joined([*words[first:at], _OPENING, *words[at + 1 : last]])
            for sense in self._senses[words[at]]:
                beside = before.endswith(sense.before) or after.startswith(sense.after)
                if (
                    not any(sense[1:])
                    or beside
                    or any(cue in near for cue in sense.near)
                    or in_note.intersection(sense.in_note)
                ):
                    spelt |= {at: sense.means} if sense.means else {}
                    break
        return spelt
