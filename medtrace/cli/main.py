"""Arguments and exit status. The commands are imported only when one runs, so that `--help` answers at once."""

import io
import logging
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, _SubParsersAction
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from medtrace.domain.errors import MedtraceError, RowsError
from medtrace.domain.version import __version__

_FORMATS = ("html", "sr", "fhir")
_MODULES = {"encounter": "encounters", "train": "learning", "calibrate": "learning", "evaluate": "learning"}


def _count(text: str, least: int = 1) -> int:
    if not (text.isdecimal() and int(text) >= least):
        raise ArgumentTypeError(f"must be a whole number, {'one' if least else 'zero'} or more, not {text!r}")
    return int(text)


def _share(text: str) -> float:
    try:
        share = float(text.strip().removesuffix("%").replace(",", ".")) / (100 if text.strip().endswith("%") else 1)
    except ValueError:
        share = 0
    if not 0 < share < 1:
        raise ArgumentTypeError(f"must lie between 0 and 1, as 0.05 or 5%, not {text!r}")
    return share


def _rate(text: str) -> tuple[str, float]:
    name, _, share = text.rpartition("=")
    if not name.strip():
        raise ArgumentTypeError(f"must read CONDITION=RATE, as effusion=0.05, not {text!r}")
    return name.strip(), _share(share)


def _formats(text: str) -> list[str]:
    if not set(names := text.lower().replace(",", " ").split()) <= set(_FORMATS) or not names:
        raise ArgumentTypeError(f"must be among {', '.join(_FORMATS)}, not {text!r}")
    return names


def _add_formats(command: ArgumentParser, flag: str, purpose: str) -> None:
    names = "|".join(_FORMATS)
    command.add_argument(flag, dest="reports", type=_formats, action="extend", default=[], metavar=names, help=purpose)


def _add_learning(commands: "_SubParsersAction[ArgumentParser]", model: ArgumentParser) -> None:
    labelled = ArgumentParser(add_help=False, parents=[model])
    labelled.add_argument("--patient-pattern", metavar="REGEX", help="finds the patient in each file's name")
    labelled.add_argument("--skip-bad", action="store_true", help="leave out bad rows, and do not stop at them")
    labelled.set_defaults(index=None)
    saving = ArgumentParser(add_help=False, parents=[labelled])
    saving.add_argument("--out", type=Path, required=True, metavar="CHECKPOINT", help="the new checkpoint's folder")
    saving.add_argument("--overwrite", action="store_true", help="replace a checkpoint that is there")
    data = "a manifest, a folder for each class, or NIH, PTB-XL or CheXpert in its official layout"

    train = commands.add_parser("train", parents=[saving], help="fine-tune a checkpoint on your labelled cases")
    train.add_argument("data", type=Path, metavar="DATA", help=data)
    train.add_argument("--recipe", metavar="FILE|NAME", help="finetune, nih, chexpert, ptbxl, ct, biomedical")
    depths = ("heads", "adapters", "blocks", "full")
    train.add_argument("--depth", choices=depths, help="how much of each network learns")
    train.add_argument("--work", type=Path, metavar="DIR", help="keep features and snapshots here, and reuse them")
    train.add_argument("--log-with", action="append", default=[], metavar="TRACKER", help="tensorboard, wandb, mlflow")

    calibrate = commands.add_parser("calibrate", parents=[saving], help="refit probabilities and abstention to a site")
    add = calibrate.add_argument
    add("data", type=Path, nargs="?", metavar="DATA", help=data)
    add("--results", type=Path, metavar="FILE", help="a batch's results on DATA, so that no model runs")
    add(
        "--prevalence",
        type=_rate,
        action="append",
        default=[],
        metavar="CONDITION=RATE",
        help="of a finding or a disease",
    )
    add("--max-error", type=_share, default=0.2, metavar="SHARE", help="of the answers that may be wrong (0.2)")

    evaluate = commands.add_parser("evaluate", parents=[labelled], help="measure against baselines on labelled cases")
    evaluate.add_argument("data", type=Path, metavar="DATA", help=data)
    evaluate.add_argument("--out", type=Path, default="evaluation", metavar="DIR", help="for the JSON and the page")
    evaluate.add_argument("--no-ablations", action="store_true", help="leave them out, which is quicker")


def _add_batch(commands: "_SubParsersAction[ArgumentParser]", loop: ArgumentParser) -> None:
    batch = commands.add_parser("batch", parents=[loop], help="diagnose every study of an export or a manifest")
    batch.add_argument("input", metavar="INPUT", help="a folder, a zip file, a DICOMDIR, a manifest or a DICOMweb URL")
    batch.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the results; a run there is resumed")
    purpose = "replace ids with keyed pseudonyms, and leave out paths, dates and note text"
    batch.add_argument("--pseudonymise", "--pseudonymize", type=Path, metavar="KEYFILE", help=purpose)
    batch.add_argument("--links", type=Path, metavar="FILE", help="write the table that undoes the pseudonyms here")
    mixed = "take a case that mixes patients for a composite"
    batch.add_argument("--allow-composites", action="store_true", help=mixed)
    batch.add_argument("--workers", type=_count, metavar="N", help="model processes for each device (2)")
    batch.add_argument("--engine", choices=("local", "ray"), default="local", help="ray runs it on a Ray cluster")
    _add_formats(batch, "--report", "write these reports too, into DIR/reports")
    pacs = batch.add_argument_group("DICOMweb", "A bearer token is read from MEDTRACE_DICOMWEB_TOKEN.")
    pacs.add_argument("--date", metavar="DAY[..DAY]", help="the studies of a day, or of a range such as 2024-03-01..")
    pacs.add_argument("--accession", action="append", default=[], metavar="NUMBER", help="the study with this number")
    pacs.add_argument("--download", type=Path, metavar="DIR", help="where the studies are copied to (DIR/studies)")
    pacs.add_argument("--store", action="store_true", help="send the DICOM reports back to the server")


def _add_presenting(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print the whole result as JSON")
    _add_formats(command, "--report", "write these reports too")
    command.add_argument("--out", type=Path, metavar="DIR", help="for the reports (reports); alone, it means html")


def _add_encounters(commands: "_SubParsersAction[ArgumentParser]", model: ArgumentParser) -> None:
    encounter = commands.add_parser("encounter", help="gather the evidence by asking: of a person, or in a benchmark")
    encounter.set_defaults(index="")
    kinds = encounter.add_subparsers(dest="kind", required=True, metavar="KIND")
    run = ArgumentParser(add_help=False, parents=[model])
    run.add_argument("file", type=Path, metavar="FILE", help="the benchmark's cases")
    run.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the results; a run there is resumed")
    run.add_argument("--limit", type=_count, metavar="N", help="only the first N cases")
    _add_formats(run, "--report", "write these reports too, into DIR/reports")

    live = kinds.add_parser("live", parents=[model], help="you are the patient")
    live.add_argument("--age", type=float, metavar="N", help="in years; else it is asked for")
    live.add_argument("--sex", metavar="F|M", help="else it is asked for")
    live.add_argument("--sampling-rate", type=float, metavar="HZ", help="of an ECG table that has no time column")
    _add_presenting(live)

    clinic = kinds.add_parser("agentclinic", parents=[run], help="doctor, patient, measurement and moderator")
    rerun = "run again under it, as doctor:recency, or all"
    clinic.add_argument("--bias", action="append", default=[], metavar="SIDE:NAME", help=rerun)
    clinic.add_argument("--at-random", choices=("all", "broad"), help="a baseline, which asks at random")

    chain = kinds.add_parser("medchain", parents=[run], help="five chained stages, from referral to treatment")
    chain.add_argument("--store", type=Path, metavar="FILE", help="the store of cases (DIR/cases.sqlite)")
    chain.add_argument("--confirmed", type=Path, metavar="FILE", help="cases to store first, with their true labels")
    chain.add_argument("--encoder", metavar="NAME|DIR", help="another multilingual sentence encoder")
    chain.add_argument("--no-retrieval", action="store_true", help="use no store of cases")
    chain.add_argument("--no-feedback", action="store_true", help="let each stage's first answer stand")

    ddxplus = kinds.add_parser("ddxplus", parents=[run], help="DDXPlus's patients, among its own diseases")
    for asking in (live, clinic, ddxplus):
        asking.add_argument("--turns", type=_count, metavar="N", help="the doctor's, with the last (20)")
    for benchmark, roles in ((clinic, "doctor patient measurement moderator"), (chain, "panel judge")):
        benchmark.add_argument("--images", type=Path, metavar="DIR", help="the cases' images (beside FILE)")
        models = "MODEL is scripted (the default), a hub name, a folder or a YAML file."
        cast = benchmark.add_argument_group("roles", models)
        for role in roles.split():
            cast.add_argument(f"--{role}", metavar="MODEL")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="medtrace",
        description="A diagnosis from notes, chest X-rays and ECGs, with its evidence. For research use only.",
        epilog="Exit status: 0 done (an abstention too), 1 some cases failed or a replay differs, 2 bad call or input.",
    )
    parser.add_argument("--version", action="version", version=f"medtrace {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    model = ArgumentParser(add_help=False)
    model.add_argument("--checkpoint", metavar="DIR", help="a checkpoint other than the default")
    configs = "a settings file, or a profile: default, fast, gpu, biomedical"
    model.add_argument("--config", metavar="FILE|NAME", help=configs)
    model.add_argument("--device", help="cpu, cuda, cuda:N or auto")
    model.add_argument("--profiles", metavar="DIR", help="your own condition profiles, on top of the shipped ones")

    loop = ArgumentParser(add_help=False, parents=[model])
    steps = partial(_count, least=0)
    loop.add_argument("--max-steps", type=steps, metavar="N", help="the most tool calls; 0 lists the priors alone")
    loop.add_argument("--index", metavar="DIR", help="cite the documents and cases of this index")
    loop.add_argument("--sampling-rate", type=float, metavar="HZ", help="of an ECG table that has no time column")

    diagnose = commands.add_parser("diagnose", parents=[loop], help="diagnose one case")
    diagnose.add_argument("files", nargs="*", metavar="FILE", help="an X-ray, a volume, an ECG, a note or FHIR")
    diagnose.add_argument("--note", metavar="TEXT", help="the text of a note")
    diagnose.add_argument("--age", type=float, metavar="N", help="in years; else from the files")
    diagnose.add_argument("--sex", metavar="F|M", help="else from the files")
    diagnose.add_argument("--patient", metavar="ID", help="which patient of a FHIR export that holds several")
    visit = "which FHIR encounter is the present visit; else the latest"
    diagnose.add_argument("--encounter", metavar="ID", help=visit)
    diagnose.add_argument("--composite", action="store_true", help="the inputs are of several patients, on purpose")
    diagnose.add_argument("--ask", action="append", default=[], metavar="CONDITION", help="examine and list this one")
    _add_presenting(diagnose)

    _add_batch(commands, loop)
    _add_encounters(commands, model)

    report = commands.add_parser("report", help="turn results into pages, DICOM reports or FHIR bundles")
    report.add_argument("results", type=Path, metavar="RESULTS", help="the output of diagnose --json, or of a batch")
    report.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the reports")
    _add_formats(report, "--format", "one or several (html)")

    index = commands.add_parser("index", parents=[model], help="index your own documents or labelled cases")
    indexable = "text, Markdown, JSON Lines, a folder or a manifest"
    index.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help=indexable)
    index.add_argument("--out", type=Path, required=True, metavar="DIR", help="the index; one that exists is added to")
    index.set_defaults(index="")  # the one that the settings name may not exist yet

    _add_learning(commands, model)

    replay = commands.add_parser("replay", help="recompute a result from its evidence, or without some of it")
    replay.add_argument("result", type=Path, metavar="RESULT", help="the output of diagnose --json, or results.jsonl")
    leave_out = "leave out this evidence, as in e3"
    replay.add_argument("--without", action="append", default=[], metavar="ID", help=leave_out)
    replay.add_argument("--id", metavar="CASE", help="only the result with this id")
    replay.add_argument("--json", action="store_true", help="print the recomputed results as JSON")

    conditions = commands.add_parser("conditions", help="list the findings and diseases that can be asked about")
    conditions.add_argument("--profiles", type=Path, metavar="DIR", help="check and list your own profiles too")
    conditions.add_argument("--checkpoint", type=Path, metavar="DIR", help="with the conditions that this one learned")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `medtrace` command, and return its exit status."""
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

    from medtrace.reports.wording import printable

    try:
        module = import_module(f"medtrace.cli.{_MODULES.get(options.command, 'commands')}")
        status: int = getattr(module, options.command)(options)
        sys.stdout.flush()
    except MedtraceError as error:
        print(f"medtrace: {printable(str(error))}", file=sys.stderr)
        for row in error.rows if isinstance(error, RowsError) else ():
            print(f"  {printable(row)}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as from `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return status
