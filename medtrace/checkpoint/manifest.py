"""A checkpoint's manifest: its architecture, how it was trained, and its calibration."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import SerializeAsAny, SerializerFunctionWrapHandler, model_serializer, model_validator

from medtrace.domain.errors import CheckpointError, InputError
from medtrace.domain.fitted import Fitted
from medtrace.domain.record import StrictRecord, validated
from medtrace.encoders.base import EncoderSpec, Population
from medtrace.knowledge.labels import AddedCondition
from medtrace.registry import modalities

FORMAT_VERSION = 5
_EARLIEST_FORMAT = 4  # it is format 5 without the text encoder's adapters
MANIFEST = "manifest.json"


def _spec(modality: str, fields: object) -> EncoderSpec:
    if not (modality in modalities() and (spec_type := modalities()[modality].encoder.spec_type)):
        raise ValueError(f"{modality} is no installed modality; install the plug-in that this checkpoint was made with")
    return validated(spec_type, fields, modality)


class Architecture(StrictRecord):
    """What a checkpoint's networks are. In the file, each of the `specs` stands under its modality's name.

    `findings` lists each modality's outputs in order; `normal` names the one that means none of the others.
    `added` describes the outputs that are not findings of the knowledge base. A disease may be an output of several.
    """

    specs: dict[str, SerializeAsAny[EncoderSpec]]
    findings: dict[str, tuple[str, ...]]
    normal: dict[str, str]
    added: dict[str, AddedCondition] = {}
    populations: dict[str, Population] = {}

    @model_validator(mode="before")
    @classmethod
    def _gather_specs(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or "specs" in fields:
            return fields
        specs = {name: _spec(name, spec) for name, spec in fields.items() if name not in cls.model_fields and spec}
        return {"specs": specs} | {name: value for name, value in fields.items() if name in cls.model_fields}

    @model_serializer(mode="wrap")
    def _spread_specs(self, serialise: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = serialise(self)
        absent = dict.fromkeys(name for name, modality in modalities().items() if modality.encoder.spec_type)
        return {**dict(sorted((absent | fields.pop("specs")).items())), **fields}

    def with_backbones(self, folders: Mapping[str, str]) -> Self:
        """A copy that loads its backbones from the `folders` of the setting `backbones`, and not from the hub."""
        keys = [key for spec in self.specs.values() for key in spec.backbone_keys]
        if unknown := folders.keys() - keys:
            raise InputError(f"backbones: there is no backbone {min(unknown)!r}; choose among {', '.join(keys)}")
        specs = {name: spec.with_backbones(folders) for name, spec in self.specs.items()}
        return self.model_copy(update={"specs": specs})


class Manifest(StrictRecord):
    """`manifest.json`. `training` records the data, the split, the recipe and the command that made the checkpoint."""

    format_version: int = FORMAT_VERSION
    architecture: Architecture
    tuned: list[str] = []  # the modalities whose backbones were changed
    training: dict[str, Any]
    calibration: Fitted

    @classmethod
    def parse(cls, content: bytes, path: Path) -> Self:
        """Read the file at `path` from its content, in any released format."""
        fields = json.loads(content)
        version = fields.get("format_version") if isinstance(fields, dict) else None
        if version not in range(_EARLIEST_FORMAT, FORMAT_VERSION + 1):
            earlier = isinstance(version, int) and version < FORMAT_VERSION
            remedy = "train the checkpoint again" if earlier else "upgrade medtrace"
            raise CheckpointError(f"{path}: format version {version} is not one that this release reads; {remedy}")
        return validated(cls, fields | {"format_version": FORMAT_VERSION}, path, CheckpointError)
