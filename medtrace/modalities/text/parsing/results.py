"""All the results of one note, from each way of writing them, with no number read twice."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from medtrace.domain.evidence import Observation
from medtrace.modalities.text.parsing.columns import UNKNOWN_NAME, ColumnReader
from medtrace.modalities.text.parsing.interpretation import LabResult
from medtrace.modalities.text.parsing.lexicon import Hit, in_order
from medtrace.modalities.text.parsing.mention import Gap, Mention, characters
from medtrace.modalities.text.parsing.quantities import CONCENTRATION, NUMBER
from medtrace.modalities.text.parsing.sentences import Sentence, split_sentences
from medtrace.modalities.text.parsing.shorthand import ShorthandReader
from medtrace.modalities.text.parsing.tokens import Word, words_at
from medtrace.modalities.text.parsing.value_context import ValueContext
from medtrace.modalities.text.parsing.values import ResultReader, ValueReader
from medtrace.modalities.text.parsing.vital_strings import VitalStringReader

# A number with a laboratory's unit, or with its flag or range.
_LABORATORY_VALUE = re.compile(
    rf"(?<![\w.,/-])(?P<number>{NUMBER})(?:[ \t|]{{0,4}}(?i:{CONCENTRATION})(?<!/min)"
    rf"| \((?:HH?|LL)\)|[ \t|]{{1,4}}(?:HH?|LL?)[ \t|]{{1,4}}(?=[<>(]|{NUMBER} ?- ?\d))"
)
_ITS_NAME = re.compile(r"\b(?:(?P<last>[A-Za-z][\w'+-]*)[ \t:=|]{1,4}){1,3}[<>]?\Z")
_REMARKS = re.compile(r"[ \t|]*(?:[(\[][^)\]\n]{1,40}[)\]]|[A-Z*!]+\b)")
CRITICAL = Observation(name="critical_result", assertion="present")
_UNNAMED = frozenset({("unnamed", "")})


class ResultMatches(NamedTuple):
    """Results that are yet to be interpreted, terms that need no interpreting, and what was not understood."""

    results: list[LabResult]
    mentions: list[Mention]
    gaps: list[Gap]


def _numbers(results: Iterable[LabResult]) -> set[int]:
    return characters(result.quantity for result in results if result.units)


def _is_half(first: LabResult | Gap, second: LabResult) -> bool:
    quantity = first.quantity if isinstance(first, LabResult) else None
    return quantity is not None and (quantity.end, quantity.second) == (second.end, second.quantity.number)


class ResultFinder:
    """Finds a note's vital signs and laboratory results, however they are written."""

    def __init__(self, reader: ResultReader) -> None:
        self._reader, self._columns, self._shorthand = reader, ColumnReader(reader), ShorthandReader(reader)
        self._vouched = frozenset(map(str.lower, reader.wording.column_names))
        self._strings = VitalStringReader(reader.knowledge, reader.wording.vitals)

    def find(self, text: str, words: Sequence[Word], sentences: Sequence[Sentence], age: float | None) -> ResultMatches:
        """The results in a text. A table outranks the names in it, a name shorthand, and shorthand bare numbers."""
        context = ValueContext(self._reader.knowledge, self._reader.wording, age)
        values, tables = ValueReader(self._reader, context), list(self._columns.read(text))
        tabled = characters(tables)
        named: list[LabResult] = []
        worded: list[Mention] = []
        for sentence in sentences:
            for at, hit in enumerate(sentence.hits):
                results, mentions = values.read(sentence, at)
                if hit.start not in tabled:
                    named += results
                    worded += mentions
        unnamed = [found for table in tables for found in table.found]
        taken = tabled | _numbers(named)
        for result in self._shorthand.read(text):
            # The halves of a blood pressure share their place.
            if result.quantity.start not in taken or (unnamed and _is_half(unnamed[-1], result)):
                unnamed.append(result)
                taken |= _numbers([result])
        unnamed += [found for found in self._strings.strings(text) if found.start not in taken]
        taken |= characters(unnamed)
        others = [*named, *(found for found in unnamed if isinstance(found, LabResult))]
        unnamed += [result for result in self._strings.pressures(text, others) if result.start not in taken]
        unnamed += self._unknown(text, taken | characters([*named, *unnamed, *worded]))
        results = [found for found in unnamed if isinstance(found, LabResult)]
        results = list(_asserted(text, words, sentences, context, results)) if results else []
        read = characters(results)
        results += [result for result in named if result.units or result.quantity.start not in read]
        gaps = [found for found in unnamed if isinstance(found, Gap)]
        return ResultMatches(results, [*worded, *self._critical(text, gaps)], gaps)

    def _critical(self, text: str, gaps: Sequence[Gap]) -> Iterator[Mention]:
        """The laboratory's critical flag on a result whose name is not known."""
        for gap in (gap for gap in gaps if gap.reason == UNKNOWN_NAME):
            end = remarks.end() if (remarks := _REMARKS.match(text, gap.end)) else gap.end
            cells = re.split(r"[()\[\],|\t]", text[gap.start : end])[1:] + text[gap.end : end].split()
            if any((self._reader.quantities.flag(cell) or "").startswith("critical") for cell in cells):
                yield Mention(CRITICAL, gap.start, end)

    def _unknown(self, text: str, read: set[int]) -> Iterator[LabResult | Gap]:
        """What is written as a laboratory result and is not yet read. Its unit may vouch for a short name."""
        for found in _LABORATORY_VALUE.finditer(text):
            before = text[max(found.start() - 40, 0) : found.start()]
            name = _ITS_NAME.search(text, max(found.start() - 60, 0), found.start())
            if name and found.start() not in read and before.rfind("(") <= before.rfind(")"):
                names = self._reader.names.named(name["last"]) if name["last"].lower() in self._vouched else []
                gap = Gap(name.start(), found.start() + len(found[0].rstrip(" \t|")), UNKNOWN_NAME)
                results = self._reader.after(names, text, *name.span("last"))
                yield from results if results else (gap,)


def _asserted(
    text: str, words: Sequence[Word], sentences: Sequence[Sentence], context: ValueContext, results: Sequence[LabResult]
) -> Iterator[LabResult]:
    """The assertions of results with no name. Each becomes a hit, so that the cues around it apply."""
    placed: dict[Hit, list[LabResult]] = defaultdict(list)
    for result in results:
        first, last = words_at(words, result.start, result.end)
        first, meanings = min(first, len(words) - 1), _UNNAMED | {("measurement", result.name)}
        hit = Hit(first, max(last, first + 1), result.start, result.end, words[first].statement, meanings)
        placed[hit].append(result)
    hits = in_order([*(hit for sentence in sentences for hit in sentence.hits), *placed])
    for sentence in split_sentences(text, hits, context.knowledge.context):
        for at, hit in enumerate(sentence.hits):
            yield from context.asserted(sentence, at, placed.get(hit, ()))
