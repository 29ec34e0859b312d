"""Arguments and exit status. The commands are imported only when one runs, so that `--help` answers at once."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from medtrace.domain.errors import MedtraceError
from medtrace.domain.version import __version__


def _steps(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"must be a whole number, zero or more, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="medtrace",
        description="A diagnosis from notes, chest X-rays and ECGs, with its evidence. For research use only.",
        epilog="Exit status: 0 done (an abstention too), 1 some cases failed or a replay differs, 2 bad call or input.",
    )
    parser.add_argument("--version", action="version", version=f"medtrace {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    model = argparse.ArgumentParser(add_help=False)
    model.add_argument("--checkpoint", metavar="DIR", help="a checkpoint other than the default")
    model.add_argument("--config", metavar="FILE|NAME", help="a settings file, or a profile: default, fast, gpu")
    model.add_argument("--device", help="cpu, cuda, cuda:N or auto")
    model.add_argument("--profiles", metavar="DIR", help="your own condition profiles, on top of the shipped ones")

    loop = argparse.ArgumentParser(add_help=False, parents=[model])
    loop.add_argument("--max-steps", type=_steps, metavar="N", help="the most tool calls; 0 lists the priors alone")
    loop.add_argument("--index", metavar="DIR", help="cite the documents and cases of this index")

    diagnose = commands.add_parser("diagnose", parents=[loop], help="diagnose one case")
    diagnose.add_argument("files", nargs="*", metavar="FILE", help="a chest X-ray, a 12-lead ECG, a note or FHIR")
    diagnose.add_argument("--note", metavar="TEXT", help="the text of a note")
    diagnose.add_argument("--age", type=float, metavar="N", help="in years; else from the files")
    diagnose.add_argument("--sex", metavar="F|M", help="else from the files")
    diagnose.add_argument("--patient", metavar="ID", help="which patient of a FHIR export that holds several")
    diagnose.add_argument(
        "--encounter", metavar="ID", help="which FHIR encounter is the present visit; else the latest"
    )
    diagnose.add_argument("--ask", action="append", default=[], metavar="CONDITION", help="examine and list this one")
    diagnose.add_argument("--json", action="store_true", help="print the whole result as JSON")

    batch = commands.add_parser("batch", parents=[loop], help="diagnose every case of a manifest or a folder")
    batch.add_argument("input", type=Path, metavar="INPUT", help="a CSV or JSON Lines manifest, or a folder")
    batch.add_argument("--out", type=Path, required=True, metavar="DIR", help="where results.jsonl is written")

    index = commands.add_parser("index", parents=[model], help="index your own documents or labelled cases")
    index.add_argument(
        "inputs", nargs="+", type=Path, metavar="INPUT", help="text, Markdown, JSON Lines, a folder or a manifest"
    )
    index.add_argument("--out", type=Path, required=True, metavar="DIR", help="the index; one that exists is added to")
    index.set_defaults(index="")  # the one that the settings name may not exist yet

    replay = commands.add_parser("replay", help="recompute a result from its evidence, or without some of it")
    replay.add_argument("result", type=Path, metavar="RESULT", help="the output of diagnose --json, or results.jsonl")
    replay.add_argument(
        "--without", action="append", default=[], metavar="ID", help="leave out this evidence, as in e3"
    )
    replay.add_argument("--id", metavar="CASE", help="only the result with this id")
    replay.add_argument("--json", action="store_true", help="print the recomputed results as JSON")

    conditions = commands.add_parser("conditions", help="list the findings and diseases that can be asked about")
    conditions.add_argument("--profiles", type=Path, metavar="DIR", help="check and list your own profiles too")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    # argparse ends a list of files at the first option; those after it are left over.
    if options.command == "diagnose" and not any(word.startswith("-") for word in rest):
        options.files += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a note may hold what the terminal's encoding cannot
    logging.basicConfig(format="medtrace: %(message)s")

    from medtrace.cli import commands
    from medtrace.reports.wording import printable

    try:
        status: int = getattr(commands, options.command)(options)
        sys.stdout.flush()
    except MedtraceError as error:
        print(f"medtrace: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as from `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return status
