"""The language model's wording of a result, kept only if it says nothing that the result does not."""

import re

from medtrace.domain.families import Families
from medtrace.domain.result import Result
from medtrace.knowledge.words import name_key
from medtrace.language.chat import Chat
from medtrace.language.replies import CUT, LanguageModelError
from medtrace.modalities.text.language.prompts import SUMMARISE, as_data
from medtrace.modalities.text.scorer import NoteScorer
from medtrace.tools.resources import Resources

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_SURE = re.compile(
    r"\b(?:certain(?:ly)?|definite(?:ly)?|definitive(?:ly)?|(?<!not )(?<!be )confirm\w*|proven|undoubted\w*"
    r"|conclusive\w*|(?<![\d ]) ?per ?cent)\b",
    re.IGNORECASE,
)
_CITED = 6
_STATES = {"absent": "denied", "family": "in a relative"}  # any other assertion is of the patient's having it
_LONGEST = 800  # characters
_HEDGES = re.compile(r"\b(?:no diagnosis|abstain\w*|uncertain|not enough|insufficient|unconfirmed)\b", re.IGNORECASE)


def summarise(result: Result, chat: Chat, resources: Resources) -> str:
    """Have the language model word a result, from the vocabulary's own words alone.

    Raises `LanguageModelError` if the wording cannot be trusted.
    """
    first, knowledge = result.conditions[0], resources.knowledge
    largest = Families(result.conditions).largest(first).condition
    weighed = sorted(result.evidence, key=lambda entry: -abs(entry.weights.get(largest, 0)))[:_CITED]
    claims = [entry.claim for entry in weighed if entry.claim and largest in entry.weights]
    cited = [claim for claim in claims if claim.name in knowledge.terms]
    fields = {
        "outcome": "diagnosis" if result.diagnosis else "no diagnosis: the evidence is not enough",
        "leading_condition": first.name,
        "probability": f"{min(max(first.probability, 0.01), 0.99):.0%}",
        "evidence": [f"{knowledge.terms[claim.name].name}: {claim.assertion}" for claim in cited],
    }
    facts = as_data(fields)
    words = " ".join(chat.ask(SUMMARISE, facts).split())
    if words.endswith(CUT):
        raise LanguageModelError("it was cut off")
    if len(words) > _LONGEST or not words.isprintable() or "{" in words or name_key(first.name) not in name_key(words):
        raise LanguageModelError("it is not a few sentences about the leading condition")
    if bool(result.diagnosis) == bool(_HEDGES.search(words)):
        raise LanguageModelError(f"it does not say that {'a' if result.diagnosis else 'no'} diagnosis was made")
    if _SURE.search(words):
        raise LanguageModelError("it states a confidence of its own")
    if set(_NUMBER.findall(words)) - set(_NUMBER.findall(facts)):
        raise LanguageModelError("it holds a number that the result does not")
    parser = resources.shared(NoteScorer).notes.parser
    named = {mention.observation.name for mention in parser.parse(first.name)}
    allowed = {
        (term, _STATES.get(claim.assertion))
        for claim in cited
        for term in ([claim.name] if claim.assertion == "absent" else knowledge.lineage(claim.name))
    }
    for said in (mention.observation for mention in parser.parse(words)):
        state = _STATES.get(said.assertion)
        if (state and result.diagnosis) if said.name in named else (said.name, state) not in allowed:
            raise LanguageModelError(f"it says something of {said.name} that the evidence given to it does not")
    return words
