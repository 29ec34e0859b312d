"""Fitting the text encoder's check that a note speaks of a patient."""

import random
import string
from pathlib import Path

import torch
from sklearn.linear_model import LogisticRegression

from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.schema import Named
from medtrace.modalities.text.encoder import TextEncoder
from medtrace.readers.files import read_text

_EVERYDAY = Path(__file__).parent / "everyday_sentences.txt"
_CLINICAL_SENTENCES = 1500
_GIBBERISH = 60


def everyday_sentences() -> list[str]:
    """Read the model-written sentences that speak of no patient."""
    return [line for line in read_text(_EVERYDAY).splitlines() if line and not line.startswith("#")]


def fit_clinical(encoder: TextEncoder, knowledge: Knowledge, sentences: torch.Tensor, seed: int) -> None:
    """Tell vignettes' sentences and the vocabulary's terse phrases from everyday sentences and random strings."""
    draw = random.Random(seed)
    entries: list[Named] = [*knowledge.terms.values(), *knowledge.measurements.values()]
    phrases = draw.sample([entry.name for entry in entries], _CLINICAL_SENTENCES)
    everyday = everyday_sentences()
    for alphabet in draw.choices([string.ascii_lowercase, string.digits, string.punctuation], [4, 1, 1], k=_GIBBERISH):
        everyday.append(
            " ".join("".join(draw.choices(alphabet, k=draw.randint(4, 8))) for _ in range(draw.randint(2, 6)))
        )
    sample = sentences[draw.sample(range(len(sentences)), min(_CLINICAL_SENTENCES, len(sentences)))]
    clinical, other = torch.cat([sample, encoder.embed(phrases).cpu()]), encoder.embed(everyday).cpu()
    labels = [1] * len(clinical) + [0] * len(other)
    probe = LogisticRegression(C=3.0, class_weight="balanced", max_iter=1000).fit(torch.cat([clinical, other]), labels)
    encoder.clinical.load_state_dict({"weight": torch.tensor(probe.coef_), "bias": torch.tensor(probe.intercept_)})
