"""A checkpoint: a folder of safetensors files and a JSON manifest. Nothing in it is unpickled."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pydantic import ValidationError
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from medtrace.domain.errors import CheckpointError
from medtrace.domain.record import StrictRecord, first_fault
from medtrace.encoders.backbone import Backbone
from medtrace.encoders.base import Encoder
from medtrace.encoders.fusion import PriorHead
from medtrace.encoders.image import ImageEncoder
from medtrace.encoders.signal import SignalEncoder
from medtrace.encoders.signal_net import SignalSpec
from medtrace.encoders.text import TextEncoder, TextSpec
from medtrace.encoders.vision import ImageSpec
from medtrace.knowledge.case_index import CaseIndex
from medtrace.knowledge.record_index import RecordIndex
from medtrace.reasoning.config import shipped
from medtrace.tools.fitted import Fitted

FORMAT_VERSION = 2
_MANIFEST, _CASES, _WEIGHTS, _INDEXES = "manifest.json", "cases.json", "weights.safetensors", "indexes.safetensors"
_NOTES, _NOTE_ARRAYS = "notes.json", "notes.safetensors"
_INDEX_ARRAYS = ("labels", "vectors", "centre", "projection")


class Architecture(StrictRecord):
    """`findings` lists each modality's outputs in order; `normal` names the one that means none of the others."""

    image: ImageSpec
    signal: SignalSpec
    text: TextSpec
    findings: dict[str, tuple[str, ...]]
    normal: dict[str, str]


class Manifest(StrictRecord):
    """`training` records the data, the split, the recipe and the command that made the checkpoint."""

    format_version: int = FORMAT_VERSION
    architecture: Architecture
    training: dict[str, Any]
    calibration: Fitted


class Model(nn.Module):
    """Every trained weight: the encoders, and the head on the patient state."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        findings, normal = architecture.findings, architecture.normal
        self.text = TextEncoder(architecture.text)
        self.image = ImageEncoder(architecture.image, findings["image"], normal["image"])
        self.signal = SignalEncoder(architecture.signal, findings["signal"], normal["signal"])
        self.findings = tuple(finding for encoder in self.encoders.values() for finding in encoder.findings)
        widths = {modality: encoder.width for modality, encoder in self.encoders.items()}
        self.prior = PriorHead(widths, len(self.findings)).double()
        self.eval()

    @property
    def encoders(self) -> dict[str, Encoder]:
        return {encoder.modality: encoder for encoder in self.children() if isinstance(encoder, Encoder)}


@dataclass
class Checkpoint:
    """`descriptions` keeps the embeddings of the knowledge base's texts, and `records` the labelled training notes."""

    manifest: Manifest
    model: Model
    indexes: Mapping[str, CaseIndex]
    descriptions: Mapping[str, Tensor]
    records: RecordIndex
    sha256: str = ""

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        # `save_file` would leave the files readable by their owner alone.
        weights = {name: _stored(name, value) for name, value in self.model.state_dict().items()}
        (folder / _WEIGHTS).write_bytes(save(weights))
        arrays = {}
        for modality, index in self.indexes.items():
            for name in _INDEX_ARRAYS:
                arrays[f"{modality}.{name}"] = torch.from_numpy(np.ascontiguousarray(getattr(index, name)))
        (folder / _INDEXES).write_bytes(save(arrays))
        cases = {
            name: {"ids": list(index.ids), "patients": list(index.patients)} for name, index in self.indexes.items()
        }
        (folder / _CASES).write_text(json.dumps(cases) + "\n", encoding="utf-8")
        vectors = torch.stack(list(self.descriptions.values())).to("cpu", torch.float16)
        sketches = torch.from_numpy(self.records.sketches)
        (folder / _NOTE_ARRAYS).write_bytes(save({"descriptions": vectors, "sketches": sketches}))
        notes = {name: list(getattr(self.records, name)) for name in ("ids", "patients", "labels")}
        (folder / _NOTES).write_text(json.dumps({"descriptions": list(self.descriptions), **notes}) + "\n", "utf-8")
        (folder / _MANIFEST).write_text(self.manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, backbones: Mapping[Any, str] | None = None) -> "Checkpoint":
        """`backbones` names, by modality, folders to use in place of the hub's copies."""
        if not (folder / _MANIFEST).is_file():
            raise CheckpointError(f"{folder}: not a checkpoint, for it has no {_MANIFEST}")
        try:
            manifest, notes_in = _read_manifest(folder)
            model = Model(_with_backbones(manifest.architecture, backbones or {}))
            weights = load_file(folder / _WEIGHTS)
            model.load_state_dict({name: value for name, value in weights.items() if ".likeness." not in name})
            notes, note_arrays = json.loads((notes_in / _NOTES).read_bytes()), load_file(notes_in / _NOTE_ARRAYS)
            descriptions = dict(zip(notes["descriptions"], note_arrays["descriptions"], strict=True))
            records = RecordIndex(notes["ids"], notes["patients"], notes["labels"], note_arrays["sketches"].numpy())
            if notes_in != folder and manifest.architecture.text != _read_manifest(notes_in)[0].architecture.text:
                descriptions = {}  # they were made by another encoder
            arrays = load_file(folder / _INDEXES)
            indexes = {
                modality: CaseIndex(
                    cases["ids"],
                    cases["patients"],
                    manifest.architecture.findings[modality],
                    *(arrays[f"{modality}.{name}"].numpy() for name in _INDEX_ARRAYS),
                )
                for modality, cases in json.loads((folder / _CASES).read_bytes()).items()
            }
        except ValidationError as error:
            raise CheckpointError(f"{folder / _MANIFEST}: {first_fault(error)}") from error
        except (OSError, ValueError, KeyError, RuntimeError, SafetensorError) as error:
            raise CheckpointError(f"{folder}: the checkpoint is incomplete or damaged ({str(error)[:200]})") from error
        files = [
            *(folder / name for name in (_MANIFEST, _CASES, _WEIGHTS, _INDEXES)),
            notes_in / _NOTES,
            notes_in / _NOTE_ARRAYS,
        ]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in files))
        return cls(manifest, model, indexes, descriptions, records, digest.hexdigest())


def _read_manifest(folder: Path) -> tuple[Manifest, Path]:
    """The manifest, and the folder that holds the parts for notes.

    Format 1 has none, and its two note weights were fitted to 71 chest diseases. It borrows the default checkpoint's.
    """
    path = folder / _MANIFEST
    fields = json.loads(path.read_bytes())
    version = fields.get("format_version") if isinstance(fields, dict) else None
    if version not in (1, FORMAT_VERSION):
        raise CheckpointError(f"{path}: format version {version} is not one that this release reads; upgrade medtrace")
    if version == FORMAT_VERSION:
        return Manifest.model_validate(fields), folder
    default, notes_in = _read_manifest(shipped("checkpoints") / "default")
    calibration = {name: part for name, part in fields["calibration"].items() if name != "tempering"}
    changes = {"format_version": FORMAT_VERSION, "calibration": calibration | {"notes": default.calibration.notes}}
    return Manifest.model_validate(fields | changes), notes_in


def _with_backbones(architecture: Architecture, backbones: Mapping[Any, str]) -> Architecture:
    specs = {
        modality: getattr(architecture, modality).model_copy(update={"backbone": Backbone(name=folder)})
        for modality, folder in backbones.items()
    }
    return architecture.model_copy(update=specs)


def _stored(name: str, value: Tensor) -> Tensor:
    """The networks' matrices and kernels are stored at half precision, which halves the checkpoint."""
    halved = value.ndim > 1 and name.endswith(".weight") and not name.startswith("prior.")
    return value.to("cpu", torch.float16 if halved else value.dtype).contiguous()
