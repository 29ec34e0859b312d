"""Building the default checkpoint from the public data sets."""

import logging
from dataclasses import replace
from pathlib import Path

import torch

from medtrace.datasets.ludb import load_ludb
from medtrace.datasets.nih import load_nih
from medtrace.datasets.paediatric import load_paediatric
from medtrace.datasets.ptbxl import load_ptbxl
from medtrace.datasets.vignettes import load_ddxplus, load_medqa
from medtrace.knowledge.base import Knowledge
from medtrace.reasoning.checkpoint import Architecture, Checkpoint, Manifest, Model
from medtrace.reasoning.config import load_settings
from medtrace.tools.fitted import Fitted
from medtrace.training.ecg import train_ecg
from medtrace.training.recipe import Recipe
from medtrace.training.text import NoteParts, train_text
from medtrace.training.trainer import Trainer
from medtrace.training.xray import train_xray

log = logging.getLogger(__name__)

_PREFIXES = {"image": "cxr.", "signal": "ecg."}


def _train_notes(model: Model, data: Path, knowledge: Knowledge, seed: int) -> tuple[NoteParts, str]:
    medqa, ddxplus = load_medqa(data / "medqa", "train"), load_ddxplus(data / "ddxplus", "train")
    sources = f"MedQA, {len(medqa)} training vignettes; DDXPlus, {len(ddxplus)} synthetic training patients"
    return train_text(model.text, medqa, ddxplus, knowledge, seed), sources


def refit_notes(checkpoint: Checkpoint, data: Path) -> Checkpoint:
    """Fit again all that depends on the knowledge base or the parser, and keep the X-ray and ECG parts."""
    manifest = checkpoint.manifest
    notes, sources = _train_notes(checkpoint.model, data, Knowledge.load(), manifest.training["recipe"]["seed"])
    changes = {
        "calibration": manifest.calibration.model_copy(update={"notes": notes.fit}),
        "training": manifest.training | {"data": manifest.training["data"] | {"text": sources}},
    }
    return replace(
        checkpoint, manifest=manifest.model_copy(update=changes), descriptions=notes.descriptions, records=notes.records
    )


def build_checkpoint(data: Path, recipe: Recipe, cache: Path, command: str) -> Checkpoint:
    """`data` holds the folders nih, paediatric, ptbxl, ludb, medqa and ddxplus. Only training splits are read."""
    knowledge, settings, trainer = Knowledge.load(), load_settings(), Trainer(recipe, cache)
    findings = {
        modality: tuple(name for name in knowledge.findings if name.startswith(prefix))
        for modality, prefix in _PREFIXES.items()
    }
    normal = {
        modality: next(name for name in names if knowledge.findings[name].normal)
        for modality, names in findings.items()
    }
    architecture = Architecture(
        image=recipe.image, signal=recipe.signal, text=recipe.text, findings=findings, normal=normal
    )
    torch.manual_seed(recipe.seed)
    model = Model(architecture).to(trainer.device)

    xrays, elsewhere = load_nih(data / "nih", "train"), load_paediatric(data / "paediatric", "train")
    ecgs, marked = load_ptbxl(data / "ptbxl", "train"), load_ludb(data / "ludb", "train")
    notes, note_data = _train_notes(model, data, knowledge, recipe.seed)
    parts = {
        "image": train_xray(model, trainer, xrays, elsewhere, settings),
        "signal": train_ecg(model, trainer, ecgs, marked, knowledge, settings),
    }
    manifest = Manifest(
        architecture=architecture,
        calibration=Fitted(
            findings={name: fit for part in parts.values() for name, fit in part.fits.items()},
            notes=notes.fit,
            differential_floors={modality: part.differential_floor for modality, part in parts.items()},
        ),
        training={
            "command": command,
            "data": {
                "image": f"NIH ChestX-ray14, {len(xrays)} X-rays of train_val_list.txt, cross-validated by patient",
                "signal": f"PTB-XL, {len(ecgs)} ECGs of folds 1 to 9, cross-validated by patient",
                "text": note_data,
            },
            "other_data": {
                "delineation": f"LUDB, the {len(marked)} records whose number does not divide by three",
                "foreign_images": f"Kermany 2018, {len(elsewhere)} training X-rays, without their labels",
            },
            "cross_validation": {modality: part.cross_validation for modality, part in parts.items()},
            "recipe": recipe.model_dump(mode="json", exclude={"image", "signal", "text"}),
        },
    )
    indexes = {modality: part.index for modality, part in parts.items()}
    return Checkpoint(manifest, model.eval(), indexes, notes.descriptions, notes.records)
