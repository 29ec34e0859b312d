"""A person at the terminal, as the patient."""

import os
import re
import sys
from pathlib import Path

from medtrace.domain.errors import InputError
from medtrace.encounters.answers import any_of
from medtrace.encounters.consult import reply_with
from medtrace.encounters.doctor.conversation import MAX_REPLY, Reply
from medtrace.encounters.repertoire import REQUEST_TEST
from medtrace.knowledge.investigations import shipped_tests
from medtrace.registry import modalities
from medtrace.reports.wording import printable

WELCOME = (
    "This is research software, and no substitute for a doctor. In an emergency, call the emergency services.\n"
    'Answer in your own words. Press Enter if you do not know, and type "stop" to end.'
)
_ENDINGS = {"stop", "quit", "exit"}
_FILE = re.compile(r"(?:[~/.]\S*/.*|.*\.(?:dcm|dicom|png|jpe?g|tiff?|webp|hea|dat|edf|xml|csv|mat|txt))", re.IGNORECASE)


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def _path_in(typed: str) -> str | None:
    """The path that was typed, if it is one. A terminal quotes or escapes the name of a file that is dropped on it."""
    bare = typed.strip("'\"")
    names = [os.path.expanduser(name) for name in (bare, bare.replace("\\ ", " "))]  # noqa: PTH111 (Path raises)
    found = next((name for name in names if os.path.isfile(name)), None)  # noqa: PTH113 (Path raises on a long name)
    return found or (names[0] if _FILE.fullmatch(bare) else None)


def _takes_a_file(name: str) -> bool:
    """Whether a test is one of a modality's, by a part of its name or a whole synonym."""
    tests = re.compile(any_of(test for modality in modalities().values() for test in modality.tests), re.IGNORECASE)
    synonyms = next((test.synonyms for test in shipped_tests().values() if test.name == name), ())
    return bool(tests.search(name) or any(map(tests.fullmatch, synonyms)))


class Terminal:
    """A `Respondent` that reads standard input. It speaks on standard error, to leave the output to the result."""

    def __init__(self, sampling_rate: float | None) -> None:
        self._sampling_rate = sampling_rate

    def __call__(self, words: str) -> Reply | None:
        ordered = words.startswith(REQUEST_TEST)
        if ordered:
            name = words.removeprefix(REQUEST_TEST).strip()
            takes = ", or the path of its file" if _takes_a_file(name) else ""
            words = f'I would like this: {name}. Type what it shows or "normal"{takes}; Enter if you have none.'
        _say(f"\nDoctor: {printable(words)}")
        while True:
            _say("> ", end="")
            if not (line := sys.stdin.readline()) or (typed := line.strip()).lower().rstrip(".!") in _ENDINGS:
                _say("")
                return None
            try:
                path = _path_in(typed) if ordered else None
                reply = reply_with(Path(path), self._sampling_rate) if path else Reply(typed)
                if len(reply.text) > MAX_REPLY:
                    raise InputError(f"that is over the limit of {MAX_REPLY:,} characters")
                return reply
            except InputError as error:
                _say(printable(f"{error}. Try again, or press Enter to go on without it."))
