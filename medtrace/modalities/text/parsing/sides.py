"""The side of the body that a finding is on."""

import re
from typing import cast

from medtrace.domain.evidence import Side
from medtrace.modalities.text.parsing.lexicon import Hit
from medtrace.modalities.text.parsing.sentences import Sentence

_SIDE_LETTER = re.compile(r"(?<![\d/])(?<!\d )[LR](?=[ -][A-Za-z])")  # "L calf", but not "2 L oxygen" or "R 5/5"
_SIDE_REACH = 5  # words


def side_of(sentence: Sentence, at: int) -> Side | None:
    """The side named inside the phrase, just before it, or just after it if no other term claims that word."""
    hit = sentence.hits[at]
    sides = set(re.findall(r"\b(left|right|bilateral)\b", sentence.text[hit.start : hit.end].lower()))
    for step in (-1, 1):
        position = at + step
        while not sides and 0 <= position < len(sentence.hits):
            other = sentence.hits[position]
            first, second = (other, hit) if step < 0 else (hit, other)
            parted = re.search(r",|\b(and|or|with)\b", sentence.gap(first, second), re.IGNORECASE)
            if parted or other.means("term") or second.first - first.last > _SIDE_REACH:
                break
            sides = _sides(sentence, other)
            # "Left and right effusions"
            pair = sentence.hits[position + step : position + step + 1] if position + step >= 0 else []
            if sides and pair and abs(pair[0].first - other.first) <= 2:
                sides |= _sides(sentence, pair[0])
            position += step
    return cast(Side, sides.pop()) if len(sides) == 1 else "bilateral" if sides else None


def _sides(sentence: Sentence, hit: Hit) -> set[str]:
    lettered = hit.end - hit.start == 1
    return set() if lettered and not _SIDE_LETTER.match(sentence.text, hit.start) else set(hit.means("side"))
