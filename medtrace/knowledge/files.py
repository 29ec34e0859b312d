"""Reading the knowledge files: those that ship with the package, and a user's own on top of them."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from medtrace.domain.errors import InputError
from medtrace.domain.record import first_fault
from medtrace.knowledge.schema import Disease, Term
from medtrace.readers.files import read_yaml

Entry = TypeVar("Entry", bound=BaseModel)

_VOCABULARY = "vocabulary"


def parse(kind: type[Entry], fields: Any, where: object) -> Entry:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{where}: {first_fault(error)}") from error


def table(kind: type[Entry], paths: Iterable[Path]) -> dict[str, Entry]:
    return {key: parse(kind, fields, f"{path}: {key}") for path in paths for key, fields in read_yaml(path).items()}


def _changed(kind: type[Entry], known: Entry | None, fields: Any, where: object) -> Entry:
    """A known entry takes only the keys that change. In a table such as `findings`, null removes a line."""
    if known is None or not isinstance(fields, dict):
        return parse(kind, fields, where)
    merged = known.model_dump()
    for key, value in fields.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            value = {name: kept for name, kept in (merged[key] | value).items() if kept is not None}
        merged[key] = value
    return parse(kind, merged, where)


def add_users_files(folder: Path, diseases: dict[str, Disease], terms: dict[str, Term]) -> list[Path]:
    """Add or change a disease for each `<id>.yaml`, and terms for `vocabulary.yaml`. Returns the files read."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of profiles")
    paths = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    if not paths:
        raise InputError(f"{folder}: holds no profile; each is a file named <id>.yaml")
    seen: dict[str, Path] = {}
    for path in paths:
        if _VOCABULARY in (path.stem.lower(), path.parent.name.lower()):
            for name, fields in read_yaml(path).items():
                terms[name] = _changed(Term, terms.get(name), fields, f"{path}: {name}")
            continue
        name = re.sub(r"[\W_]+", "_", path.stem.lower())
        if seen.setdefault(name, path) != path:
            raise InputError(f"{path}: {seen[name]} is also a profile of {name}")
        diseases[name] = _changed(Disease, diseases.get(name), read_yaml(path), path)
    return paths
