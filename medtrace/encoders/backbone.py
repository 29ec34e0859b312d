"""Pretrained backbones, from a folder, the local cache or the hub, in that order."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from medtrace.domain.errors import CheckpointError
from medtrace.domain.record import StrictRecord

_HUB_NAME = re.compile(r"\w[\w.-]*/[\w.-]+")


class Backbone(StrictRecord):
    """A `transformers` model: its hub name or folder, and the commit that the heads were trained on."""

    name: str
    revision: str | None = None

    def _sources(self) -> list[str]:
        """The cached copy is named by its folder: given a hub name, the hub's client may go online whatever it has."""
        from huggingface_hub import try_to_load_from_cache

        if (folder := Path(self.name).expanduser()).is_dir():
            return [str(folder)]
        if not _HUB_NAME.fullmatch(self.name):
            return []
        config = try_to_load_from_cache(self.name, "config.json", revision=self.revision)
        return [str(Path(config).parent), self.name] if isinstance(config, str) else [self.name]

    def load(self, loader: Any, is_whole: Callable[[Any], bool] = lambda _: True) -> Any:
        """Call `loader.from_pretrained`. What is cached, and `is_whole`, is loaded without any use of the network."""
        from transformers.utils import logging

        had_bars, cause = logging.is_progress_bar_enabled(), "there is no such folder"
        logging.disable_progress_bar()
        try:
            for source in self._sources():
                try:
                    if is_whole(loaded := loader.from_pretrained(source, revision=self.revision)):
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
