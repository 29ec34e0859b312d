"""Stored results: one JSON object, or JSON Lines."""

import json
import re
from pathlib import Path

from medtrace.domain.errors import InputError
from medtrace.domain.result import Result
from medtrace.readers.files import read_text

_NEXT_VALUE = re.compile(r"\S")


def read_results(path: Path) -> list[Result]:
    text, end = read_text(path), 0
    results: list[Result] = []
    while value := _NEXT_VALUE.search(text, end):
        try:
            _, end = json.JSONDecoder().raw_decode(text, value.start())
            results.append(Result.from_json(text[value.start() : end]))
        except json.JSONDecodeError as error:
            raise InputError(f"{path}: truncated, or not JSON ({error})") from error
        except InputError as error:
            raise InputError(f"{path}, result {len(results) + 1}: {error}") from error
    if not results:
        raise InputError(f"{path}: the file is empty")
    return results
