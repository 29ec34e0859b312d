"""A second opinion on each mention's assertion, and the section of a sentence that stands under no heading."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from medtrace.knowledge.cues import SectionKind
from medtrace.modalities.text.parsing.mention import Mention

ASSERTIONS = ("present", "absent", "historical", "family", "possible", "hypothetical")
SECTIONS: tuple[str, ...] = get_args(SectionKind)
# How sure the network must be to overrule the rules. To take what is present for something else may hide a danger.
_SURE, _SURE_AGAINST_PRESENT = 0.6, 0.85
_SURE_OF_SECTION = 0.5
_UNAFFIRMED, _AFFIRMED = 0.1, 0.6  # the chances at which a token counts for nothing, and in full


class Spans(NamedTuple):
    """Mentions as the network reads them: each one's `tokens`, and the rules' assertion and section, one-hot."""

    tokens: Sequence[slice]
    rules: Tensor


def assertion_of(mention: Mention) -> str:
    """A mention's assertion, as one of `ASSERTIONS`."""
    return "hypothetical" if mention.observation.hypothetical else mention.observation.assertion


def by_rules(assertion: str | None, section: str | None) -> list[bool]:
    """One row of `Spans.rules`."""
    return [assertion == name for name in ASSERTIONS] + [section == name for name in SECTIONS]


def is_open(mention: Mention) -> bool:
    """Whether the network may correct it. The rules are exact on values, normal findings and the fields of a form."""
    return not (mention.exact or mention.from_value or mention.implied or mention.observation.measured)


def span_means(rows: Tensor, spans: Sequence[slice]) -> Tensor:
    """The mean of the rows of each span."""
    return torch.stack([rows[span].mean(0) for span in spans])


class AssertionNet(nn.Module):
    """A recurrent layer that reads each sentence both ways, with heads for assertions, sections and tokens."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(width), nn.Dropout(0.15), nn.Linear(width, hidden), nn.GELU())
        self.recurrent = nn.GRU(hidden, hidden, bidirectional=True)
        inputs = 2 * hidden + len(ASSERTIONS) + len(SECTIONS)
        self.assertion = nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, len(ASSERTIONS)))
        self.section = nn.Linear(2 * hidden, len(SECTIONS))
        self.affirmation = nn.Linear(2 * hidden, 1)
        self.dropout = nn.Dropout(0.2)

    def contexts(self, states: Tensor, lengths: NDArray[np.int64]) -> Tensor:
        """Each token in the context of its passage, as [token, channel]. `lengths` are the passages'."""
        if not (sizes := lengths[lengths > 0].tolist()):
            return torch.zeros(0, 2 * self.recurrent.hidden_size)
        packed = nn.utils.rnn.pack_sequence(list(self.project(states.float()).split(sizes)), enforce_sorted=False)
        return torch.cat(nn.utils.rnn.unpack_sequence(self.recurrent(packed)[0]))

    def affirmed(self, contexts: Tensor) -> Tensor:
        """For each token, how far it is said of the patient: from 0 if denied, hypothetical or a relative's, to 1."""
        return ((self.affirmation(contexts)[:, 0].sigmoid() - _UNAFFIRMED) / (_AFFIRMED - _UNAFFIRMED)).clamp(0, 1)  # type: ignore[no-any-return]

    def assertions(self, contexts: Tensor, spans: Spans) -> Tensor:
        """Logits as [span, assertion]."""
        return self.assertion(torch.cat([self.dropout(span_means(contexts, spans.tokens)), spans.rules], 1))  # type: ignore[no-any-return]

    def sections(self, contexts: Tensor, passages: Sequence[slice]) -> Tensor:
        """Logits as [passage, section], for the passages that have these tokens."""
        return self.section(self.dropout(span_means(contexts, passages)))  # type: ignore[no-any-return]


def corrected(mention: Mention, assertions: Sequence[float], sections: Sequence[float]) -> Mention:
    """The mention with what the network is sure of, given its probabilities of the `ASSERTIONS` and `SECTIONS`."""
    if mention.section is None and max(sections) >= _SURE_OF_SECTION:
        mention = replace(mention, section=SECTIONS[int(np.argmax(sections))])
    ruled, likeliest = assertion_of(mention), ASSERTIONS[int(np.argmax(assertions))]
    needed = _SURE_AGAINST_PRESENT if ruled == "present" else _SURE
    if likeliest == ruled or max(assertions) < needed or not is_open(mention):
        return mention
    hypothetical = likeliest == "hypothetical"
    changes = {"assertion": "possible" if hypothetical else likeliest, "hypothetical": hypothetical or None}
    observation = mention.observation.model_copy(update=changes | {"duration_days": None})
    return replace(mention, observation=observation, concluded=mention.concluded and likeliest == "present")
