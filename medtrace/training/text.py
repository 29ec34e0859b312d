"""Fitting the text encoder's heads: what counts as clinical, and how far similarity and parsed findings weigh."""

import logging
import random
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression

from medtrace.datasets.study import Vignette
from medtrace.encoders.text import TextEncoder, mean_direction, split_sentences
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.likelihood import Tempering, log_likelihood_ratios
from medtrace.knowledge.schema import Disease, Named
from medtrace.readers.files import read_text
from medtrace.reasoning.checkpoint import Model
from medtrace.tools.parsing.parser import Parser
from medtrace.training.regression import Table

log = logging.getLogger(__name__)

_EVERYDAY = Path(__file__).parent / "everyday_sentences.txt"
_CLINICAL_SENTENCES = 1500
_GIBBERISH = 60


def _fit_clinical(encoder: TextEncoder, knowledge: Knowledge, sentences: torch.Tensor, seed: int) -> None:
    """Tell vignettes' sentences and the vocabulary's terse phrases from everyday sentences and random strings."""
    draw = random.Random(seed)
    entries: list[Named | Disease] = [
        *knowledge.terms.values(),
        *knowledge.measurements.values(),
        *knowledge.diseases.values(),
    ]
    phrases = [phrase for entry in entries for phrase in (entry.name, *entry.synonyms[:1])]
    phrases += [short for term in knowledge.terms.values() for short in term.abbreviations]
    everyday = [line for line in read_text(_EVERYDAY).splitlines() if line and not line.startswith("#")]
    for alphabet in draw.choices([string.ascii_lowercase, string.digits, string.punctuation], [4, 1, 1], k=_GIBBERISH):
        everyday.append(
            " ".join("".join(draw.choices(alphabet, k=draw.randint(4, 8))) for _ in range(draw.randint(2, 6)))
        )
    sample = sentences[draw.sample(range(len(sentences)), min(_CLINICAL_SENTENCES, len(sentences)))]
    clinical, other = torch.cat([sample, encoder.embed(phrases)]).cpu(), encoder.embed(everyday).cpu()
    labels = [1] * len(clinical) + [0] * len(other)
    probe = LogisticRegression(C=3.0, class_weight="balanced", max_iter=1000).fit(torch.cat([clinical, other]), labels)
    encoder.clinical.load_state_dict({"weight": torch.tensor(probe.coef_), "bias": torch.tensor(probe.intercept_)})


def _cut_short(vignette: Vignette, draw: random.Random) -> Vignette:
    """The first sentence or two, or in a list of findings any two or three."""
    sentences, count = split_sentences(vignette.text), draw.randint(1, 2)
    kept = sentences[:count] if vignette.narrative else draw.sample(sentences, min(count + 1, len(sentences)))
    return replace(vignette, text=" ".join(kept))


def _answer(vignette: Vignette, knowledge: Knowledge) -> int:
    """The disease's position in the base, or -1 for "none of these"."""
    diseases = list(knowledge.diseases)
    return next((diseases.index(name) for name in knowledge.matches(vignette.answer) if name in diseases), -1)


def train_text(model: Model, sources: Sequence[Sequence[Vignette]], knowledge: Knowledge, seed: int) -> Tempering:
    """Maximise the likelihood of each vignette's answer, which is "none of these" for a disease outside the base.

    Each source is also used cut short, since real notes can be terse. Sources count equally, and within each, so do
    the diseases in the base and those outside it.
    """
    draw = random.Random(seed)
    sources = [*sources, *([_cut_short(vignette, draw) for vignette in source] for source in sources)]
    vignettes = [vignette for source in sources for vignette in source]
    answers = [_answer(vignette, knowledge) for vignette in vignettes]
    groups = list(zip((at for at, source in enumerate(sources) for _ in source), np.less(answers, 0), strict=True))
    sizes = Counter(groups)
    importance = np.array([1 / sizes[group] for group in groups])
    log.info("embedding and parsing %d vignettes", len(vignettes))
    encoder, parser, diseases = model.text, Parser(knowledge), list(knowledge.diseases)
    texts = [split_sentences(vignette.text) for vignette in vignettes]
    # Synthetic patients share nearly all their sentences.
    vectors = {sentence: encoder.embed([sentence]) for sentence in {one for text in texts for one in text}}
    sentences = [torch.cat([vectors[sentence] for sentence in text]) for text in texts]
    _fit_clinical(encoder, knowledge, torch.cat([vectors[text] for text in sorted(vectors)]), seed)

    profiles = torch.stack([encoder.embed_text(disease.description) for disease in knowledge.diseases.values()])
    similarity = (torch.stack([mean_direction(rows) for rows in sentences]) @ profiles.T).double().cpu().numpy()
    similarity -= similarity.mean(1, keepdims=True)
    prevalence = np.log([knowledge.prevalences(vignette.age, vignette.sex) for vignette in vignettes])
    evidence, counts = [], []
    for vignette in vignettes:
        said = [mention.observation for mention in parser.parse(vignette.text, vignette.age)]
        ratios = log_likelihood_ratios(knowledge, [(observation.name, observation.assertion) for observation in said])
        evidence.append([sum(ratio.get(disease, 0.0) for ratio in ratios) for disease in diseases])
        counts.append(sum(map(bool, ratios)))

    def loss(parameters: Table) -> float:
        slope, bias, full_weight_up_to, decay = parameters
        tempering = Tempering(full_weight_up_to=full_weight_up_to, decay=decay)
        scales = np.array([tempering.scale(count) for count in counts])[:, None]
        scores = prevalence + slope * similarity + bias + scales * np.array(evidence)
        scores = np.column_stack([scores, np.full(len(scores), knowledge.none_of_these)])
        return float(-importance @ special.log_softmax(scores, axis=1)[np.arange(len(scores)), answers])

    bounds = [(0, 30), (-30, 0), (1, 30), (0, 1)]
    slope, bias, full_weight_up_to, decay = optimize.minimize(loss, [5.0, -3.0, 3.0, 0.4], bounds=bounds).x.round(4)
    log.info("%d of %d vignettes have a disease of the base", sum(answer >= 0 for answer in answers), len(answers))
    model.prior.likeness.load_state_dict({"weight": torch.tensor([[slope]]), "bias": torch.tensor([bias])})
    return Tempering(full_weight_up_to=full_weight_up_to, decay=decay)
