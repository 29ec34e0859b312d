"""Train the default checkpoint: python scripts/build_checkpoint.py DATA --out checkpoints/default"""

import argparse
import logging
from pathlib import Path

from default_checkpoint.build import build_checkpoint, refit_leads, refit_notes
from default_checkpoint.encounters import fit_encounters

from medtrace.checkpoint.folders import check_destination
from medtrace.checkpoint.store import Checkpoint
from medtrace.datasets.vignettes import load_medqa
from medtrace.training.recipe import load_recipe
from medtrace.training.trainer import flush_denormals


def main() -> None:
    """Build the checkpoint, or refit the part that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the data sets")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--recipe", default="default", help="a file, or a shipped recipe's name")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache" / "medtrace", help="needs about 10 GB")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--notes-of", type=Path, metavar="CHECKPOINT", help="refit only this one's parts for notes")
    part.add_argument("--notes-from", type=Path, metavar="CHECKPOINT", help="keep this one's, and train all the rest")
    part.add_argument("--leads-of", type=Path, metavar="CHECKPOINT", help="refit only this one's parts for few leads")
    part.add_argument(
        "--encounters-of", type=Path, metavar="CHECKPOINT", help="refit only its calibration of encounters"
    )
    options = parser.parse_args()
    check_destination(options.out, overwrite=True)
    flush_denormals()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("medtrace").setLevel(logging.INFO)
    if options.leads_of:
        checkpoint = Checkpoint.load(options.leads_of)
        refit_leads(checkpoint, options.data, load_recipe(options.recipe), options.cache).save(options.out)
        return
    if options.encounters_of:
        checkpoint = Checkpoint.load(options.encounters_of)
    elif options.notes_of:
        checkpoint = refit_notes(Checkpoint.load(options.notes_of), options.data, options.cache)
    else:
        command = f"python scripts/build_checkpoint.py DATA --out CHECKPOINT --recipe {Path(options.recipe).name}"
        notes = Checkpoint.load(options.notes_from) if options.notes_from else None
        checkpoint = build_checkpoint(options.data, load_recipe(options.recipe), options.cache, command, notes)
    fit_encounters(checkpoint, load_medqa(options.data / "medqa", "train")).save(options.out)


if __name__ == "__main__":
    main()
