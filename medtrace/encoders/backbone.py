"""Pretrained backbones, from a folder, the local cache or the hub, in that order."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from medtrace.domain.errors import CheckpointError
from medtrace.domain.record import StrictRecord


class Backbone(StrictRecord):
    """A `transformers` model: its hub name or folder, and the commit that the heads were trained on."""

    name: str
    revision: str | None = None

    def load(self, loader: Any, is_whole: Callable[[Any], bool] = lambda _: True) -> Any:
        """Call `loader.from_pretrained`. What is cached, and `is_whole`, is loaded without any use of the network."""
        from transformers.utils import logging

        had_bars, source = logging.is_progress_bar_enabled(), str(Path(self.name).expanduser())
        logging.disable_progress_bar()
        try:
            for local_only in (True, False):
                try:
                    if is_whole(
                        loaded := loader.from_pretrained(source, revision=self.revision, local_files_only=local_only)
                    ):
                        return loaded
                    cause = "some of its files are missing"
                except (OSError, ValueError) as error:
                    cause = str(error).partition("\n")[0]
        finally:
            if had_bars:
                logging.enable_progress_bar()
        raise CheckpointError(
            f"cannot load the backbone {self.name}: connect to huggingface.co once, or name a folder that holds it "
            f"under `backbones` in a config file ({cause})"
        )
