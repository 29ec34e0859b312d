"""The assertions of the marked spans in wordings.txt, kind by kind."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from medtrace import Case
from medtrace.modalities.text.parsing.notes import NoteParser

MARK = re.compile(r"\[([^\[\]|]+)\|([A-Z])\]")
ASSERTIONS = {"P": "present", "A": "absent", "H": "historical", "F": "family", "U": "possible", "C": "possible"}
LINES = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines()


@pytest.fixture(scope="module")
def read(knowledge, parser):
    """The mentions of a whole note, with its earlier visits as history."""
    notes = type("RuleNoteParser", (NoteParser,), {"parser": parser})(knowledge, None)

    def mentions(text):
        case = Case.from_files(note=text)
        return [mention for _, mention in notes.read_notes(case, case.inputs).mentions]

    return mentions


def misread(read, marked):
    """The marked spans that are read otherwise, with what they are read as."""
    mentions, wrong = read(MARK.sub(r"\1", marked)), {}
    for mark in MARK.finditer(marked):
        start = len(MARK.sub(r"\1", marked[: mark.start()]))
        overlapping = (found for found in mentions if found.start < start + len(mark[1]) and found.end > start)
        found = {mention.observation.assertion for mention in overlapping}
        expected = ASSERTIONS.get(mark[2])
        if (expected and expected not in found) or (expected != "present" and "present" in found):
            wrong[mark[0]] = found
    return wrong


@pytest.mark.parametrize("line", [line for line in LINES if line and not line.startswith("#")])
def test_a_wording_is_read_as_marked(read, line):
    assert misread(read, line.replace("\\n", "\n")) == {}


OTHER_MATTERS = [
    "No PMH,",
    "Mother has asthma.",
    "Denies rash.",
    "FH: diabetes.",
    "Allergies: penicillin.",
    "Return if worse.",
    "Stroke in 2009.",
    "Doubt pneumonia.",
    "PMH: gout.",
    "Come back for any of these:\n- fever\n",
]


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.sampled_from(OTHER_MATTERS), max_size=4), st.sampled_from([" ", "\n"]))
def test_what_was_said_before_never_hides_todays_danger(read, earlier, joint):
    assert misread(read, joint.join([*earlier, "Today [haematemesis|P] and [BP 70/40|P]."])) == {}


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("Fever: no", True),
        ("Fever (+)", True),
        ("[x] Fever", True),
        ("Any fever? No.", True),
        ("Denies:\n- fever", True),
        ("She has no fever.", False),
        ("[x] Cough\nFever since noon.", False),
    ],
)
def test_an_assertion_that_a_form_states_is_exact(parser, text, exact):
    assert [mention.exact for mention in parser.parse(text) if mention.observation.name == "fever"] == [exact]


@pytest.mark.parametrize(
    ("text", "quote", "assertion"),
    [
        ("There was no blood in the bowl.", "blood in the bowl", "absent"),
        ("There was blood in the bowl.", "blood in the bowl", "present"),
        ("Chief complaint: cough", "Chief complaint", "present"),
        ("The knee is without any swelling.", "knee is without any swelling", "absent"),
        ("Her mother finds the stairs hard.", "finds the stairs hard", "family"),
        ("His wife feels worn to a thread.", "feels worn to a thread", "family"),
        ("His wife says he is worn to a thread.", "he is worn to a thread", "present"),
    ],
)
def test_a_quote_is_governed_by_a_cue_before_it_or_inside_it(parser, text, quote, assertion):
    assert parser.assertion_of(text, text.index(quote), text.index(quote) + len(quote)) == assertion


@pytest.mark.parametrize("text", ["No flatus.", "Unable to void.", "Afebrile."])
def test_words_that_hold_their_own_negation_are_exact(parser, text):
    assert {mention.exact for mention in parser.parse(text)} == {True}


@pytest.mark.parametrize(
    ("text", "assertion"),
    [
        ("Her mother finds herself short of breath.", "family"),
        ("His father finds himself short of breath.", "family"),
        ("Her mother finds her short of breath.", "present"),
        ("She finds herself short of breath.", "present"),
        ("No cough, and finds herself short of breath.", "present"),
        ("No fever, found himself short of breath.", "present"),
        ("She never finds herself short of breath.", "absent"),
    ],
)
def test_a_relative_who_finds_herself_ill_is_not_reporting_on_the_patient(parser, text, assertion):
    seen = (mention.observation for mention in parser.parse(f"Rash for two days. {text}"))
    assert [said.assertion for said in seen if said.name == "dyspnoea"] == [assertion]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Fixes and follows, social smile. Smiling, fixes on a face.", "risus_sardonicus"),
        ("The eardrums are normal appearing with pearly color.", "pearly_papule"),
        ("Hears a whisper at five feet.", "auditory_hallucinations"),
        ("She is thrilled with the result.", "precordial_thrill"),
    ],
)
def test_a_normal_examination_is_not_read_as_a_rare_sign(parser, text, term):
    assert term not in {mention.observation.name for mention in parser.parse(text)}
