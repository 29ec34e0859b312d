"""A checkpoint: a folder of safetensors files and a JSON manifest. Nothing in it is unpickled."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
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
from medtrace.tools.fitted import Fitted

FORMAT_VERSION = 1
_MANIFEST, _CASES, _WEIGHTS, _INDEXES = "manifest.json", "cases.json", "weights.safetensors", "indexes.safetensors"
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


def profile_key(description: str) -> str:
    return hashlib.sha256(description.encode()).hexdigest()[:16]


@dataclass
class Checkpoint:
    """`profiles` keeps the embeddings of disease descriptions, by `profile_key`, so that loading need not make them."""

    manifest: Manifest
    model: Model
    indexes: Mapping[str, CaseIndex]
    profiles: dict[str, Tensor] = field(default_factory=dict)
    sha256: str = ""

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        # `save_file` would leave the files readable by their owner alone.
        weights = {name: _stored(name, value) for name, value in self.model.state_dict().items()}
        (folder / _WEIGHTS).write_bytes(save(weights))
        arrays = {f"profile.{key}": vector.cpu().clone() for key, vector in self.profiles.items()}
        for modality, index in self.indexes.items():
            for name in _INDEX_ARRAYS:
                arrays[f"{modality}.{name}"] = torch.from_numpy(np.ascontiguousarray(getattr(index, name)))
        (folder / _INDEXES).write_bytes(save(arrays))
        cases = {
            name: {"ids": list(index.ids), "patients": list(index.patients)} for name, index in self.indexes.items()
        }
        (folder / _CASES).write_text(json.dumps(cases) + "\n", encoding="utf-8")
        (folder / _MANIFEST).write_text(self.manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, backbones: Mapping[Any, str] | None = None) -> "Checkpoint":
        """`backbones` names, by modality, folders to use in place of the hub's copies."""
        if not (folder / _MANIFEST).is_file():
            raise CheckpointError(f"{folder}: not a checkpoint, for it has no {_MANIFEST}")
        try:
            manifest = _read_manifest(folder / _MANIFEST)
            model = Model(_with_backbones(manifest.architecture, backbones or {}))
            model.load_state_dict(load_file(folder / _WEIGHTS))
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
        profiles = {
            name.removeprefix("profile."): value for name, value in arrays.items() if name.startswith("profile.")
        }
        contents = b"".join((folder / name).read_bytes() for name in (_MANIFEST, _CASES, _WEIGHTS, _INDEXES))
        return cls(manifest, model, indexes, profiles, hashlib.sha256(contents).hexdigest())


def _read_manifest(path: Path) -> Manifest:
    fields = json.loads(path.read_bytes())
    version = fields.get("format_version") if isinstance(fields, dict) else None
    if version != FORMAT_VERSION:
        raise CheckpointError(f"{path}: format version {version} is not one that this release reads; upgrade medtrace")
    return Manifest.model_validate(fields)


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
