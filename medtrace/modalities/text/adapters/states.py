"""What one pass of the text encoder leaves of a text, for the adapters to read."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from torch import Tensor


@dataclass(frozen=True, eq=False)
class TokenStates:
    """A `text`, with its values blanked, as the encoder read it: in passages, which are sentences or parts of them.

    Its tensors are in the host's memory.

    Attributes:
        spans: Each token's characters [start, end), as [token, 2].
        states: Each token's state half way up the encoder, where grammar shows best, as [token, channel].
        lengths: The number of tokens in each passage.
        vectors: Each passage's unit vector, as [passage, channel].
    """

    text: str
    spans: NDArray[np.int64]
    states: Tensor
    lengths: NDArray[np.int64]
    vectors: Tensor

    @property
    def passages(self) -> NDArray[np.int64]:
        """The passage that each token is in."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    def tokens_in(self, start: int, end: int) -> slice:
        """The tokens that overlap these characters."""
        return slice(int(self.spans[:, 1].searchsorted(start, "right")), int(self.spans[:, 0].searchsorted(end)))
