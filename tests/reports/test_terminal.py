import io
import re

import pytest
from rich.console import Console

from medtrace import Case
from medtrace.domain.alerts import Criterion, Trigger
from medtrace.reports.terminal import show
from tests.ledgers import with_problems
from tests.reports.conftest import quoting, with_triggers


def page(result):
    console = Console(file=io.StringIO(), width=200)
    show(result, console)
    return console.file.getvalue()


def test_the_page_gives_the_answer_its_evidence_and_the_steps(result):
    text = page(result)
    for words in (
        "Diagnosis: Lung cancer",
        "not calibrated",
        '"haemoptysis"',
        "Heart rate",
        "Steps",
        "research use only",
    ):
        assert words in text
    ledger = text[text.index("Evidence for") : text.index("In log-odds")]
    shown = sum(map(float, re.findall(r"^\s+(?:e\d+)?\s+([+-]\d+\.\d\d) ", ledger, re.MULTILINE)))
    assert shown == pytest.approx(result.conditions[0].score - result.conditions[0].prior, abs=0.06)


def test_a_conflict_comes_before_the_evidence(stage):
    text = page(stage.diagnose(stage.xray({"cxr.effusion": "right base"}), note="Left pleural effusion."))
    assert text.index("abstained") < text.index("Conflicts") < text.index("Evidence for")


def test_users_text_stays_text(agent):
    text = page(agent.diagnose(Case.from_files(note="Fever and cough.", id="[/bold]\x1b[2J:smile:")))
    assert "[/bold] [2J:smile:" in text
    assert "\x1b" not in text


def test_the_priority_and_its_alerts_come_first_and_what_was_not_understood_is_listed(alarming):
    text = page(alarming)
    priority, alert, evidence, *_ = text.splitlines()
    assert priority.startswith("Priority: Emergency") and "Low saturation (emergency)" in alert
    assert evidence.split()[0] == f"{alarming.alerts[0].evidence[0]}:" and "84" in evidence
    assert text.index("Not understood") < text.index('"Zorbulin 44 U/L" (an unknown test)') < text.index("Evidence for")


def test_a_mild_diagnosis_does_not_explain_an_emergency_away(result):
    criterion = Criterion(points={quoting(result, "haemoptysis"): 1})
    raised = with_triggers(
        result, Trigger(rule="r", name="Bleeding", priority="emergency", topic="t", criteria=[criterion])
    )
    assert ["does not explain the alerts away" in page(variant) for variant in (result, raised)] == [False, True]


def test_a_note_whose_values_were_not_read_says_so(agent):
    text = page(agent.diagnose(Case.from_files(note="Cough. SpO2 80%."), max_steps=0))
    assert "Not held against the alert rules: note." in text.splitlines()[0]


def test_a_case_without_an_answer_or_not_wholly_read_needs_a_reader(unanswered, partly_read):
    for result in (*unanswered.values(), partly_read):
        top = page(result).split("Evidence for")[0]
        assert top.startswith("Priority: Needs a reader") and "not a normal result" in top and "Normal ECG" not in top


def test_a_family_shows_its_forms_and_a_problem_is_not_called_refuted():
    text = page(with_problems())
    assert "Likely forms: Viral pneumonia (30%); Aspiration pneumonia (25%)" in text
    assert "Evidence for: Viral pneumonia" in text and re.search(r"\n {4}Viral pneumonia +30%", text)
    assert re.search(r"Problem list\s+principal .*\s+active +Gout +toe: .*\s+chronic +Type 2", text)
    assert re.search(r"Gout +<1% +active problem +<1% as the principal diagnosis", text)
