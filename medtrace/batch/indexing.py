"""Building, or adding to, a user's index of documents and labelled cases."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
from filelock import FileLock, Timeout
from numpy.typing import NDArray

from medtrace.domain.errors import InputError
from medtrace.encoders.base import Encoding
from medtrace.encoders.text import TextEncoder, TextEncoding
from medtrace.knowledge.library import FILE, Item, Library, Shelf
from medtrace.knowledge.record_index import packed
from medtrace.readers.documents import LINES_SUFFIXES, TEXT_SUFFIXES, Passage, json_lines, read_passages
from medtrace.readers.files import read_bytes
from medtrace.readers.manifest import Row, read_rows
from medtrace.reasoning.agent import Agent
from medtrace.tools.likeness import record_sketch

Encoded = Iterator[tuple[Shelf, Item, NDArray[Any]]]

_MANIFEST_SUFFIXES = (".csv", ".tsv")
_AT_ONCE = 256  # passages


@dataclass(frozen=True)
class Material:
    """One file: a document's passages, or a manifest's rows."""

    origin: str
    sha256: str
    passages: Sequence[Passage] = ()
    rows: Sequence[Row] = ()

    def __len__(self) -> int:
        return len(self.passages) + len(self.rows)


def _material(path: Path, name: str) -> Material:
    digest, lower = hashlib.sha256(read_bytes(path)).hexdigest(), path.name.lower()
    if not lower.endswith((*TEXT_SUFFIXES, *LINES_SUFFIXES, *_MANIFEST_SUFFIXES)):
        raise InputError(f"{path}: not text, Markdown, JSON Lines or a CSV manifest; save a PDF or Word file as text")
    labelled = lower.endswith(LINES_SUFFIXES) and any("labels" in record for _, record in json_lines(path))
    if labelled or lower.endswith(_MANIFEST_SUFFIXES):
        return Material(str(path.resolve()), digest, rows=read_rows(path))
    return Material(str(path.resolve()), digest, passages=read_passages(path, name))


def gather(paths: Sequence[Path]) -> tuple[list[Material], list[Path]]:
    """Read every file before any is encoded. A folder gives its documents; its other files come back as left out."""
    materials, left_out = [], []
    for path in paths:
        if not path.is_dir():
            materials.append(_material(path, path.name))
            continue
        files = [
            one
            for one in sorted(path.rglob("*"))
            if one.is_file() and "/." not in f"/{one.relative_to(path).as_posix()}"
        ]
        documents = [one for one in files if one.name.lower().endswith((*TEXT_SUFFIXES, *LINES_SUFFIXES))]
        if not documents:
            raise InputError(f"{path}: holds no text, Markdown or JSON Lines file")
        materials += [_material(one, one.relative_to(path).as_posix()) for one in documents]
        left_out += sorted(set(files) - set(documents))
    return list({material.origin: material for material in materials}.values()), left_out


def _passages(agent: Agent, material: Material, advance: Callable[[int], None]) -> Encoded:
    encoder = cast(TextEncoder, agent._resources.encoders["text"])
    for start in range(0, len(material.passages), _AT_ONCE):
        passages = material.passages[start : start + _AT_ONCE]
        vectors = encoder.embed([f"{one.title}. {one.heading}. {one.text}" for one in passages], one_each=True)
        for passage, vector in zip(passages, vectors.half().cpu().numpy(), strict=True):
            yield "passages", Item(origin=material.origin, passage=passage), vector
        advance(len(passages))


def _labels(agent: Agent, row: Row) -> list[str]:
    if not (labels := row._values("labels")):
        raise InputError("it has no labels")
    return [name for label in labels for name in agent._resources.knowledge.resolve(label)]


def _case(agent: Agent, material: Material, row: Row) -> Encoded:
    resources, labels, case = agent._resources, _labels(agent, row), row.open()
    by_modality: dict[str, list[Encoding]] = defaultdict(list)
    for item in case.inputs:
        if item.modality not in resources.encoders:
            raise InputError(f"{item.name} holds no picture, waveform or note")
        if not isinstance(outcome := resources.encoders[item.modality].encode([item], [case])[0], Encoding):
            raise InputError(f"{item.name} cannot be assessed: {outcome.reason}")
        by_modality[item.modality].append(outcome)
    for modality, encodings in by_modality.items():
        encoder = resources.encoders[modality]
        encoding, own = encoder.combine(encodings), {*encoder.findings, *resources.knowledge.diseases}
        if isinstance(encoding, TextEncoding):
            vector: NDArray[Any] = packed(record_sketch(resources.profiles, resources.notes.read(case, encoding)))
        else:
            vector = encoding.embedding.half().cpu().numpy()
        if kept := tuple(dict.fromkeys(label for label in labels if label in own)):
            patient = case.patient or f"{material.origin} {row.id}"
            yield cast(Shelf, modality), Item(origin=material.origin, id=row.id, patient=patient, labels=kept), vector


def _cases(agent: Agent, material: Material, advance: Callable[[int], None]) -> Encoded:
    for row in material.rows:
        try:
            yield from _case(agent, material, row)
        except InputError as error:
            raise InputError(f"{material.origin}: case {row.id}: {error}") from error
        advance(1)


def add_to_index(
    agent: Agent, materials: Sequence[Material], folder: Path, advance: Callable[[int], None]
) -> Counter[str]:
    """Returns how much was added to each shelf. A file that has changed replaces its old contents."""
    added: Counter[str] = Counter()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "index.lock", timeout=0):
            library = Library.load(folder) if (folder / FILE).exists() else Library()
            library.check(agent._encoder_marks, folder)
            shelves: dict[Shelf, list[tuple[Item, NDArray[Any]]]] = defaultdict(list)
            for material in materials:
                # A manifest's files may have changed even if it has not.
                if not material.rows and material.sha256 in library.origins.values():
                    added["unchanged"] += 1
                    advance(len(material))
                    continue
                if material.origin in library.origins:
                    library.remove(material.origin)
                library.origins[material.origin] = material.sha256
                for shelf, item, vector in (*_passages(agent, material, advance), *_cases(agent, material, advance)):
                    shelves[shelf].append((item, vector))
            for shelf, pairs in shelves.items():
                vectors = np.stack([vector for _, vector in pairs])
                library.add(shelf, [item for item, _ in pairs], vectors, agent._encoder_marks[shelf])
                added[shelf] = len(pairs)
            library.save(folder)
    except Timeout as error:
        raise InputError(f"{folder}: another run is adding to this index") from error
    except OSError as error:
        raise InputError(f"{folder}: cannot write the index ({error.strerror})") from error
    return added
