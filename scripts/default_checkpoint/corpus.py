"""The notes that the parts for notes are trained on, and how much each source counts."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

from loaders.charts import (
    Chart,
    MarkedText,
    load_marked,
    load_mtsamples,
    load_published,
    load_unlabelled,
    load_written,
    read_rows,
)

from medtrace.datasets.labelled_case import Vignette
from medtrace.datasets.vignettes import load_ddxplus, load_medqa
from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text.encoding import split_sentences

Version = Literal["whole", "cut short", "as a list"]


@dataclass(frozen=True, eq=False)
class Source:
    """Labelled notes of one kind, and the parts that they train.

    Attributes:
        share: Their share of the loss in fitting the coefficients, which at most `fitted` of them take part in.
        short_share: The same for those notes cut short, since real notes can be terse.
        list_share: The same for a few of each note's findings, listed with nothing else.
        spoken_share: Their share in fitting the coefficients for an encounter's answers.
        calibrates: False if the notes whose disease the base lacks were left out, which would flatter a calibration.
        real: Whether they were written about patients, and so count more in learning what a visit is about.
        ranked: Whether the ranker learns from them.
        indexed: Whether the checkpoint keeps them as similar records.
    """

    name: str
    charts: Sequence[Chart]
    share: float = 0.0
    short_share: float = 0.0
    list_share: float = 0.0
    spoken_share: float = 0.0
    fitted: int = 800
    calibrates: bool = True
    real: bool = False
    ranked: bool = True
    indexed: bool = True

    @property
    def shares(self) -> dict[Version, float]:
        """The share of each version of its notes."""
        return {"whole": self.share, "cut short": self.short_share, "as a list": self.list_share}


@dataclass(frozen=True)
class Corpus:
    """The `sources`; `sentences` with marked assertions; and notes in which the rules' assertions were `checked`."""

    sources: Sequence[Source]
    sentences: Sequence[MarkedText]
    checked: Sequence[MarkedText]

    def describe(self) -> str:
        """The sources and their sizes, for the manifest."""
        return "; ".join(f"{len(source.charts)} {source.name}" for source in self.sources)


def cut_short(chart: Chart, draw: random.Random) -> Chart:
    """Keep the first sentences, or in a list of findings any two or three. Its other problems are then unknown."""
    sentences, count = split_sentences(chart.text), draw.randint(1, 3)
    kept = sentences[:count] if chart.narrative else draw.sample(sentences, min(max(count, 2), len(sentences)))
    return replace(chart, text=" ".join(kept), active=None, chronic=None)


def as_list(chart: Chart, findings: Sequence[str], draw: random.Random) -> Chart:
    """Keep two to five of its `findings`, as someone types them who wants a quick opinion."""
    text = ", ".join(draw.sample(findings, min(draw.randint(2, 5), len(findings))))
    return replace(chart, text=f"{text[0].upper()}{text[1:]}.", active=None, chronic=None)


def _charts(vignettes: Sequence[Vignette]) -> list[Chart]:
    return [Chart(**asdict(vignette)) for vignette in vignettes]


def load_corpus(data: Path, written: Path, knowledge: Knowledge) -> Corpus:
    """Read the training splits in `data`, and the model-written notes in `written`."""

    def in_base(charts: Sequence[Chart]) -> list[Chart]:
        return [chart for chart in charts if knowledge.diseases_named(chart.answer)]

    charts, presentations = (load_written(written / "notes" / f"{name}.jsonl") for name in ("charts", "presentations"))
    triage, published = load_written(written / "priority" / "training.jsonl"), load_published(data / "published-cases")
    medqa, ddxplus = _charts(load_medqa(data / "medqa", "train")), _charts(load_ddxplus(data / "ddxplus", "train"))
    sources = [
        Source("MTSamples training notes", load_mtsamples(data / "mtsamples", "train"), 1.0, 0.1, real=True),
        Source(
            "further MTSamples notes, model-labelled",
            load_unlabelled(data / "mtsamples", written / "notes" / "mtsamples.jsonl"),
            1.0,
            0.1,
            real=True,
        ),
        Source("model-written charts", charts, 0.8, 0.2, 0.4, fitted=1000),
        Source("MedQA training vignettes", medqa, 0.8, 0.15, spoken_share=1.0),
        Source("model-written triage notes", in_base(triage), 0.2, fitted=300, calibrates=False, indexed=False),
        Source("model-written presentations", presentations, indexed=False),
        Source("published case reports", in_base(published), indexed=False),
        Source("DDXPlus synthetic patients", ddxplus, 0.05, 0.02, spoken_share=0.15, fitted=300, ranked=False),
    ]
    checked = [
        MarkedText(charts[row["chart"] - 1].text, tuple(map(tuple, row["spans"])))
        for row in read_rows(written / "notes" / "checked.jsonl")
    ]
    return Corpus(sources, load_marked(written / "notes" / "sentences.jsonl"), checked)
