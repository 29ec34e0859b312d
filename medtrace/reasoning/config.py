"""Settings, and the files that ship with the package."""

from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from medtrace.domain.errors import InputError
from medtrace.domain.record import first_fault
from medtrace.domain.settings import Settings
from medtrace.readers.files import read_yaml

_PACKAGE = Path(__file__).parents[1]


def shipped(folder: str) -> Path:
    """`checkpoints` or `configs`: inside the package once it is built, beside it in a checkout."""
    return _PACKAGE / folder if (_PACKAGE / folder).is_dir() else _PACKAGE.parent / folder


def load_settings(config: str | PathLike[str] | None = None) -> Settings:
    """The default settings, changed by a YAML file or by the shipped profile of that name."""
    profiles = {path.stem: path for path in sorted(shipped("configs").glob("*.yaml"))}
    path = profiles.get(str(config or "default")) or Path(config or "")
    if not path.exists():
        raise InputError(f"{path}: no such config file, and no such profile ({', '.join(profiles)})")
    fields = read_yaml(profiles["default"])
    for key, value in read_yaml(path).items():
        fields[key] = fields[key] | value if isinstance(value, dict) and isinstance(fields.get(key), dict) else value
    try:
        return Settings.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{path}: {first_fault(error)}") from error
