"""Building the default checkpoint from the public data sets."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import cast

import torch
from loaders.charts import WRITTEN
from loaders.ludb import load_ludb

from default_checkpoint.corpus import load_corpus
from default_checkpoint.delineator import train_delineator
from default_checkpoint.ecg_leads import with_lead_nets
from default_checkpoint.notes import NoteTraining
from default_checkpoint.orientation import train_orientation
from medtrace.checkpoint.manifest import Architecture, Manifest
from medtrace.checkpoint.model import Model
from medtrace.checkpoint.store import CARD, Checkpoint
from medtrace.config import load_settings, shipped
from medtrace.datasets.labelled_case import Dataset
from medtrace.datasets.layouts import load_dataset
from medtrace.domain.fitted import Fitted, NoteFit
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.labels import label_space
from medtrace.modalities.text.encoder import TextEncoder
from medtrace.modalities.text.training import TextRecipe
from medtrace.registry import normal_findings
from medtrace.training.fine_tune import fine_tune
from medtrace.training.recipe import Recipe
from medtrace.training.run import surveyed
from medtrace.training.trainer import Trainer


def _text(model: Model) -> TextEncoder:
    return cast(TextEncoder, model.encoders["text"])


def _train_notes(model: Model, data: Path, written: Path, cache: Path, seed: int) -> tuple[dict[str, NoteFit], str]:
    """Train the model's parts for notes in place. Returns the fields of `Fitted` for them, and their sources."""
    corpus = load_corpus(data, written, knowledge := Knowledge.load())
    notes, answers = NoteTraining(_text(model), knowledge, corpus, cache, seed).run()
    return {"notes": notes, "answers": answers}, corpus.describe()


def refit_notes(checkpoint: Checkpoint, data: Path, cache: Path) -> Checkpoint:
    """Train again all that depends on the knowledge base or the parser, and keep the X-ray and ECG parts."""
    manifest = checkpoint.manifest
    fits, sources = _train_notes(checkpoint.model, data, WRITTEN, cache, manifest.training["recipe"]["seed"])
    return with_notes(checkpoint, fits, sources)


def with_notes(checkpoint: Checkpoint, fits: Mapping[str, NoteFit], sources: str) -> Checkpoint:
    """The checkpoint with a manifest that tells of its newly trained parts for notes."""
    manifest = checkpoint.manifest
    specs = manifest.architecture.specs | {"text": _text(checkpoint.model).spec}
    changes = {
        "architecture": manifest.architecture.model_copy(update={"specs": specs}),
        "calibration": manifest.calibration.model_copy(update=fits),
        "training": manifest.training | {"data": manifest.training["data"] | {"text": sources}},
    }
    return replace(checkpoint, manifest=manifest.model_copy(update=changes))


def refit_leads(checkpoint: Checkpoint, data: Path, recipe: Recipe, cache: Path) -> Checkpoint:
    """Train again the parts for ECGs of few leads and for long ones, and keep the rest."""
    return with_lead_nets(checkpoint, _training_split(data / "ptbxl").studies, Knowledge.load(), Trainer(recipe, cache))


def _training_split(folder: Path) -> Dataset:
    dataset = load_dataset(folder)
    return surveyed(replace(dataset, studies=dataset.of("train")))


def _foundation(data: Path, written: Path, trainer: Trainer, notes_of: Checkpoint | None) -> Checkpoint:
    """What fine-tuning takes as given, the parts for notes and the delineator, in a checkpoint that has no findings."""
    recipe = trainer.recipe
    specs = {name: getattr(recipe, name) | {"members": 0} for name in ("image", "signal")}
    blank = {modality: (normal_findings()[modality],) for modality in specs}
    architecture = Architecture.model_validate(
        specs | {"text": recipe.as_type(TextRecipe).text, "findings": blank, "normal": {}}
    )
    torch.manual_seed(recipe.seed)
    with warnings.catch_warnings(action="ignore"):  # torch warns of layers without members
        model, marked = Model(architecture).to(trainer.device), load_ludb(data / "ludb", "train")
    signal, text = model.encoders["signal"], _text(model)
    signal.delineator = train_delineator(trainer, signal.spec, marked)
    if notes_of:
        donor, fitted = _text(notes_of.model), notes_of.manifest.calibration
        text.clinical, text.descriptions, text.records = donor.clinical, donor.descriptions, donor.records
        text.adapters, sources = donor.adapters, notes_of.manifest.training["data"]["text"]
        fits: Mapping[str, NoteFit | None] = {"notes": fitted.notes, "answers": fitted.answers}
    else:
        fits, sources = _train_notes(model, data, written, trainer.work, recipe.seed)
    other = {
        "delineation": f"LUDB, the {len(marked)} records whose number does not divide by three",
        "foreign_images": "Kermany 2018, the training X-rays, without their labels",
    }
    manifest = Manifest(
        architecture=architecture,
        calibration=Fitted.model_validate({"findings": {}, "differential_floors": {}, **fits}),
        training={"data": {"text": sources}, "other_data": other},
    )
    return Checkpoint(manifest, model, {})


def build_checkpoint(
    data: Path, recipe: Recipe, cache: Path, command: str, notes_of: Checkpoint | None = None, written: Path = WRITTEN
) -> Checkpoint:
    """Train the whole default checkpoint, on training splits only.

    `data` holds the folders nih, paediatric, ptbxl, ludb, mtsamples, published-cases, medqa and ddxplus, and `written`
    the model-written notes. Given `notes_of`, the parts for notes are taken from it, and not trained again.
    """
    knowledge, trainer = Knowledge.load(), Trainer(recipe, cache)
    checkpoint, external = _foundation(data, written, trainer, notes_of), _training_split(data / "paediatric")
    for folder in ("ptbxl", "nih"):
        dataset = _training_split(data / folder)
        if folder == "nih" and checkpoint.model.encoders["image"].posture:
            checkpoint.model.encoders["image"].posture = train_orientation(trainer, dataset.studies)
        space = label_space(dataset.studies, knowledge, recipe.min_patients)
        earlier = checkpoint.manifest.training.get("conditions", {})
        checkpoint = fine_tune(checkpoint, dataset, space, knowledge, load_settings(), trainer, external.studies)
        if folder == "ptbxl":
            checkpoint = with_lead_nets(checkpoint, dataset.studies, knowledge, trainer)
    training = {"command": command} | checkpoint.manifest.training
    training["conditions"] = earlier | training["conditions"]
    card = (shipped("checkpoints") / "default" / CARD).read_text("utf-8")
    return replace(checkpoint, manifest=checkpoint.manifest.model_copy(update={"training": training}), card=card)
