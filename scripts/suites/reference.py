"""Holding the model-written profiles against Wikipedia's disease articles, MedQuAD and the Disease Ontology."""

import csv
import gzip
import json
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from medtrace.agent import Agent
from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text.parsing.parser import Parser
from suites.grading import share

_USUAL = 0.5
_READ = 20_000  # characters of an article
log = logging.getLogger(__name__)

_CATEGORY = re.compile(r"\b[A-Z]\d[\dA-Z]")


def _articles(folder: Path) -> Iterator[dict[str, Any]]:
    for name in ("wikipedia_diseases.jsonl.gz", "medquad.jsonl.gz"):
        with gzip.open(folder / name, "rt", encoding="utf-8") as file:
            yield from map(json.loads, file)


def _gather(knowledge: Knowledge, folder: Path) -> tuple[dict[str, str], dict[str, set[str]]]:
    """For each disease that they name, the references' text and their ICD-10 categories."""
    texts: dict[str, str] = defaultdict(str)
    codes: dict[str, set[str]] = defaultdict(set)
    for article in _articles(folder):
        for name in knowledge.diseases_named(article["title"]):
            texts[name] += "\n\n".join(section["text"] for section in article["sections"])[:_READ] + "\n\n"
            codes[name].update(_CATEGORY.findall(article.get("infobox", {}).get("ICD-10", "")))
    with gzip.open(folder / "disease_ontology_xrefs.tsv.gz", "rt", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            for name in knowledge.diseases_named(row["label"]) if row["xref"].startswith("ICD10CM:") else ():
                codes[name].add(row["xref"].partition(":")[2][:3])
    return texts, {name: found for name, found in codes.items() if found}


def reference(agent: Agent, data: Path) -> dict[str, Any]:
    """Count how often a code's category agrees, and how often the articles mention a profile's usual findings.

    The control is the articles on a disease half the base away. The two logged lists are for a reviewer to go through.
    """
    knowledge = Knowledge.load()
    parser, (texts, codes) = Parser(knowledge), _gather(knowledge, data / "reference")

    def mentioned(text: str) -> set[str]:
        names = {mention.observation.name for mention in parser.parse(text)} & knowledge.terms.keys()
        return {broader for name in names for broader in knowledge.lineage(name)}

    def borne_out(name: str, terms: Iterable[str]) -> list[bool]:
        findings = knowledge.diseases[name].findings
        usual = [
            term for term in findings if findings[term] >= _USUAL and knowledge.terms[term].kind in ("symptom", "sign")
        ]
        return [term in terms for term in usual]

    terms = {name: mentioned(text) for name, text in sorted(texts.items())}
    names = list(terms)
    hits_by_disease = {name: borne_out(name, terms[name]) for name in names}
    control = [hit for at, name in enumerate(names) for hit in borne_out(name, terms[names[at - len(names) // 2]])]
    agrees = {name: knowledge.diseases[name].icd10cm[:3] in found for name, found in sorted(codes.items())}
    log.info(
        "no usual finding is mentioned: %s",
        [name for name, hits in hits_by_disease.items() if len(hits) > 2 and not any(hits)],
    )
    log.info(
        "the sources give another category: %s", {name: sorted(codes[name]) for name in agrees if not agrees[name]}
    )
    figures = {
        "Diseases with an article": f"{len(names)} of {len(knowledge.diseases)}",
        "Usual symptoms and signs that the parser finds in it": share(
            [hit for hits in hits_by_disease.values() for hit in hits]
        ),
        "The same, in another disease's article": share(control),
        "ICD-10 category agrees, where a source gives one": share(list(agrees.values())),
    }
    return {"Agreement": figures}
