"""The text encoder's pass over each training text, kept on disk because it takes most of the build's time."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors.torch import load_file, save

from medtrace.domain.atomic import replacing
from medtrace.modalities.text.adapters.states import TokenStates
from medtrace.modalities.text.encoder import TextEncoder
from medtrace.modalities.text.encoding import without_values
from medtrace.reports.progress import progress

_AT_ONCE = 64


def token_states(encoder: TextEncoder, texts: Iterable[str], cache: Path) -> dict[str, TokenStates]:
    """The states of each text."""
    (folder := cache / "tokens").mkdir(parents=True, exist_ok=True)
    made_by = f"{encoder.spec.backbone.name} {encoder.spec.backbone.revision} {encoder.spec.max_tokens}"
    notes = {text: without_values(text) for text in texts}
    paths = {text: folder / hashlib.sha256(f"{made_by} {note}".encode()).hexdigest() for text, note in notes.items()}
    missing = [text for text, path in paths.items() if not path.exists()]
    with progress("Encoding notes", len(missing), shown=bool(missing)) as advance:
        for some in (missing[start : start + _AT_ONCE] for start in range(0, len(missing), _AT_ONCE)):
            for text, read in zip(some, encoder.read(some), strict=True):
                arrays = {
                    name: torch.as_tensor(getattr(read, name)) for name in ("spans", "states", "lengths", "vectors")
                }
                with replacing(paths[text]) as draft:
                    draft.write_bytes(save(arrays))
            advance(len(some))
    found = {}
    for text, path in paths.items():
        arrays = {name: array.clone() for name, array in load_file(path).items()}
        spans, lengths = arrays["spans"].numpy(), arrays["lengths"].numpy()
        found[text] = TokenStates(notes[text][0], spans, arrays["states"], lengths, arrays["vectors"])
    return found
