"""Training the network for assertions and sections, on model-labelled sentences and checked notes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from loaders.charts import MarkedText
from torch import Tensor, nn

from default_checkpoint.descent import descend
from medtrace.modalities.text.adapters.assertions import (
    ASSERTIONS,
    SECTIONS,
    AssertionNet,
    Spans,
    assertion_of,
    by_rules,
    is_open,
)
from medtrace.modalities.text.adapters.states import TokenStates
from medtrace.modalities.text.parsing.mention import Mention

_EPOCHS, _RATE = 6, 4e-3
_BLIND = 0.4  # the share of steps in which the rules' assertion is hidden, so that it learns to read for itself
_SECTION_WEIGHT = 0.3
_AFFIRMING = ("present", "historical", "possible")
_OUTSIDE_SPANS = 0.2  # the weight of the other tokens of a sentence that denies nothing


@dataclass(frozen=True)
class LabelledSpan:
    """Some `tokens` of a sentence, their true `assertion`, and the one that the rules give, if they find them."""

    tokens: slice
    assertion: str
    ruled: str | None


@dataclass(frozen=True, eq=False)
class LabelledSentence:
    """A sentence's token `states`, its `spans`, and its `section`, if that is known."""

    states: Tensor
    spans: Sequence[LabelledSpan]
    section: str | None

    @cached_property
    def affirmed(self) -> Tensor:
        """Whether each token is said of the patient, and the weight of that label, as [token, 2]."""
        labels = torch.zeros(len(self.states), 2)
        if all(span.assertion in _AFFIRMING for span in self.spans):
            labels[:] = torch.tensor([1, _OUTSIDE_SPANS])
        for span in self.spans:
            labels[span.tokens] = torch.tensor([span.assertion in _AFFIRMING, 1.0])
        return labels


def labelled_sentences(
    marked: MarkedText, states: TokenStates, mentions: Sequence[Mention], rest_is_right: bool
) -> list[LabelledSentence]:
    """The sentences of a text that hold a label. Where the `rest_is_right`, the rules label the unmarked `mentions`."""
    found: list[tuple[slice, str, Mention | None]] = []
    unmatched = set(marked.spans)
    for mention in filter(is_open, mentions):
        labels = [span for span in marked.spans if span[0] < mention.end and mention.start < span[1]]
        unmatched.difference_update(labels)
        if labels or rest_is_right:
            label = labels[0][2] if labels else assertion_of(mention)
            found.append((states.tokens_in(mention.start, mention.end), label, mention))
    found += [(states.tokens_in(start, end), label, None) for start, end, label in sorted(unmatched)]
    sentences, ends = [], np.cumsum(states.lengths).tolist()
    for start, end in zip([0, *ends], ends, strict=False):
        if inside := [row for row in found if start <= row[0].start < min(row[0].stop, end)]:
            spans = [
                LabelledSpan(
                    slice(tokens.start - start, min(tokens.stop, end) - start),
                    label,
                    assertion_of(mention) if mention else None,
                )
                for tokens, label, mention in inside
            ]
            section = marked.section or next((mention.section for *_, mention in inside if mention), None)
            sentences.append(LabelledSentence(states.states[start:end], spans, section))
    return sentences


def logits(
    network: AssertionNet, batch: Sequence[LabelledSentence], draw: random.Random | None = None
) -> tuple[Tensor, Tensor, Tensor]:
    """The logits for each span, each sentence and each token. `draw` hides the rules' answers at random."""
    lengths = np.array([len(sentence.states) for sentence in batch])
    contexts = network.contexts(torch.cat([sentence.states for sentence in batch]), lengths)
    starts, tokens, rules = (np.cumsum(lengths) - lengths).tolist(), [], []
    for start, sentence in zip(starts, batch, strict=True):
        blind, headless = (draw is not None and draw.random() < _BLIND for _ in range(2))
        tokens += [slice(start + span.tokens.start, start + span.tokens.stop) for span in sentence.spans]
        rules += [
            by_rules(None if blind else span.ruled, None if headless else sentence.section) for span in sentence.spans
        ]
    passages = [slice(start, start + length) for start, length in zip(starts, lengths, strict=True)]
    assertions = network.assertions(contexts, Spans(tokens, contexts.new_tensor(rules)))
    return assertions, network.sections(contexts, passages), network.affirmation(contexts)[:, 0]


def train_assertions(network: AssertionNet, sentences: Sequence[LabelledSentence], seed: int) -> None:
    """Train the network in place."""
    torch.manual_seed(seed)
    draw = random.Random(seed)

    def loss(groups: Sequence[Sequence[LabelledSentence]]) -> Tensor:
        batch = [sentence for group in groups for sentence in group]
        assertions, sections, tokens = logits(network, batch, draw)
        labels = [ASSERTIONS.index(span.assertion) for sentence in batch for span in sentence.spans]
        kinds = [SECTIONS.index(sentence.section) if sentence.section in SECTIONS else -1 for sentence in batch]
        on_spans = nn.functional.cross_entropy(assertions, assertions.new_tensor(labels).long(), label_smoothing=0.02)
        on_sections = nn.functional.cross_entropy(
            sections, sections.new_tensor(kinds).long(), ignore_index=-1, reduction="sum"
        )
        affirmed, weights = torch.cat([sentence.affirmed for sentence in batch]).T
        on_tokens = nn.functional.binary_cross_entropy_with_logits(tokens, affirmed, weights, reduction="sum")
        total: Tensor = on_spans + on_tokens / weights.sum() + _SECTION_WEIGHT * on_sections / len(batch)
        return total

    mixed = draw.sample(list(sentences), len(sentences))
    descend(network, [mixed[at : at + 3] for at in range(0, len(mixed), 3)], loss, _EPOCHS, _RATE, seed)
