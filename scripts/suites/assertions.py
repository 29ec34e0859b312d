"""The benchmarks of reading: whether marked words are taken as present, absent, possible, past or a relative's."""

import json
import logging
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from loaders.charts import read_rows
from loaders.negation import MarkedSentence, load_negation
from sklearn.metrics import f1_score

from medtrace import Agent, Case, replay
from medtrace.domain.location import Span
from medtrace.domain.result import Result
from medtrace.evaluation.tables import Table
from medtrace.modalities.text import MODALITY
from medtrace.modalities.text.encoding import TextEncoding
from medtrace.modalities.text.scorer import PARSING, NoteScorer
from suites.base import Suite, in_columns, table_of
from suites.grading import Report, Row, share

log = logging.getLogger(__name__)

FRESH = Path(__file__).parents[1] / "data" / "notes"
NOT_PRESENT = "not present"  # as an expected assertion: any but `present`
_RIVAL = Path(__file__).parents[1] / "context_rival.py"
_RIVAL_PYTHON = "MEDSPACY_PYTHON"  # medspaCy pins an older spaCy, and so needs an environment of its own


class Claim(NamedTuple):
    """An assertion about the characters [start, end)."""

    start: int
    end: int
    assertion: str


def seen_notes(data: Path) -> Path:
    """The folder of hard notes and wordings that were in view while the parser was written."""
    return data.parent / "faults" / "notes"


def occurrences(text: str, words: str) -> list[tuple[int, int]]:
    """Where the words stand: as whole words if they do so anywhere, and in their own case if they have it anywhere."""
    literal = re.escape(words)
    for pattern in (rf"(?<!\w){literal}(?!\w)", literal, rf"(?i){literal}"):
        if spans := [found.span() for found in re.finditer(pattern, text)]:
            return spans
    raise ValueError(f"{words!r} is not in its note; correct the label")


def ledger_claims(result: Result) -> list[Claim]:
    """What a result's ledger says of the note's words. The length of the illness only cites another entry's words."""
    return [
        Claim(entry.location.start, entry.location.end, entry.claim.assertion)
        for entry in result.evidence
        if entry.tool == PARSING and entry.claim and isinstance(entry.location, Span)
        if entry.claim.name != "illness_duration"
    ]


def overlapping(claims: Iterable[Claim], start: int, end: int) -> list[str]:
    """The assertions of the claims that overlap these characters, from the largest overlap down."""
    overlaps = [(min(claim.end, end) - max(claim.start, start), claim.assertion) for claim in claims]
    return [assertion for size, assertion in sorted(overlaps, key=lambda pair: -pair[0]) if size > 0]


def is_right(assertions: Sequence[str], expected: str) -> bool:
    """Whether the first of a span's assertions is the expected one, and none is `present` that should not be."""
    if expected != "present" and "present" in assertions:
        return False
    return expected == NOT_PRESENT or list(assertions[:1]) == [expected]


def context_readings(spans: Sequence[tuple[str, int, int]]) -> list[list[str]] | None:
    """The assertion that medspaCy's ConText gives each span of a text, or None if medspaCy is not installed."""
    command = [os.environ.get(_RIVAL_PYTHON, sys.executable), str(_RIVAL)]
    printed = subprocess.run(command, input=json.dumps(spans), stdout=subprocess.PIPE, text=True, check=True).stdout
    if (assertions := json.loads(printed.splitlines()[-1])) is None:
        log.warning("medspaCy is not installed; set %s to a Python that has it", _RIVAL_PYTHON)
        return None
    return [[assertion] for assertion in assertions]


def _wording_measures(readings: Sequence[Sequence[str]], expected: Sequence[str]) -> Report:
    pairs = list(zip(readings, expected, strict=True))
    return {
        "Right": share([is_right(*pair) for pair in pairs]),
        "Right, of those that are present": share([is_right(read, due) for read, due in pairs if due == "present"]),
        "Read as present, of the others": share(["present" in read for read, due in pairs if due != "present"]),
        "Not found": share([not read for read in readings]),
        "Right, of those found": share([is_right(read, due) for read, due in pairs if read]),
    }


def wording_table(agent: Agent, title: str, rows: Sequence[Row]) -> Table:
    """Measure each row's `span` against its `expect`. Of words that stand twice in the `note`, the last count."""
    parser, texts = agent.runtime.resources.shared(NoteScorer).notes.parser, [row["note"] for row in rows]
    spans = [occurrences(row["note"], row["span"])[-1] for row in rows]
    results = map(replay, agent.diagnose_many(Case.from_files(note=text) for text in texts))
    claims = {
        "MedTRACE": list(map(ledger_claims, results)),
        "Its rules alone": [
            [Claim(mention.start, mention.end, mention.observation.assertion) for mention in mentions]
            for mentions in parser.parse_each(texts)
        ],
    }
    readings = {
        name: [overlapping(made, *span) for made, span in zip(by_note, spans, strict=True)]
        for name, by_note in claims.items()
    }
    expected = [row["expect"] for row in rows]
    columns = {name: _wording_measures(read, expected) for name, read in readings.items()}
    rival = context_readings([(text, *span) for text, span in zip(texts, spans, strict=True)])
    columns["medspaCy's ConText"] = _wording_measures(rival, expected) if rival else {"Right": "not installed"}
    return table_of(columns, title)


def wording(agent: Agent, data: Path, _: Path | None) -> list[Table]:
    """Measure hard wordings: those that were in view, and fresh ones of the same kinds."""
    files = {"In view": seen_notes(data) / "wording.jsonl", "Held out": FRESH / "held-out-wording.jsonl"}
    return [wording_table(agent, title, read_rows(path)) for title, path in files.items()]


def worded_claims(agent: Agent, text: str) -> list[Claim]:
    """The parse that a diagnosis of this note starts from. A normal finding is present, as it is worded."""
    (state,) = agent.runtime.intake.open([Case.from_files(note=text)])
    if not isinstance(encoding := state.encodings.get(MODALITY.name), TextEncoding):
        return []
    parsed = agent.runtime.resources.shared(NoteScorer).notes.read(state.case, encoding)
    return [Claim(mention.start, mention.end, mention.as_worded.assertion) for _, mention in parsed.mentions]


def _negation_measures(pairs: Sequence[tuple[MarkedSentence, Sequence[str]]]) -> Report:
    def f1(chosen: Sequence[tuple[MarkedSentence, Sequence[str]]]) -> float:
        truths = [sentence.negated for sentence, _ in chosen]
        return round(float(f1_score(truths, ["absent" in read[:1] for _, read in chosen], zero_division=0)), 3)

    return {
        "Negated concepts found": share([bool(read) for sentence, read in pairs if sentence.negated]),
        "F1 for negation, over the concepts found": f1([(sentence, read) for sentence, read in pairs if read]),
        "F1 with every missed concept counted as affirmed": f1(pairs),
    }


def negation(agent: Agent, data: Path) -> Report:
    """Measure negation on the NegEx test kit.

    A concept is found if an observation overlaps it, and negated if the one that overlaps it most is absent.
    """
    sentences = load_negation(data / "negation")
    claims = {text: worded_claims(agent, text) for text in dict.fromkeys(sentence.text for sentence in sentences)}
    pairs = [(sentence, overlapping(claims[sentence.text], sentence.start, sentence.end)) for sentence in sentences]
    return {
        "All reports": _negation_measures(pairs),
        "Even reports": _negation_measures([pair for pair in pairs if pair[0].report % 2 == 0]),
    }


ASSERTION_SUITES: dict[str, Suite] = {"wording": wording, "negation": in_columns(negation)}
