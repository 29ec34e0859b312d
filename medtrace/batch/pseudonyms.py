"""Results that can be shared: keyed pseudonyms for ids, and no path, date or word of a note."""

import hmac
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

from medtrace.batch.job import Job
from medtrace.domain.case import Case
from medtrace.domain.errors import InputError
from medtrace.domain.result import Result
from medtrace.readers.files import read_bytes

REMOVED = "[removed]"
LINK_COLUMNS = ("pseudonym", "original")
MIN_SECRET = 16  # bytes

_OLDEST = 90  # years; a greater age helps to identify a patient
_QUOTED = re.compile(r'"([^"]*)"')
_PROSE = ("summary", "detail", "reason", "warnings")
# The tools whose summaries hold a note's words, or the title of a user's document. So may any of another package.
_QUOTING = ("profile_wording", "passage_retrieval")
_OF_AN_INPUT = ("path", "more_paths", "text", "patient", "encounter")
_SETTINGS = ("profiles", "index", "backbones", "recipe", "language_model", "zero_shot", "retriever")


def read_secret(path: Path, out: Path) -> bytes:
    advice = "make one with `openssl rand -hex 32 > FILE`, and keep it"
    if path.resolve().is_relative_to(out.resolve()):
        raise InputError(f"{path}: the key must not lie in the folder that will be shared")
    if not path.exists() or len(secret := read_bytes(path).strip()) < MIN_SECRET:
        raise InputError(f"{path}: a key needs at least {MIN_SECRET} bytes; {advice}")
    return secret


def check_links(path: Path, out: Path) -> None:
    if path.resolve().is_relative_to(out.resolve()) or not path.parent.is_dir():
        raise InputError(
            f"{path}: --links needs a file in a folder that exists, outside the folder that will be shared"
        )
    if path.exists() and path.stat().st_size and LINK_COLUMNS[0].encode() not in read_bytes(path, 16):
        raise InputError(f"{path}: it is not a table of links, and would be overwritten")


def _reworded(value: Any, change: Callable[[str], str], prose: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _reworded(part, change, key in _PROSE) for key, part in value.items()}
    if isinstance(value, list):
        return [_reworded(part, change, prose) for part in value]
    return change(value) if prose and isinstance(value, str) else value


@dataclass(frozen=True)
class Pseudonyms:
    """Of words in quotation marks only `names` stay, the conditions'. `tools` are MedTRACE's own."""

    secret: bytes
    names: Collection[str] = ()
    tools: Collection[str] = ()

    def of(self, kind: str, value: str) -> str:
        return f"{kind}-{hmac.new(self.secret, f'{kind}:{value}'.encode(), 'sha256').hexdigest()[:20]}"

    def case(self, case: Case) -> Case:
        """Evidence and warnings name the inputs, so those are renamed before the agent sees them."""
        names = {item.name: self.of("file", item.path) for item in case.inputs if item.path}
        longest_first = sorted(names, key=len, reverse=True)
        known = re.compile("|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in longest_first) or "(?!)")

        def renamed(text: str) -> str:
            return known.sub(lambda found: names[found[0]], text)

        inputs = (
            replace(item, name=names.get(item.name, item.name), left_out=item.left_out and renamed(item.left_out))
            for item in case.inputs
        )
        return replace(case, inputs=tuple(inputs), warnings=tuple(map(renamed, case.warnings)))

    def _failure(self, reason: str, job: Job) -> str:
        """The kind of fault stays. Whatever it quotes, and whatever names a file, goes."""
        for source in sorted(job.sources, key=lambda source: -len(source.path)):
            reason = reason.replace(source.path, "/").replace(source.base, "/")
            if len(folder := str(PurePosixPath(source.path).parent)) > 1:
                reason = reason.replace(folder, "/")
        reason = re.sub(r"\s*\(.*\)", "", re.sub(r"""(?<!\w)['"].*['"](?!\w)""", REMOVED, reason))
        return re.sub(r"(?<!\w)/.*?(?=: |, line \d| lists this file|$)", "a file", reason)

    def _evidence(self, entry: dict[str, Any]) -> None:
        place = entry["location"]
        place.pop("file", None)
        if "quote" in place:
            place["quote"] = REMOVED
        if "ref" in place and not place["ref"].startswith("profile:"):
            place["ref"] = self.of("source", place["ref"])
        if entry["tool"] in _QUOTING or entry["tool"] not in self.tools:
            entry["summary"] = f"An entry of {entry['tool']}, whose words are left out"

    def result(self, result: Result, job: Job) -> Result:
        """It still replays: no number but a great age is changed."""
        fields = result.model_dump(mode="json")
        quotes = {" ".join(quote.split()) for one in result.evidence if (quote := getattr(one.location, "quote", None))}

        def unquoted(text: str) -> str:
            for quote in (quote for quote in sorted(quotes, key=len, reverse=True) if '"' in quote):
                text = text.replace(quote, REMOVED)
            text = _QUOTED.sub(lambda found: found[0] if found[1] in self.names else f'"{REMOVED}"', text)
            return re.sub(r"(so its evidence is missing|summary was left out).*", r"\1.", text)

        for entry in fields["evidence"]:
            self._evidence(entry)
        for item in fields["inputs"]:
            item.update(dict.fromkeys(_OF_AN_INPUT), sha256=self.of("hash", item["sha256"]))
        for step in fields["trace"]:
            step["error"] = step.get("error") and REMOVED
            for check in step.get("checks", ()):
                if not (check["passed"] or check.get("condition") or check["evidence"]):
                    check["detail"] = "A finding that the language model offered was dropped"
        study = {name: self.of(name, value) for name, value in (fields["study"] or {}).items() if name != "taken"}
        made = {name: value for name, value in fields["provenance"].items() if name != "calibration_data"}
        if settings := made.get("settings"):
            made["settings"] = settings | {name: REMOVED for name in _SETTINGS if settings.get(name)}
        fields = _reworded(fields, unquoted) | {
            "id": self.of("case", job.id),
            "age": result.age and min(result.age, _OLDEST),
            "study": study or None,
            "summary": None,
            "unassessed_hypotheses": [],
            "provenance": made | {"pseudonymised": True},
        }
        if result.status == "failed":
            fields["reason"] = self._failure(result.reason or "", job)
        return Result.model_validate(fields)
