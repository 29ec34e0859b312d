"""How far a denial reaches. It runs over a list, but not into a new statement, nor to what is taken as given."""

import re

from medtrace.modalities.text.parsing.durations import any_phrase
from medtrace.modalities.text.parsing.lexicon import Hit
from medtrace.modalities.text.parsing.sentences import Sentence

_WORD = re.compile(r"[\w'/]+|[^\w\s]")
_ALTERNATIVE = re.compile(r"\bn?or\b", re.IGNORECASE)
_ITEM_BREAK = re.compile(r",|\bn?or\b", re.IGNORECASE)
_REST_OF_STATEMENT = re.compile(r"(?:[^.;\n]|\.\d){0,200}")
_COUNTED = re.compile(r"[^,.;\n]{0,40}(?:\d|\bsince\b)")
_GRADED = re.compile(r"\s*(?:\+|\(\+\)|[1-4]\+)")
_AFFIRMED = re.compile(r" (?:\+|(?:is )?present\b|only\b|is\b|was\b)")
_IS = re.compile(r" (?:is|are|was|were) (?!seen|noted|identified|present)")
_LONGEST_NAME = 3  # words in a list's item that the vocabulary may lack
_BY_ROTE = ("exam", "review")  # sections in which "no clubbing, no cyanosis, oedema" denies all three


def only_carries(sentence: Sentence, start: int, end: int) -> bool:
    """Whether these characters only hand a cue on to its object, as in "does not *think he has had* a fever"."""
    carriers = sentence.context.denials.carriers
    return all(word in carriers for word in _WORD.findall(sentence.text[start:end].lower()))


def is_in_alternatives(sentence: Sentence, start: int, hit: Hit) -> bool:
    """Whether an "or" stands between character `start` and the end of the hit's statement."""
    rest = _REST_OF_STATEMENT.match(sentence.text, hit.end)
    return bool(_ALTERNATIVE.search(sentence.text, start, rest.end() if rest else hit.end))


def denial_reaches(sentence: Sentence, cue: Hit, at: int) -> bool:
    """Whether a denial governs `hits[at]`, given that no word between them ends it."""
    hit, text, wording = sentence.hits[at], sentence.text, sentence.context.denials
    between = sentence.gap(cue, hit)
    if ":" in between.lstrip(": ") + text[hit.start : hit.end]:
        return False
    if any_phrase(wording.unless_before).match(text, hit.end + 1) and "," not in between:
        return False
    if not between.strip():
        return True
    item = max((found.start() for found in _ITEM_BREAK.finditer(text, cue.end, hit.start)), default=cue.end)
    if _is_given(sentence, cue, hit) or _pauses(sentence, at, item):
        return False
    if "," not in between or is_in_alternatives(sentence, cue.end + between.rfind(","), hit):
        return True
    return not _restarts(sentence, cue, at)


def _is_given(sentence: Sentence, cue: Hit, hit: Hit) -> bool:
    """Whether it is spoken of as there, while something else is denied: "no pattern to the palpitations"."""
    words = _WORD.findall(sentence.gap(cue, hit).lower())
    if _ITEM_BREAK.search(sentence.text, hit.start, hit.end) or {",", "or", "nor"} & {*words[-2:]}:
        return False
    # In "does not think the rash is new" it is the subject of what is denied.
    apart = (
        not only_carries(sentence, cue.end, hit.start)
        or _IS.match(sentence.text, hit.end)
        or words[-3:-1] == ["associated", "with"]
    )
    return words[-1] in sentence.context.denials.definite and bool(apart)


def _pauses(sentence: Sentence, at: int, start: int) -> bool:
    """Whether a word like "with" stands between character `start` and `hits[at]`: "no diabetes with chest pain"."""
    text, wording = sentence.text, sentence.context.denials
    for found in any_phrase(wording.pauses).finditer(text, start, sentence.hits[at].start):
        previous = text[start : found.start()].lower().split()[-1:]
        inside = any(other.is_concept and other.start <= found.start() < other.end for other in sentence.earlier(at))
        if previous and previous[0] not in wording.carriers and not inside:
            return True
    return False


def _restarts(sentence: Sentence, cue: Hit, at: int) -> bool:
    """Whether a new statement has begun after a comma: "No fever, cough for 3 days" is not a list."""
    hit, text, wording = sentence.hits[at], sentence.text, sentence.context.denials
    items = text[cue.end : hit.end].lower().split(",")[1 : sentence.gap(cue, hit).count(",") + 1]
    # "Denies" announces a list, so only the plainest signs end one.
    listing = any_phrase(wording.listing).search(text, cue.start, cue.end)
    opens = any_phrase(wording.affirming if listing and len(items) > 1 else wording.restarts)
    if any(_GRADED.match(item) or opens.match(item.strip()) for item in (items[0], items[-1])):
        return True
    if listing:
        return len(items) == 1 and bool(_COUNTED.match(text, hit.end))
    if _opens_no_list(sentence, cue, at) or _COUNTED.match(text, hit.end) or _pauses(sentence, at, cue.end):
        return True
    is_last = not text.startswith(",", hit.end) and " and " not in items[-1]
    return len(items) == 1 and is_last and _stands_apart(sentence, cue, at)


def _opens_no_list(sentence: Sentence, cue: Hit, at: int) -> bool:
    """Whether what precedes the first comma is complete, as in "no PMH," and "not staying down,"."""
    wording, first = sentence.context.denials, sentence.gap(cue, sentence.hits[at]).partition(",")[0].rstrip()
    if any(found.end() == len(first) for found in any_phrase(wording.complete).finditer(first)):
        return True
    concepts = (other for other in sentence.earlier(at) if other.is_concept)
    if not first or any(other.end > cue.end and other.start < cue.end + len(first) for other in concepts):
        return False
    verbal = any_phrase(wording.verbal).search(sentence.text[cue.start : cue.end])
    return bool(verbal) or len(first.split()) > _LONGEST_NAME


def _stands_apart(sentence: Sentence, cue: Hit, at: int) -> bool:
    """Whether a second and last item is affirmed: "not pale, wheezy", "no fever, no cough, dysuria"."""
    text = sentence.text
    word = text[cue.start : cue.end].lower()
    repeated = sum(text[other.start : other.end].lower() == word for other in sentence.earlier(at)) > 1
    affirmed = _AFFIRMED.match(text, sentence.hits[at].end)
    return word == "not" or bool(affirmed) or (repeated and sentence.section.kind not in _BY_ROTE)
