"""Guidelines and papers, as text, Markdown or JSON Lines, to passages."""

import gzip
import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from medtrace.domain.errors import InputError
from medtrace.readers.files import MAX_BYTES, decoding, read_text

TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown")
LINES_SUFFIXES = (".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz")

_PASSAGE = 500  # characters: about as much as the text encoder reads at once
_HEADING = re.compile(r"^ {0,3}(#{1,6})[ \t]+(.*?)[ \t#\r]*$", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*\n")


@dataclass(frozen=True)
class Passage:
    """`source` is the document's address if it has one, else its file and line; `number` counts from 1 within it."""

    source: str
    number: int
    title: str
    heading: str
    text: str


def _pieces(text: str) -> Iterator[str]:
    """Whole sentences, packed into passages."""
    passage = ""
    for sentence in _SENTENCE_END.split(text):
        for part in textwrap.wrap(" ".join(sentence.split()), _PASSAGE, break_on_hyphens=False):
            if passage and len(passage) + len(part) >= _PASSAGE:
                yield passage
                passage = ""
            passage = f"{passage} {part}".lstrip()
    yield from filter(None, [passage])


def _passages(source: str, title: str, sections: list[tuple[str, str]]) -> list[Passage]:
    pieces = [(heading, piece) for heading, text in sections for piece in _pieces(text)]
    return [Passage(source, number, title, *piece) for number, piece in enumerate(pieces, 1)]


def json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    if path.suffix.lower() == ".gz":
        with decoding(path, "gzip file of UTF-8 text"), gzip.open(path, "rt", encoding="utf-8-sig") as file:
            if len(text := file.read(MAX_BYTES + 1)) > MAX_BYTES:
                raise InputError(f"{path}: unpacked, it is over the limit of {MAX_BYTES >> 20} MB")
    else:
        text = read_text(path)
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if line.strip():
            with decoding(path, f"JSON on line {number}"):
                record = json.loads(line)
            if not isinstance(record, dict):
                raise InputError(f"{path}: line {number} is not a JSON object")
            yield number, {key.strip().lower(): value for key, value in record.items()}


def _from_record(path: Path, name: str, number: int, record: dict[str, Any]) -> list[Passage]:
    listed = record.get("sections")
    parts = [record, *(listed if isinstance(listed, list) else ())]
    sections = [
        (str(part.get("heading") or ""), part[key])
        for part in parts
        if isinstance(part, dict)
        for key in ("abstract", "text", "content", "contents")
        if isinstance(part.get(key), str)
    ]
    if not sections and listed != []:
        raise InputError(f"{path}: line {number} has no `text`, and no `sections` with one")
    return _passages(str(record.get("url") or f"{name}:{number}"), str(record.get("title") or path.stem), sections)


def read_passages(path: Path, name: str) -> list[Passage]:
    """`name` is how a citation calls the file."""
    if path.name.lower().endswith(LINES_SUFFIXES):
        passages = [one for number, record in json_lines(path) for one in _from_record(path, name, number, record)]
    else:
        opening, *parts = _HEADING.split(read_text(path))
        title = parts[1] if parts[:1] == ["#"] else path.stem
        sections = [
            ("" if heading == title else heading, text) for heading, text in zip(parts[1::3], parts[2::3], strict=True)
        ]
        passages = _passages(name, title, [("", opening), *sections])
    if not passages:
        raise InputError(f"{path}: holds no text")
    return passages
