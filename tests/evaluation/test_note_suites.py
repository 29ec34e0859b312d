"""The benchmarks on notes: what they count as right, on notes whose right figures are plain."""

import json
import random
import sys
from types import SimpleNamespace

import pytest
from suites import assertions
from suites.assertions import Claim, is_right, negation, occurrences, overlapping, wording_table
from suites.charts import chart_tables, confidence_gap, hard_note_measures, opening, problem_measures, short_histories
from suites.grading import GradedResult, true_diseases, with_relatives
from suites.note_margins import margin_tables, with_families

from medtrace.datasets.labelled_case import LabelledCase
from medtrace.domain.problems import Problem
from medtrace.domain.result import Calibration, Condition, Thresholds
from medtrace.encounters.agentclinic.clinic import same_disease
from medtrace.evaluation.answers import Answer
from medtrace.evaluation.measures import Scorecard

GOUT = {
    "note": "A 58-year-old man woke with a red, hot, swollen big toe. No fever. Urate crystals in the aspirate.",
    "diagnosis": "Gout",
    "kind": "new",
    "named": False,
}
UNKNOWN = GOUT | {"diagnosis": "Quillfeather disease", "named": True}


def cells(table):
    return {(row[0], column): cell for row in table.rows for column, cell in zip(table.header, row, strict=True)}


@pytest.fixture(scope="module")
def family(knowledge):
    """A family and two of its forms."""
    forms = {}
    for name, disease in knowledge.diseases.items():
        forms.setdefault(disease.is_a, []).append(name)
    return next((parent, *names[:2]) for parent, names in forms.items() if parent and len(names) > 1)


def test_only_a_name_or_a_synonym_is_right(knowledge):
    assert true_diseases(knowledge, {"diagnosis": "Mild asthma"}) == set()
    assert true_diseases(knowledge, {"diagnosis": "Mild asthma", "accept": ["Asthma"]}) == {"asthma"}
    assert true_diseases(knowledge, {"kind": "well"}) == {"no_acute_illness"}
    assert not same_disease(knowledge, "Asthma", "Mild asthma")


def test_an_evaluation_takes_no_family_for_its_form():
    studies = [LabelledCase(id=name, labels=frozenset({name})) for name in ("family", "form")]
    answer = Answer({"family": 0.1, "form": 0.5}, "family", forms=["form"])
    assert Scorecard(studies, [answer] * 2, [], []).right.tolist() == [1, 0]


def test_relatives_are_forms_and_families_but_not_siblings(knowledge, family):
    parent, form, sibling = family
    assert {parent, form, sibling} <= with_relatives(knowledge, {parent})
    assert with_relatives(knowledge, {form}) & {*family} == {parent, form}


def test_problems_are_held_against_the_other_labels(knowledge, family):
    parent, form, _ = family
    roles = {"influenza": "principal", "gout": "active", form: "active", "migraine": "active", "asthma": "chronic"}
    result = SimpleNamespace(problems=[Problem(condition=name, role=role, evidence=()) for name, role in roles.items()])
    labels = [[knowledge.diseases[parent].name, "Asthma", "Quillfeather disease"]]
    active, every = (
        problem_measures(knowledge, [GradedResult(result, {"gout"})], labels, listed)
        for listed in (["active"], ["active", "chronic"])
    )
    assert [cell.split(":")[0] for cell in active.values()] == ["2 of 3", "1 of 3", "1 of 2", "1 of 2"]
    assert [cell.split(":")[0] for cell in every.values()] == ["2 of 3", "2 of 3", "2 of 2", "2 of 3"]


def test_underconfidence_is_a_gap_below_zero():
    result = SimpleNamespace(conditions=[Condition(condition="gout", name="Gout", kind="disease", probability=0.3)])
    gap = confidence_gap([GradedResult(result, {"gout"}), GradedResult(result, {"asthma"})])
    assert gap["Probability minus accuracy, in points"] == "-20.0"


@pytest.mark.parametrize(
    ("kept", "rest"),
    [
        ("Mr. Roe saw Dr. J. Poe for a cough. It is dry.", " He smokes."),
        ("Temperature 38.5 today. Her pulse is 110.", " She is pale."),
        ("PROBLEMS: 1. Cough.\nHISTORY: Worse at night.", "\nEXAM: Wheeze."),
        ("Cough for a week", ""),
    ],
)
def test_the_opening_is_two_sentences(kept, rest):
    assert opening(kept + rest) == kept


@pytest.mark.parametrize(
    ("read", "expected", "right"),
    [
        ([], "not present", True),
        ([], "absent", False),
        ([], "present", False),
        (["family"], "not present", True),
        (["family"], "absent", False),
        (["absent", "present"], "absent", False),
        (["present", "absent"], "present", True),
    ],
)
def test_a_span_is_right_by_the_claim_that_overlaps_it_most(read, expected, right):
    assert is_right(read, expected) == right


def test_overlaps_are_those_of_the_characters():
    generator = random.Random(0)
    for _ in range(200):
        (start, end), *spans = (sorted(generator.sample(range(12), 2)) for _ in range(4))
        sizes = {str(at): len({*range(*span)} & {*range(start, end)}) for at, span in enumerate(spans)}
        found = overlapping([Claim(*span, str(at)) for at, span in enumerate(spans)], start, end)
        assert [sizes[name] for name in found] == sorted(filter(None, sizes.values()), reverse=True)


def test_marked_words_are_sought_as_whole_words_first():
    assert occurrences("PERRL. Doubt PE.", "PE") == [(13, 15)]
    assert occurrences("Fever.", "fever") == [(0, 5)]
    with pytest.raises(ValueError, match="not in its note"):
        occurrences("Fever.", "cough")


def test_a_baseline_has_its_families_summed():
    parents = {"family": None, "first": "family", "second": "family", "rival": None}
    conditions = {name: Condition(condition=name, name=name, kind="disease", parent=parents[name]) for name in parents}
    calibration = Calibration(thresholds=Thresholds(refute=0.05, support=0.4, answer=0.5, entries=1))
    answer = with_families({"first": 0.3, "second": 0.3, "rival": 0.4}, conditions, calibration)
    assert (answer.first, answer.confidence) == ("family", pytest.approx(0.6))
    assert with_families({}, conditions, calibration).first is None


def test_charts_count_a_diagnosis_that_the_base_lacks_as_wrong(agent):
    diagnosis, health, _ = map(cells, chart_tables(agent, [GOUT, UNKNOWN]))
    assert diagnosis["True disease first", "It does not"].startswith("1 of 1")
    assert diagnosis["Among the first five", "The note names it"].startswith("0 of 1")
    assert health["It is the answer", "Sick patients"].startswith("0 of 2")


def test_margins_count_it_as_wrong_too(agent):
    measures, _, ablations = margin_tables(agent, {"Toes": [GOUT, UNKNOWN]}, [GOUT])
    assert cells(measures)["Agent", "Accuracy"].startswith("0.500")
    assert {"Single pass, raw", "Single pass, scaled", "Nearest neighbours"} < {row[0] for row in measures.rows}
    assert "Without structured parsing" in [row[0] for row in ablations.rows]


def test_hard_notes_are_measured_on_the_ledger(agent):
    row = GOUT | {"priority": "routine", "age": 58, "absent": ["fever", "swollen"], "present": ["swollen", "woke"]}
    measures = hard_note_measures(agent, [row, row | {"age": 85, "absent": [], "present": []}])
    for name in ("Absent words read as present", "Present words found", "Age right"):
        assert measures[name].startswith("1 of 2"), name


def test_wordings_are_measured_without_medspacy_too(agent, monkeypatch, tmp_path):
    (rival := tmp_path / "rival.py").write_text("print('null')")
    monkeypatch.setattr(assertions, "_RIVAL", rival)
    monkeypatch.setenv("MEDSPACY_PYTHON", sys.executable)
    spans = {"fever": "absent", "cough": "absent", "Tuesday": "not present"}
    rows = [{"note": "A cough since Tuesday. No fever.", "span": span, "expect": due} for span, due in spans.items()]
    table = cells(wording_table(agent, "Wordings", rows))
    assert table["Right", "MedTRACE"].startswith("2 of 3") and table["Right", "Its rules alone"].startswith("2 of 3")
    assert table["Right", "medspaCy's ConText"] == "not installed"


def test_negation_is_measured_on_the_parse_of_a_diagnosis(agent, tmp_path):
    (tmp_path / "negation").mkdir()
    lines = ["Report No.\tConcept\tSentence\tNegation", "2\tfever\tShe has a cough but denies FEVER.\tNegated"]
    (tmp_path / "negation" / "sentences.tsv").write_text("\n".join([*lines, "2\tcough\tShe has a COUGH.\tAffirmed"]))
    assert negation(agent, tmp_path)["Even reports"]["F1 with every missed concept counted as affirmed"] == 1


def test_short_histories_hold_no_tests(agent, monkeypatch, tmp_path):
    station = {"Patient_Actor": {"History": "A hot toe."}, "Test_Results": {"Urate": "high"}}
    rows = {
        "medqa/dev.jsonl": [{"id": "1", "vignette": GOUT["note"], "answer": "Gout"}],
        "agentclinic/medqa_dev.jsonl": [{"OSCE_Examination": station | {"Correct_Diagnosis": "Gout"}}],
        "mtsamples/labelled.jsonl": [GOUT | {"split": "test"}, GOUT | {"split": "train"}],
    }
    for name, lines in rows.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("\n".join(map(json.dumps, lines)))
    notes = []
    monkeypatch.setattr("suites.grading.replay", lambda result: notes.append(result.inputs[0].text) or result)
    assert " of 3:" in short_histories(agent, tmp_path)["All three"]["True disease first"]
    assert all("toe" in note and "Urate" not in note for note in notes) and len(notes) == 3
