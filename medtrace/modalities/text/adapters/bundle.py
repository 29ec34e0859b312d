"""A checkpoint's adapters, with what it stores of each disease for the ranker."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from medtrace.domain.record import StrictRecord
from medtrace.modalities.text.adapters.assertions import AssertionNet
from medtrace.modalities.text.adapters.ranker import Ranker
from medtrace.modalities.text.adapters.roles import RoleNet


class AdapterSpec(StrictRecord):
    """The width of the adapters' hidden layers."""

    hidden: int = 64


class Adapters(nn.Module):
    """The three networks. `words` and `prototypes` hold each trained disease's entries and vector."""

    words: Mapping[str, Any]
    prototypes: Mapping[str, Tensor]

    def __init__(self, width: int, spec: AdapterSpec) -> None:
        super().__init__()
        self.ranker, self.assertions = Ranker(width, spec.hidden), AssertionNet(width, spec.hidden)
        self.roles = RoleNet(2 * spec.hidden, spec.hidden)
        self.words, self.prototypes, self._shape = {}, {}, (width, spec)

    def on_processor(self) -> "Adapters":
        """A copy to read with, whatever device the encoder is on."""
        with torch.device("meta"):
            copy = Adapters(*self._shape)
        copy.load_state_dict({name: value.cpu() for name, value in self.state_dict().items()}, assign=True)
        copy.words, copy.prototypes = self.words, self.prototypes
        return copy.eval()

    def arrays(self) -> dict[str, Tensor]:
        """`words` and `prototypes` as they are stored, in the order of `words`."""
        entries = [torch.from_numpy(packed.view("int32")) for packed in self.words.values()]
        return {
            "words": torch.cat(entries),
            "word_counts": torch.tensor(list(map(len, entries))),
            "prototypes": torch.stack([self.prototypes[name] for name in self.words]).to("cpu", torch.float16),
        }

    def restore(self, diseases: Sequence[str], arrays: Mapping[str, Tensor]) -> None:
        """Take back what `arrays` returned."""
        entries = arrays["words"].split(arrays["word_counts"].tolist())
        self.words = {name: packed.numpy().view("uint32") for name, packed in zip(diseases, entries, strict=True)}
        self.prototypes = dict(zip(diseases, arrays["prototypes"], strict=True))
