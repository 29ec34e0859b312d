"""Stored results: one JSON object, or JSON Lines."""

import json
from pathlib import Path

from medtrace.domain.errors import InputError
from medtrace.domain.result import Result
from medtrace.readers.files import read_text


def read_results(path: Path) -> list[Result]:
    text, decoder, results = read_text(path).rstrip(), json.JSONDecoder(), []
    end = 0
    while end < len(text) or not results:
        start = json.decoder.WHITESPACE.match(text, end).end()  # type: ignore[attr-defined]
        try:
            _, end = decoder.raw_decode(text, start)
            results.append(Result.from_json(text[start:end]))
        except json.JSONDecodeError as error:
            raise InputError(f"{path}: truncated, or not JSON ({error})") from error
        except InputError as error:
            raise InputError(f"{path}, result {len(results) + 1}: {error}") from error
    return results
