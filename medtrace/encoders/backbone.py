"""Pretrained backbones, from a folder, the local cache or the hub, in that order."""

from pathlib import Path
from typing import Any

from medtrace.domain.errors import CheckpointError
from medtrace.domain.record import StrictRecord


class Backbone(StrictRecord):
    """A `transformers` model: its hub name or folder, and the commit that the heads were trained on."""

    name: str
    revision: str | None = None

    def load(self, loader: Any, **options: Any) -> Any:
        """Call `loader.from_pretrained`. A cached model is loaded without any use of the network."""
        from transformers.utils import logging

        had_bars = logging.is_progress_bar_enabled()
        logging.disable_progress_bar()
        source = str(Path(self.name).expanduser())
        try:
            try:
                return loader.from_pretrained(source, revision=self.revision, local_files_only=True, **options)
            except (OSError, ValueError):
                return loader.from_pretrained(source, revision=self.revision, **options)
        except (OSError, ValueError) as error:
            raise CheckpointError(
                f"cannot load the backbone {self.name}: connect to huggingface.co once, or name a folder that holds "
                f"it under `backbones` in a config file ({str(error).splitlines()[0]})"
            ) from error
        finally:
            if had_bars:
                logging.enable_progress_bar()
