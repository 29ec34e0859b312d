"""Results under or after a list of their names: a header row over rows of values, and "AST/ALT 340/410"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from medtrace.modalities.text.parsing.interpretation import LabResult
from medtrace.modalities.text.parsing.mention import Gap
from medtrace.modalities.text.parsing.values import ResultReader

UNKNOWN_NAME = "the measurement is not known"
MISALIGNED = "the values do not line up with the names above them"

_LINE = re.compile(r"[^\r\n]*[^\W_][^\r\n]*")
_PAIRED = re.compile(
    r"(?<![\w/])(?P<names>(?:[A-Za-z][\w+]{0,11}/){1,9}[A-Za-z][\w+]{0,11})[ :=]{1,3}"
    r"(?P<numbers>(?:\d{1,5}(?:\.\d+)?/){1,9}\d{1,5}(?:\.\d+)?)(?![\w/])"
)
# In the order in which they are tried.
_SEPARATORS = tuple(map(re.compile, (r"\t", r"\|", ";", ",", " {2,}", "/", " +")))
_STARTS_WITH_NUMBER = re.compile(r"[<>≤≥]?=? ?\d")
_NAME_THEN_NUMBER = re.compile(r"[A-Za-z+] ?[ :=]\d[\d.,]*(?![\w^*/])")
_WHEN = re.compile(r"\b(?:date|time|day|hour)\b|\A\W*\Z", re.IGNORECASE)
_ROW_LABEL = re.compile(r"[A-Za-z]|\d\d?:\d\d|0\d{3}\Z|\d+[/-]\d+[/-]\d|\d\d?/\d\d?\Z")  # a word, a time or a date
_LONGEST_HEADER = 300  # characters


class _Cell(NamedTuple):
    text: str
    start: int


class ValueGrid(NamedTuple):
    """A table at characters [start, end), with its results and the cells that were not understood."""

    start: int
    end: int
    found: list[LabResult | Gap]


def _cells(text: str, start: int, end: int, separator: re.Pattern[str]) -> list[_Cell]:
    line = text[start:end]
    edge = " |" if separator.pattern != r"\t" else " "
    start, end = end - len(line.lstrip(edge)), start + len(line.rstrip(edge))
    cuts = [start, *(at for found in separator.finditer(text, start, end) for at in found.span()), end]
    spans = zip(cuts[::2], cuts[1::2], strict=True)
    return [_Cell(text[first:last].strip(), last - len(text[first:last].lstrip())) for first, last in spans]


class ColumnReader:
    """Reads values that are matched to their names by position."""

    def __init__(self, reader: ResultReader) -> None:
        self._reader, self._names = reader, reader.names

    def read(self, text: str) -> Iterator[ValueGrid]:
        """The slash-separated lists in a text, and then its tables."""
        slash = _SEPARATORS[-2]
        for pair in _PAIRED.finditer(text):
            header, row = (_cells(text, *pair.span(part), slash) for part in ("names", "numbers"))
            if len(header) == len(row) and self._is_header(header):
                yield ValueGrid(*pair.span(), list(self._row(header, row)))
        lines, at = list(_LINE.finditer(text)), 0
        while at < len(lines) - 1:
            table = self._table(text, lines, at)
            yield from [table] if table else []
            at += 1
            while table and at < len(lines) and lines[at].start() < table.end:
                at += 1

    def _is_header(self, cells: Sequence[_Cell]) -> bool:
        named = sum(bool(self._names.heading(cell.text)[0]) for cell in cells)
        return 2 * named >= max(len(cells), 4) and not any(_STARTS_WITH_NUMBER.match(cell.text) for cell in cells)

    def _table(self, text: str, lines: Sequence[re.Match[str]], at: int) -> ValueGrid | None:
        """The table whose header is `lines[at]`."""
        line, below = lines[at], lines[at + 1]
        if len(line[0]) > _LONGEST_HEADER or _NAME_THEN_NUMBER.search(line[0]) or not re.search(r"\d", below[0]):
            return None
        misaligned = None
        for separator in _SEPARATORS:
            if not self._is_header(header := _cells(text, *line.span(), separator)):
                continue
            table = ValueGrid(*line.span(), [])
            for row in (lines[place] for place in range(at + 1, len(lines))):
                cells = _cells(text, *row.span(), separator)
                if len(cells) == len(header) + 1 and _ROW_LABEL.match(cells[0].text):
                    cells = cells[1:]
                numbers = sum(bool(_STARTS_WITH_NUMBER.match(cell.text)) for cell in cells)
                if len(cells) != len(header) or 2 * numbers < sum(bool(cell.text) for cell in cells):
                    if row is below and numbers > 1 and 2 * numbers >= len(cells):
                        misaligned = ValueGrid(line.start(), row.end(), [Gap(*row.span(), MISALIGNED)])
                    break
                table.found.extend(self._row(header, cells, text[max(line.start() - 40, 0) : line.start()]))
                table = table._replace(end=row.end())
            if table.found:
                return table
        return misaligned

    def _row(self, header: Sequence[_Cell], row: Sequence[_Cell], title: str = "") -> Iterator[LabResult | Gap]:
        for heading, cell in zip(header, row, strict=True):
            names, unit = self._names.heading(heading.text, self._names.specimen_in(title))
            end = cell.start + len(cell.text)
            results = self._reader.after(names, f"{heading.text} {cell.text}", 0, len(heading.text), unit)
            for result in results:
                place = replace(result.quantity, start=cell.start, end=end)
                yield replace(result, quantity=place, start=cell.start, end=end)
            if not results and _STARTS_WITH_NUMBER.match(cell.text.lstrip("-+")) and not _WHEN.search(heading.text):
                yield Gap(cell.start, end, UNKNOWN_NAME)
