"""Reading the knowledge files: those that ship with the package, and a user's own on top of them."""

import difflib
import logging
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_origin

from pydantic import BaseModel

from medtrace.domain.errors import InputError
from medtrace.domain.record import validated
from medtrace.knowledge.alert_rules import AlertRules
from medtrace.knowledge.schema import Disease, Term
from medtrace.knowledge.words import name_key
from medtrace.readers.files import read_text, read_yaml

log = logging.getLogger(__name__)

Entry = TypeVar("Entry", bound=BaseModel)

NAMED = "dx."  # the prefix of the term by which a note names a disease

_NAMING = re.compile(rf"\b{re.escape(NAMED)}(\w+)")
_VOCABULARY, _ALERTS = "vocabulary", "alerts"
_CHOICES = ("urgency", "department", "course", "treatments", "kind", "is_a", "parent", "implies")


def read_as(kind: type[Entry], path: Path) -> Entry:
    """Read a YAML file as this model."""
    return validated(kind, read_yaml(path), path)


def table(kind: type[Entry], paths: Iterable[Path]) -> dict[str, Entry]:
    """The entries of YAML files that map ids to this model."""
    return {key: validated(kind, fields, f"{path}: {key}") for path in paths for key, fields in read_yaml(path).items()}


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A clause for an error, with the choices that are spelt much like the word. Empty if none is."""
    near = ", ".join(difflib.get_close_matches(word, choices))
    return f"; did you mean {near}?" if near else ""


def _overlaid(lines: dict[str, Any], changes: dict[str, Any], where: str) -> dict[str, Any]:
    """A table with a later one on top of it, in which null removes a line."""
    if idle := [key for key, value in changes.items() if value is None and key not in lines]:
        raise InputError(f"{where} has no {idle[0]} to remove{did_you_mean(idle[0], lines)}")
    return {key: value for key, value in (lines | changes).items() if value is not None}


def _with_terms(value: Any, terms: Mapping[str, str | None]) -> Any:
    """A file's contents, with each `dx.<id>` replaced by that disease's entry in `terms`, if it has one.

    Of two lines of a table that then name one term, the one that gives the term's id stands.
    """
    if isinstance(value, str):
        return _NAMING.sub(lambda found: terms.get(found[1]) or found[0], value)
    if isinstance(value, list):
        return [_with_terms(item, terms) for item in value]
    if isinstance(value, dict):
        lines = ((key, _with_terms(key, terms), item) for key, item in value.items())
        return {term: _with_terms(item, terms) for key, term, item in lines if term == key or term not in value}
    return value


def read_alert_rules(paths: Iterable[Path], diseases: Mapping[str, Disease]) -> AlertRules:
    """The files joined. A later rule, set or source replaces an earlier one of that name or, as null, drops it."""
    joined: dict[str, Any] = {}
    naming = {name: disease.term for name, disease in diseases.items()}
    for path in paths:
        for part, value in _with_terms(read_yaml(path), naming).items():
            is_table = isinstance(value, dict) and part != "diseases"
            joined[part] = _overlaid(joined.get(part, {}), value, f"{path}: {part}") if is_table else value
    return validated(AlertRules, joined, "the alert rules")


def _as_id(typed: Any) -> Any:
    if isinstance(typed, list):
        return list(map(_as_id, typed))
    return re.sub(r"[\s-]+", "_", typed.strip().lower()) if isinstance(typed, str) else typed


def _as_ids(fields: Any, where: object) -> Any:
    """Keys and choices as people type them: `Chest pain` is `chest_pain`."""
    if not isinstance(fields, dict):
        return fields
    keyed: dict[str, Any] = {}
    for typed, value in fields.items():
        if (key := _as_id(str(typed))) in keyed:
            raise InputError(f"{where}: {key} is given twice")
        keyed[key] = _as_ids(_as_id(value) if key in _CHOICES else value, where)
    return keyed


def _changed(kind: type[Entry], entries: Mapping[str, Entry], name: str, fields: Any, where: object) -> Entry:
    """An entry with a user's changes, which need give only the keys that change. Null removes a line of a table."""
    if not isinstance(fields, dict):
        raise InputError(f"{where}: expected `key: value` lines")
    if unknown := [key for key in fields if key not in kind.model_fields]:
        raise InputError(f"{where}: unknown key {unknown[0]}{did_you_mean(unknown[0], kind.model_fields)}")
    merged = entries[name].model_dump() if name in entries else {}
    for key, value in fields.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            value = _overlaid(merged[key], value, f"{where}: {key}")
        elif isinstance(value, str) and get_origin(kind.model_fields[key].annotation) is tuple:
            raise InputError(f"{where}: {key} must be a list, as in [{value}]")
        merged[key] = value
    if lacking := [key for key, field in kind.model_fields.items() if field.is_required() and key not in merged]:
        raise InputError(f"{where}: {name} is a new id, so it needs {', '.join(lacking)}{did_you_mean(name, entries)}")
    return validated(kind, merged, where)


def _disease_id(path: Path) -> str:
    return "_".join(re.findall(r"[^\W_]+", path.stem.lower()))


def add_users_files(
    folder: Path, diseases: dict[str, Disease], terms: dict[str, Term]
) -> tuple[list[Path], list[Path]]:
    """Add or change a disease for each `<id>.yaml`, and terms for `vocabulary.yaml`.

    Returns the files read, and those of alert rules, which are left to the caller.
    """
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of profiles")
    files = [path for path in sorted(folder.rglob("*")) if "/." not in f"/{path.relative_to(folder).as_posix()}"]
    for path in files:
        if path.name.lower().endswith((".yaml.txt", ".yml.txt", ".json")):
            log.warning("%s was left out: a profile's name ends in .yaml", path)
    if not (paths := [path for path in files if path.suffix.lower() in (".yaml", ".yml")]):
        raise InputError(f"{folder}: holds no profile; each is a file named <id>.yaml")
    rules = [path for path in paths if _ALERTS in (path.stem.lower(), *path.relative_to(folder).parts[:-1])]
    paths = [path for path in paths if path not in rules]
    seen: dict[str, Path] = {}
    shipped = {name_key(disease.name): name for name, disease in diseases.items()}
    contents = {path: _as_ids(read_yaml(path), path) for path in paths}
    naming = {name: disease.term for name, disease in diseases.items()}
    for path, fields in contents.items():
        if "term" in fields and isinstance(fields["term"], str | None):
            naming[_disease_id(path)] = fields["term"]
    for path in paths:
        fields, keys = _with_terms(contents[path], naming), re.findall(r"^([\w ]+):", read_text(path), re.MULTILINE)
        if twice := [key for key in fields if keys.count(key) > 1]:  # the parser would drop the first in silence
            raise InputError(f"{path}: {twice[0]} is given twice")
        if _VOCABULARY in (path.stem.lower(), path.parent.name.lower()):
            for name, changes in fields.items():
                if "." in name:
                    raise InputError(f"{path}: {name} is a finding or a disease's name, which a vocabulary cannot set")
                terms[name] = _changed(Term, terms, name, changes, f"{path}: {name}")
            continue
        name = _disease_id(path)
        if seen.setdefault(name, path) != path:
            raise InputError(f"{path}: {seen[name]} is also a profile of {name}")
        disease = _changed(Disease, diseases, name, fields, path)
        if name not in diseases and (twin := shipped.get(name_key(disease.name))):
            raise InputError(f"{path}: {disease.name} has a profile already; to change it, name the file {twin}.yaml")
        diseases[name] = disease
    return paths, rules
