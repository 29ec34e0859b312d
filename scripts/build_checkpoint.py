"""Train the default checkpoint: python scripts/build_checkpoint.py DATA --out checkpoints/default"""

import argparse
import logging
from pathlib import Path

from medtrace.readers.files import read_yaml
from medtrace.reasoning.checkpoint import Checkpoint
from medtrace.reasoning.config import shipped
from medtrace.training.build import build_checkpoint, refit_notes
from medtrace.training.recipe import Recipe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the data sets")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--recipe", type=Path, default=shipped("configs") / "recipes" / "default.yaml")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache" / "medtrace", help="needs about 6 GB")
    parser.add_argument("--notes-of", type=Path, metavar="CHECKPOINT", help="refit only this one's parts for notes")
    options = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("medtrace").setLevel(logging.INFO)
    if options.notes_of:
        refit_notes(Checkpoint.load(options.notes_of), options.data).save(options.out)
        return
    recipe = Recipe.model_validate(read_yaml(options.recipe))
    command = f"python scripts/build_checkpoint.py DATA --out CHECKPOINT --recipe {options.recipe.name}"
    build_checkpoint(options.data, recipe, options.cache, command).save(options.out)


if __name__ == "__main__":
    main()
