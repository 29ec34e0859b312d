"""The experiencer of someone else's account, who is a relative: "my son has...", "wife rang about her husband"."""

import re

from medtrace.knowledge.cues import Context
from medtrace.modalities.text.parsing.durations import any_phrase, longest_first

_OPENING = 200  # characters
_AN_AGE = re.compile(r"\d ?(?:[MF]\b|y/?o\b|-?(?:year|month|week)s?[- ]old)")
_ABOUT_THE_SPEAKER = re.compile(
    r"\b(?:died|dead|passed away|i(?:['’]?m| am) (?:\d|fine|well|worried (?:that )?i)"
    r"|i(?: have|['’]?ve)(?: had| got)? (?:an?|no)"
    r"|i (?:get|feel|keep|also|too)|myself|(?:should|could|can|do) i (?:be|get|have)|me (?:checked|tested|screened))\b",
    re.IGNORECASE,
)


def patient_relation(text: str, context: Context) -> str | None:
    """The word by which the speaker calls the patient, if it is a relative's."""
    relative, verb = longest_first(context.family.before), longest_first(context.reporting)
    reported = rf"\b(?:{verb}) (?:(?:about|regarding|re|for|that) )?(?:(?:his|her|their) )?({relative})\b"
    if found := re.search(reported, text[:_OPENING], re.IGNORECASE):
        return found[1].lower()
    found = re.match(
        rf"(?:\W*\w+){{0,4}}?\W*\b(?:my|our) (?:\S+ ){{0,3}}?((?:{relative})s?)\b", text[:_OPENING], re.IGNORECASE
    )
    # "Dad's choking", where nobody else is named who could be the patient.
    if not (found or any_phrase(context.experiencers.patients).search(text) or _AN_AGE.search(text)):
        found = re.match(
            rf"\W*({longest_first(context.experiencers.familiar)})(?:['’]?s| is| has| just)\b", text, re.IGNORECASE
        )
    return found[1].lower() if found and not _ABOUT_THE_SPEAKER.search(text) else None
