"""Training the heads that learn diseases from labelled notes."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from medtrace.config import Fields
from medtrace.datasets.labelled_case import LabelledCase
from medtrace.encoders.pooling import pool
from medtrace.modalities.text.encoder import TextEncoder, TextSpec
from medtrace.modalities.text.sentence_networks import SentenceBackbone, SentenceHead, sentence_places
from medtrace.modalities.text.tools.grounding import NoteGrounding
from medtrace.tools.case_retrieval import CaseRetrieval
from medtrace.tools.faithfulness import Reread
from medtrace.training.context import HeldOutOutputs, TrainingContext, base_log_odds, presence_loss
from medtrace.training.depth import Tuned, backbone_rate
from medtrace.training.modality_trainer import ModalityTrainer, changed_spec
from medtrace.training.probe import train_probe
from medtrace.training.recipe import Recipe, Schedule
from medtrace.training.trainer import Arrays, Rows, fingerprint

_LEFT_OUT = 0.1  # of a note's sentences, in each step


class TextRecipe(Recipe):
    """The keys of a recipe that are about notes. configs/recipes/finetune.yaml explains each."""

    text: dict[str, Any]
    reader: dict[str, Any]
    sentence_head: Schedule


class _OnSentences(Tuned):
    def forward(self, notes: Sequence[Any]) -> Tensor:
        """Each note is its sentences: as words, or as the backbone's vectors of them."""
        vectors = (note if isinstance(note, Tensor) else self.backbone(note) for note in notes)
        return torch.stack([pool(*self.head(sentences)) for sentences in vectors])


class _Notes:
    """The studies' sentences, numbered through."""

    def __init__(self, context: TrainingContext[TextEncoder]) -> None:
        self._context, self._last = context, (-1, list[str]())

        def count(rows: Rows) -> Arrays:
            return {"counts": np.array([len(self.sentences(row)) for row in rows])}

        key = fingerprint(context.inputs_fingerprint, "sentences")
        self.counts = context.trainer.table("Reading notes", key, len(context.studies), count)["counts"]
        self.starts = np.cumsum([0, *self.counts])

    def sentences(self, row: int) -> list[str]:
        if self._last[0] != row:
            self._last = row, [note.text[start:end] for note, start, end in sentence_places(self._context.read(row))]
        return self._last[1]

    def encoded(self, backbone: SentenceBackbone, made_by: object) -> Any:
        def encode(numbers: Rows) -> Arrays:
            owners = zip(numbers, np.searchsorted(self.starts, numbers, "right") - 1, strict=True)
            words = [self.sentences(row)[number - self.starts[row]] for number, row in owners]
            return {"vectors": backbone(words).half().cpu().numpy()}

        key, count = fingerprint(self._context.inputs_fingerprint, made_by), int(self.starts[-1])
        return self._context.trainer.table("Encoding sentences", key, count, encode, batch=128)["vectors"]

    def vectors(self, stored: Any, row: int) -> Tensor:
        return torch.tensor(stored[self.starts[row] : self.starts[row + 1]]).float().to(self._context.trainer.device)


class TextTrainer(ModalityTrainer[TextEncoder]):
    """Trains the heads for learned diseases. The knowledge base's diseases keep their weights."""

    recipe_type = TextRecipe
    has_backbone = True
    free_fields = frozenset({"members", "max_tokens"})

    def spec(
        self, base: TextEncoder | None, stored: Fields, recipe: TextRecipe, cases: Sequence[LabelledCase], folds: int
    ) -> Fields:
        start = stored["reader"] or {name: stored[name] for name in ("backbone", "width", "max_tokens")}
        return stored | {"reader": changed_spec(start, recipe.reader, folds)}

    def train(self, context: TrainingContext[TextEncoder]) -> HeldOutOutputs:
        trainer, encoder, spec = context.trainer, context.encoder, context.encoder.spec.reader
        recipe = trainer.recipe.as_type(TextRecipe)
        assert spec  # the architecture has one wherever notes are learned from
        notes, labels = _Notes(context), torch.from_numpy(context.labels).to(trainer.device)
        earlier, tuning = context.base.changes if context.base else {}, recipe.depth != "heads"
        backbone = SentenceBackbone(spec, trainer.device, earlier)
        frozen_key = (spec.backbone, spec.pooling, earlier and context.base_sha256)
        stored = None if tuning else notes.encoded(backbone, frozen_key)

        def build(fold: int) -> _OnSentences:
            head = SentenceHead(spec, len(encoder.findings))
            head.maps.bias.data.chunk(2)[1].copy_(base_log_odds(labels))
            return _OnSentences(backbone if tuning else None, context.inherit(head, "heads", fold), recipe)

        def loss(network: nn.Module, batch: Rows, random: np.random.Generator) -> Tensor:
            inputs: list[Any] = []
            for row in batch:
                kept = np.flatnonzero(random.uniform(size=notes.counts[row]) > _LEFT_OUT).tolist() or [0]
                inputs.append([notes.sentences(row)[at] for at in kept] if tuning else notes.vectors(stored, row)[kept])
            return presence_loss(network(inputs), labels[batch])

        schedule, rate = recipe.tuned if tuning else recipe.sentence_head, backbone_rate(recipe)
        trained = [
            trainer.fit(f"note head {fold + 1}", partial(build, fold), rows, loss, schedule, context.fingerprint, rate)
            for fold, (rows, _) in enumerate(context.folds)
        ]
        encoder.heads, encoder.changes = nn.ModuleList(tuned.head for tuned in trained), trained[0].changes(earlier)
        if tuning:
            stored = notes.encoded(encoder.reader, (context.fingerprint, recipe))
        embeddings = np.stack([notes.vectors(stored, row).mean(0).cpu().numpy() for row in range(len(context.studies))])

        @torch.no_grad()
        def read(alone: bool, fold: int, rows: Rows) -> Any:
            maps = [encoder.heads[fold](notes.vectors(stored, row)) for row in rows]
            cited = (logits.gather(-1, attention.argmax(-1, keepdim=True)).flatten() for attention, logits in maps)
            return torch.stack([*cited] if alone else [pool(*pair) for pair in maps]).cpu().numpy()

        whole, alone = (context.held_out(partial(read, flag)) for flag in (False, True))
        probed, probe = train_probe(context, [embeddings], recipe)
        return HeldOutOutputs(
            embeddings=embeddings,
            probe=probe,
            probed=probed,
            readings={NoteGrounding.name: whole, CaseRetrieval.name: context.votes(lambda _: embeddings)},
            second_looks=lambda row, column: [Reread(float(torch.tensor(alone[row, column]).sigmoid()))],
        )

    def describe(self, spec: TextSpec) -> str:
        return (spec.reader or spec).backbone.name

    def keep_fixed_parts(self, base: TextEncoder, encoder: TextEncoder) -> None:
        encoder.clinical, encoder.descriptions, encoder.records = base.clinical, base.descriptions, base.records
        encoder.adapters = base.adapters

    def same_networks(self, old: TextSpec, new: TextSpec) -> bool:
        return super().same_networks(old.reader, new.reader)
