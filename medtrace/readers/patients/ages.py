"""The ages in a note, whoever's they are: "a 67-year-old", "67M", "Age: 67", "5 m/o", "day 5 of life", "I'm 45"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby

from medtrace.domain.case import ADULT_AGE, MAX_AGE, Sex
from medtrace.readers.patients import words
from medtrace.readers.patients.banners import OPENING
from medtrace.readers.patients.words import any_of

NEAR = 120  # characters on either side of an age that bear on it
SEXES: dict[str, Sex | None] = {"m": "M", "f": "F", "he": "M", "she": "F"}
SEXES |= words.PATIENTS | words.RELATIVES | words.TITLES
_NO_ACRONYM = r"(?!(?-i:LAD|PT)\b)"  # a coronary artery, and the prothrombin time
PERSON = f"(?:{_NO_ACRONYM}{any_of(words.PATIENTS, words.CHILDREN)})"
RELATIVE = any_of(words.RELATIVES)

caseless = partial(re.compile, flags=re.IGNORECASE)
_compiled = cache(caseless)  # when first needed, since a case may have no note

_YEARS = {"y": 1.0, "m": 1 / 12, "w": 1 / 52, "d": 1 / 365, "h": 1 / 8760, "12": 1 / 12, "52": 1 / 52, "7": 1 / 365}
_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_COUNTS = {word: at for at, word in enumerate(f"{_ONES} eighteen nineteen".split(), 1)}
_COUNTS |= {word: 10 * at for at, word in enumerate(_TENS.split(), 2)}

_SEXED = f"(?:{_NO_ACRONYM}{any_of(word for word, sex in words.PATIENTS.items() if sex)})"
_CHILD = any_of(words.CHILDREN, ("boy", "girl", "son", "daughter"))
_LETTER = r"(?-i:[MF])\b(?![/'’-]\w)"
_COUNT = any_of(_COUNTS)
_DECADE = "(?:" + "|".join(word[:-1] for word in _TENS.split()) + ")(?=ies)"
_INTO_DECADE = {"early": 2, "mid": 5, "late": 8}  # years
_WHOLE = r"(?<![\w.])(?<!\d[/:,+-])(?P<number>\d{1,3})"
_NUMBER = rf"\b(?<!\d[./,+])(?P<number>\d{{1,3}}(?:[.,]\d)?|{_COUNT}(?:[- ]{_COUNT})?)"
_UNIT = r"(?P<unit>y(?:ea)?rs?|y|months?|mths?|mos?|w(?:ee)?ks?|w|days?|d|h(?:ou)?rs?|/(?:12|52|7))"
_IN_YEARS = r"(?P<unit>y(?:ea)?rs?|y)"
_REST = rf"(?:[-, ]*(?:and[- ])?(?P<rest>\d\d?|{_COUNT})[- ]?(?P<rest_unit>m|w|d)(?:onth|th|o|eek|k|ay)?s?)?"
_OPENS = r"(?:^|(?<=[\n(|\"'*\t,])|(?<=[.,;:|*– -] ))"
_ENDS = rf"(?= *(?:$|[,;)|\n\t]|\.(?!\d)|- )|  | (?:and|with|who|now|but|p/w|c/o|presents?|has)\b| {_LETTER})"
_NO_SPAN = r"(?! (?:h/o|hx|history|of|ago|post|s/p|since|f/u|follow|early|prem|gestation|pregnant|late|after|into))"
_NO_UNIT = (
    r"(?= [a-z])(?! (?:w(?:ee)?ks?|days?|months?|h(?:ou)?rs?|min\w*|kg|kilos?|lbs?|pounds|stone|cm|miles|times|x)\b)"
)
_LABEL = (
    r"\b(?:sex ?/ ?)?age(?: ?/ ?(?:sex|gender))?(?: ?\((?:y|yrs?|years)\))?[ *\"]*[:=|\t–-][ *\"\t]*(?:[MF] ?[/,] ?)?"
)
_TITLED = r"(?:(?:mrs?|ms|miss)\.?|(?:name|patient|re):)(?: (?-i:[A-Z])[\w'-]*\.?){1,3}"
_VISIT = (
    r"(?:well[- ])?(?:(?:baby|child|infant|developmental|midwife|health)[- ])?"
    r"(?:check|visit|review|wcc|imms|immuni[sz]ations?)"
)
_PSEUDONYM = caseless(r": (?:subject|participant|patient|case|volunteer) \d")  # "Name: Subject 12"
_NAMED = rf"\b(?:{PERSON}|{RELATIVE}|{_TITLED}|elderly|S(?:oc)?Hx?)"
_IS = rf"\b(?:I ?['’]?a?m|(?:s?he|who|{PERSON}|{RELATIVE}|{_TITLED})(?: is|['’]?s))(?: now| only| just| an?)?"

# Each form with its rank, from the surest to the least sure, and an example.
_FORMS = (
    # Age: 67
    ("field", 0, rf"{_LABEL}{_NUMBER}(?:[- ]?(?:{_UNIT}|(?P<months>(?-i:m)))(?:/?o)?{_REST})?(?=[MF]?\b)"),
    # 3wk old
    ("old", 1, rf"{_NUMBER}[- ]?(?:{_UNIT}|(?P<months>(?-i:m))){_REST}(?:[- ]{{0,3}}old| of age)\b"),
    ("old", 1, r"\b(?P<number>\d)(?P<half> 1/2| ?½| and a half)[- ]?(?P<unit>y)(?:(?:ea)?rs?[- ]old|/?o)\b"),
    # 5 m/o
    ("old", 1, rf"{_NUMBER}[- ]?(?P<unit>[ymwd](?= ?[/.])|yr?|wk(?=/))[/.]? ?o\.?(?=[MF]?\b)"),
    # 62 y gentleman
    ("with_sex", 1, rf"{_NUMBER}[- ]?{_UNIT}{_REST}(?=[-,/|( ]*(?:{_LETTER}|{any_of(words.CHILDREN)}\b|{_SEXED}\b))"),
    # DOL 5; day 5 of life; the 5th day of life
    ("life", 1, r"\b(?:day of life|dol)[ :#]*(?P<number>\d{1,3})\b"),
    ("life", 1, rf"\b(?<!on )(?:day |d(?=\d))(?P<number>\d{{1,3}}|{_COUNT}) of life"),
    ("life", 1, r"\b(?P<number>\d{1,3})(?:st|nd|rd|th)? days? of life"),
    # 71M; M/45; woman of 47
    ("terse", 1, rf"{_WHOLE}(?:(?<=90)\+)?(?: ?[/,]? ?{_LETTER}|[ ,/]+{_SEXED}\b|(?<=\d\d)[mf]\b)"),
    ("coded", 1, rf"(?=[MF]){_OPENS}(?-i:[MF])(?: ?[/,] ?| |(?=\d\d))(?P<number>\d{{1,3}})(?: ?{_UNIT})?\b(?![./]\d)"),
    ("said", 1, rf"\b{_SEXED}(?: of |, ?| ?[(/|–-] ?| +){_WHOLE}(?: ?{_IN_YEARS})?{_ENDS}"),
    # baby, 9 days; baby boy, day 3
    ("said", 2, rf"\b{_CHILD}(?:,| is|['’]s)?(?: now| only)? {_NUMBER} ?{_UNIT}{_REST}\b{_NO_SPAN}"),
    ("life", 2, rf"\b(?:baby|infant|neonate)(?: boy| girl)?,? (?:now )?day (?P<number>\d\d?){_ENDS}"),
    # aged 82; she is 66
    ("aged", 2, rf"\baged? {_NUMBER}(?:[- ]?{_UNIT}{_REST})?\b(?![./-]\d|\+| (?:or|to|and (?:over|above))\b)"),
    ("said", 2, rf"{_IS} {_NUMBER}(?: {_IN_YEARS})?{_ENDS}"),
    ("said", 2, rf"\bI ?['’]?a?m (?P<number>1[6-9]|[2-9]\d){_NO_UNIT}"),
    # a woman in her 80s, which is taken as the middle of the decade
    (
        "decade",
        3,
        rf"\b{PERSON},? in (?:his|her) (?:(?P<part>early|mid|late)[- ])?(?P<number>[2-9]0(?=['’]?s)|{_DECADE})\w*",
    ),
    # Mr K, 80; first baby, 29 y.
    ("bare", 3, rf"{_NAMED}(?:, ?| ?[(:–-] ?| ){_WHOLE}(?: ?{_IN_YEARS})?{_ENDS}"),
    ("bare", 3, rf"(?=\d){_OPENS}{_WHOLE} ?{_IN_YEARS}\b{_ENDS}"),
    # As a note's first words: 29 y with a cough; newborn
    ("old", 3, rf"\A\W*{_NUMBER}[- ]?(?P<unit>y|yrs?|mo)\b{_NO_SPAN}"),
    ("said", 3, rf"\A\W*(?:{_SEXED}|(?-i:[Pp]t)(?= [2-9]\d)),? {_WHOLE}{_NO_UNIT}"),
    # This may be an older child's history: jaundice on day 3 of life
    ("life", 3, rf"\bon day (?P<number>\d{{1,3}}|{_COUNT}) of life"),
    # Only in a note about a child: six week check; day 3 check; he's 14 months; now 5
    ("child", 3, rf"{_NUMBER}[- ]?{_UNIT}[- ]{_VISIT}"),
    ("child", 3, rf"{_OPENS}(?P<unit>d)ay (?P<number>\d\d?)(?: {_VISIT}|(?=, (?:term )?(?:baby|infant|neonate)))"),
    ("said", 3, rf"{_OPENS}{_NUMBER} {_UNIT}(?=, \d\d?\.\d+ ?kg)"),  # 3 months, 5.9 kg
    ("child", 3, rf"\b(?:newborn|neonatal|baby) (?:exam\w*|check) at {_NUMBER} ?{_UNIT}\b"),
    ("child", 3, rf"\b(?:s?he(?: is|['’]?s)(?: now| only)?|now) {_NUMBER}(?: ?{_UNIT})?{_ENDS}"),
    ("life", 4, r"\A\W*(?:(?:a|term|preterm|well) )*(?:newborn|neonate)\b(?! screen)"),
)

_SENTENCE = caseless(r"(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)(?<!\by\.o)(?<!\b(?-i:[A-Z]))[.!?]\s|\n")
_OF_ANOTHER_TIME = caseless(
    r"\b(?:at|since|from|until|till|by|before|after|over|under|than|was(?= (?:only |about )?$)|were|when|aged? of"
    r"|onset|diagnosed|died|gestation(?:al)?|bone|mental|developmental|reading|corrected|heart|lung|mean|median)"
    r"(?: (?:the|about|around|only|just))?[ :(]*(?:age(?: of)?\W*)?$"
)
_STILL_NOW = caseless(r"\b(?:patient|pt|this|(?<!when )s?he) was $")
_FAMILY_HISTORY = caseless(r"\W*(?:f(?:amily)? ?h(?:x|istory)?|family)\b")
_PAST = caseless(r"\W*(?:p[ms]hx?|past|previous|surgical|menarche|menopause)\b|.*(?:ectomy|diagnosed|onset|started)")
_LASTING = caseless(r"\b(?:smok\w+|hx|history|known|duration|married|sober|for|x|pack|lasting|ago|retired)\b\W*$")
_AFTER_GAUGE = caseless(rf"\b{any_of(words.GAUGES, words.TEMPERATURES)}\b(?: (?:of|to|was|is|up to))?[ :=(]*$")
_GAUGE = caseless(rf" ?{any_of(words.GAUGES)}\b")
_THING = caseless(rf"[ -]*(?:(?!{PERSON}\b|with\b|has\b|w\b)[a-z-]+ ){{0,2}}{any_of(words.THINGS)}s?\b(?! ?:)")
_SAID_OF_A_THING = caseless(
    rf"(?:\b(?:it|are|looks?)|\b(?!(?:{PERSON}|{RELATIVE}|s?he|who|this|and|age|one)\b)(?-i:[a-z]+) (?:is|was)"
    rf"|\b{any_of(words.THINGS)} is)(?: now| about| only)? $"
)
_PERSON_AFTER = caseless(
    rf"[-,/|( ]*(?:(?:(?!with\b|and\b|who\b)[\w/+-]+,? ){{0,4}}?(?:{PERSON}|{RELATIVE})\b(?!['’]s)|{_LETTER})"
)
_GOES_ON = caseless(
    r" *(?:$|[^\w ]|(?:with|w|who|is|has|here|born|ex|for|in|and|p/w|c/o|s/p|bib\w*|\w+(?:ed|ing|s|ght))\b)"
)
_INTRODUCED = caseless(rf"(?:\b(?:an?|this|is|for|{PERSON}|(?-i:[A-Z]{{3,}})|[\w:]*\d) |[^\w ] ?|  |^ ?)$")
_DISTANCE = caseless(r"\b(?:walk\w*|r[au]n\w*|manag\w+|mobili\w+|within|to|about|only|size|with|placed|inserted) $")
_HAS_AN_AGE = caseless(rf"(?:\b(?:{PERSON}|{RELATIVE}|is|now|(?-i:[A-Z])\w+) |[^\w ] ?|  |^ ?)$")
_OF_A_BABY = caseless(rf"\b(?:born|ex-?\W?\d+\w*|{any_of(words.CHILDREN)})\b")
_OF_A_CHILD = caseless(rf"\b{any_of(words.CHILDREN, words.CHILDHOOD)}\b")
OF_A_MOTHER = caseless(rf"\b{any_of(words.MOTHERHOOD)}\b(?! ward)")
_DIAGNOSIS_CODE = caseless(r"(?:dx|icd|code|diagnosis)\W*\d*\W*$|\w \($")
# Without an age: "the patient is a pleasant gentleman", and "Mrs Roe" or "elderly man" as the first words.
INTRODUCED_SEX = caseless(
    rf"(?:\b(?:patient|pt|this|s?he) is an? |\A\W*(?:[a-z ]+: *)?(?:an? |this )?)"
    rf"(?:(?!{RELATIVE}|with|of|by|and|my|his|her)[a-z-]+,? ){{0,2}}?"
    rf"({_SEXED}(?=[,.]| (?:with|who|in|is|has|presents?|c/o|p/w)\b)|(?-i:Mrs?|Ms)(?=\.? (?-i:[A-Z])))"
)
_SEX_WITHIN = caseless(rf"(?<![a-z])({_LETTER}|(?<=\d\d)[mf]$|(?-i:^[MF])|(?:{_SEXED}|mrs?|ms|miss)\b|^s?he)")
_SEX_AFTER = caseless(rf"[ ,/|]*(?-i:[RL]H|W|AA)?((?-i:[MF]))\b(?![/-]\w)|[^.\n]{{0,30}}?\b({_SEXED})\b")
_SEX_BEFORE = caseless(rf"\b({_SEXED}|(?-i:[MF]))\b(?: (?:who|is|patient))*\W*$")


@dataclass(frozen=True)
class Age:
    """An age as `written` at `start`, with its sentence up to there and the text after it."""

    form: str
    rank: int
    start: int
    written: str
    years: float
    unit: str
    before: str
    after: str
    opens_note: bool

    @property
    def sex(self) -> Sex | None:
        """The sex that is written in the age or next to it."""
        within = None if self.unit == "m" else _SEX_WITHIN.search(self.written)
        said = within or _SEX_AFTER.match(self.after) or _SEX_BEFORE.search(self.before)
        return SEXES.get(said[said.lastindex or 1].lower()) if said else None


def _count(number: str) -> float:
    if number[0].isdigit():
        return float(number.replace(",", "."))
    return sum(_COUNTS.get(word, 0) for word in re.split("[- ]", number.lower()))


def _age(form: str, rank: int, found: re.Match[str]) -> Age:
    parts, text, (start, end) = found.groupdict(), found.string, found.span()
    unit = "d" if form == "life" else (parts.get("unit") or parts.get("months") or "y").casefold()
    unit = unit[1:] if unit[0] == "/" else unit[0]
    rest = _count(parts["rest"]) * _YEARS[parts["rest_unit"].lower()] if parts.get("rest") else 0
    rest += 0.5 * bool(parts.get("half"))
    if form == "decade":
        parts["number"] += "" if parts["number"].isdecimal() else "y"
        rest = _INTO_DECADE[(parts["part"] or "mid").lower()]
    years = round(_count(parts.get("number") or "0") * _YEARS[unit] + rest, 4)
    before = _SENTENCE.split(earlier := text[max(start - NEAR, 0) : start])[-1]
    return Age(form, rank, start, found[0], years, unit, before, text[end : end + NEAR], not re.search(r"\w", earlier))


def _is_a_persons(age: Age) -> bool:
    """Whether a person is this old, not a scar. A false infant does most harm, so one needs the surest wording."""
    if _SAID_OF_A_THING.search(age.before) or (_THING.match(age.after) and not (age.opens_note and age.years >= 2)):
        return False
    return bool(age.years >= 2 or age.opens_note or _PERSON_AFTER.match(age.after) or _GOES_ON.match(age.after))


def _may_be_gestation(age: Age) -> bool:
    return age.unit in ("w", "52") and age.years > 20 / 52


def _is_no_duration(age: Age) -> bool:
    """Whether the number is an age, which in "for 3 days, male" and "39 weeks, girl" it is not."""
    if _may_be_gestation(age):
        return False
    if age.years >= ADULT_AGE:
        return not _LASTING.search(age.before)
    introduced = age.opens_note or re.search(r"(?i)\b(?:an?|this) $", age.before)
    return bool(introduced) and (age.years >= 2 or not age.after.startswith(","))


def _is_no_measurement(age: Age) -> bool:
    """Whether a terse form is an age: 101F is a temperature, 16F a catheter and 50m a distance. 18m may be months."""
    if _AFTER_GAUGE.search(age.before) or _GAUGE.match(age.after) or (age.written[-1] == "m" and age.years < 25):
        return False
    fahrenheit = 95 <= age.years <= 108 and age.written[-1] in "Ff"
    counts_people = len(age.written) > len("100 M") and age.years < ADULT_AGE
    if fahrenheit and re.match(rf"(?i) {any_of(words.TEMPERATURES)}\b", age.after):
        return False
    doubtful = fahrenheit or counts_people or age.written[-1] == "m"
    described = age.years >= ADULT_AGE and re.fullmatch(r"\d+[MF]", age.written) and not _DISTANCE.search(age.before)
    return age.opens_note or (bool(described or _INTRODUCED.search(age.before)) and not doubtful)


def _is_of_a_child(age: Age, opening: str) -> bool:
    """Whether the note is about a child. A "6 week check" may be the mother's, and a "3 month review" anyone's."""
    if age.written.lower().startswith("now") and age.unit != "y" and not _OF_A_BABY.search(age.before):
        return False  # a cough, now 3 weeks
    return bool(_OF_A_CHILD.search(opening)) and not OF_A_MOTHER.search(opening[: age.start + NEAR])


def _is_an_age_now(age: Age, opening: str) -> bool:
    """Whether it is a present age, not a duration, a gestation, a measurement or the age at some past event."""
    if age.years > MAX_AGE or _FAMILY_HISTORY.match(age.before):
        return False
    if _OF_ANOTHER_TIME.search(age.before):
        return bool(age.form == "old" and _STILL_NOW.search(age.before) and _PERSON_AFTER.match(age.after))
    match age.form:
        case "old":
            return _is_a_persons(age)
        case "with_sex":
            return _is_no_duration(age)
        case "terse":
            return _is_no_measurement(age)
        case "child":
            return age.years < ADULT_AGE and not _may_be_gestation(age) and _is_of_a_child(age, opening)
        case "coded":
            return age.start < 2 * NEAR and not _DIAGNOSIS_CODE.search(age.before)
        case "aged":
            return bool(_HAS_AN_AGE.search(age.before)) and not _PAST.match(age.before)
        case "bare":
            named = not re.match(r"(?i)\d|(?:patient|pt|s(?:oc)?hx?)\b", age.written)
            plausible = named or age.years >= ADULT_AGE or (age.opens_note and age.written[0].isdigit())
            plausible = plausible and not _PSEUDONYM.search(age.written)
            return plausible and not (_LASTING.search(age.before) or _PAST.match(age.before))
    return True


def ages_in(text: str) -> Iterator[Age]:
    """Anyone's present ages in a text: the surest forms first, and within a rank in the order of the text."""
    for rank, forms in groupby(_FORMS, key=lambda form: form[1]):
        end = len(text) if rank < 3 else OPENING
        matches = [(form, found) for form, _, pattern in forms for found in _compiled(pattern).finditer(text, 0, end)]
        ages = (_age(form, rank, found) for form, found in sorted(matches, key=lambda match: match[1].start()))
        yield from (age for age in ages if _is_an_age_now(age, text[:OPENING]))
