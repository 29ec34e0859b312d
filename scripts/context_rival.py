"""The baseline of the `wording` suite: medspaCy's ConText and sectionizer, with their default rules.

It reads a JSON list of [text, start, end], and prints each span's assertion, or null if medspaCy is not installed.
It imports nothing of MedTRACE, so that it can run in an environment of its own.
"""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec

# The first attribute that holds gives the assertion.
_ASSERTIONS = {
    "is_negated": "absent",
    "is_family": "family",
    "is_hypothetical": "possible",
    "is_uncertain": "possible",
    "is_historical": "historical",
}


def assertions(spans: Sequence[tuple[str, int, int]]) -> Iterator[str]:
    """Yield each span's assertion. The span is given as the text's only entity, so that none is missed."""
    nlp = import_module("medspacy").load(medspacy_enable=["medspacy_tokenizer", "medspacy_pyrush", "medspacy_context"])
    nlp.add_pipe("medspacy_sectionizer")
    for text, start, end in spans:
        doc = nlp.make_doc(text)
        doc.ents = [doc.char_span(start, end, label="FINDING", alignment_mode="expand")]
        attributes = nlp(doc).ents[0]._
        yield next((assertion for name, assertion in _ASSERTIONS.items() if attributes.get(name)), "present")


if __name__ == "__main__":
    os.environ.setdefault("LOGURU_LEVEL", "WARNING")  # its sentence splitter logs every token
    given = json.load(sys.stdin)
    print(json.dumps(list(assertions(given)) if find_spec("medspacy") else None))
