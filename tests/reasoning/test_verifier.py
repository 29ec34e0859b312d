import pytest

from medtrace import replay
from tests.staging import irregular, listed

CONGESTED = {"cxr.effusion": "right base", "cxr.cardiomegaly": "heart"}


def failures(result):
    checks = [check for step in result.trace if step.kind == "verify" for check in step.checks]
    return {(check.check, check.condition) for check in checks if not check.passed}


def tools_called(result):
    return [step.tool for step in result.trace if step.kind == "tool"]


def test_three_modalities_meet_in_heart_failure(stage, ecg):
    fibrillating = stage.ecg(irregular(ecg), {"ecg.atrial_fibrillation"})
    result = replay(stage.diagnose(stage.xray(CONGESTED), fibrillating, note="Orthopnoea for two weeks."))
    assert (result.diagnosis, result.conflicts) == ("heart_failure", [])
    ledger = {entry.id: entry for entry in result.evidence}
    support = [entry for entry in result.evidence if entry.whole_weights.get("heart_failure", 0) > 0.5]
    assert {(ledger[entry.depends_on[0]] if entry.depends_on else entry).observation.name for entry in support} == {
        *CONGESTED,
        "ecg.atrial_fibrillation",
        "orthopnoea",
    }


def test_a_box_is_in_stored_pixels_and_its_side_is_the_patients(stage):
    result = stage.diagnose(stage.xray({"cxr.effusion": "right base"}))
    cited = next(entry for entry in result.evidence if entry.about == "cxr.effusion")
    box = cited.location
    assert (box.x, box.y, box.width, box.height) == pytest.approx((70, 280, 140, 84), abs=20)
    assert (result.diagnosis, cited.summary) == ("cxr.effusion", "Pleural effusion in the right lower zone")


@pytest.mark.parametrize(
    ("note", "finding"),
    [
        ("Cough. No pleural effusion.", "cxr.effusion"),
        ("Cough. Left pleural effusion.", "cxr.effusion"),
        ("Cough. Dull to percussion on the left.", "cxr.effusion"),
        ("Cough. The chest X-ray is normal.", "cxr.effusion"),
        ("Cough. The film shows a pneumothorax.", "cxr.pneumothorax"),
    ],
)
def test_a_note_that_contradicts_the_image_is_a_conflict(stage, note, finding):
    result = replay(stage.diagnose(stage.xray({"cxr.effusion": "right base"}), note=note))
    assert [conflict.condition for conflict in result.conflicts] == [finding]
    assert result.status == "abstained"
    assert "conflict" in result.reason
    disputed = [
        entry
        for entry in result.evidence
        if entry.id in result.conflicts[0].evidence or entry.summary.startswith("In dispute")
    ]
    assert sum(entry.whole_weights.get("heart_failure", 0) for entry in disputed) == pytest.approx(0, abs=1e-3)
    statement, _, link = result.conflicts[0].evidence
    assert replay(result, without=statement).conflicts == []
    assert replay(result, without=link).status == "abstained"


@pytest.mark.parametrize(
    "note",
    [
        "Right pleural effusion.",
        "No effusion on the left.",
        "Previous pneumothorax.",
        "Rule out pneumothorax.",
        "Bilateral effusions.",
    ],
)
def test_a_note_that_can_be_reconciled_is_no_conflict(stage, note):
    assert stage.diagnose(stage.xray({"cxr.effusion": "right base"}), note=note).conflicts == []


def test_a_finding_in_both_note_and_image_counts_once(stage):
    result = stage.diagnose(stage.xray({"cxr.effusion": "right base"}), note="Cough. Pleural effusion.", ask="empyema")
    (statement,) = (entry for entry in result.evidence if entry.summary == "Pleural effusion")
    (discount,) = (entry for entry in result.evidence if entry.tool == "verifier" and entry.about == "cxr.effusion")
    assert statement.weights["empyema"] == -discount.weights["empyema"] > 1


def test_a_bundle_branch_block_with_a_narrow_qrs_is_a_conflict(stage, ecg):
    name = "ecg.left_bundle_branch_block"
    result = replay(stage.diagnose(stage.ecg(ecg, {name})))
    assert ("consistent", name) in failures(result)
    assert result.diagnosis != name
    assert listed(result, name).score <= listed(result, name).prior + 1e-3


def test_a_box_off_the_anatomy_is_not_grounded(stage):
    result = replay(stage.diagnose(stage.xray({"cxr.cardiomegaly": "corner"})))
    assert ("grounded", "cxr.cardiomegaly") in failures(result)
    assert listed(result, "cxr.cardiomegaly").score <= listed(result, "cxr.cardiomegaly").prior + 1e-3
    assert result.status == "abstained"


@pytest.mark.parametrize(
    ("fades", "closer", "calls", "confirmed"),
    [(True, None, 1, True), (False, None, 2, True), (False, {"cxr.effusion": "left base"}, 2, False)],
)
def test_the_verifier_asks_for_second_looks_until_one_confirms(stage, fades, closer, calls, confirmed):
    stage.configure(min_gain_per_cost=10)
    result = replay(stage.diagnose(stage.xray({"cxr.effusion": "right base"}, fades=fades, closer=closer)))
    assert tools_called(result) == ["visual_grounding", "region_occlusion", "closer_look"][: 1 + calls]
    assert (result.diagnosis == "cxr.effusion") == confirmed
    assert (("faithful", "cxr.effusion") in failures(result)) != confirmed


def test_a_first_hypothesis_is_revised_by_named_evidence(stage):
    result = stage.diagnose(stage.xray({"cxr.mass": "left base"}))
    (revision,) = (step for step in result.trace if step.kind == "revise")
    assert (revision.previous, revision.current) == (result.trace[0].hypotheses[0].condition, "cxr.mass")
    assert next(entry.id for entry in result.evidence if entry.about == "cxr.mass") in revision.evidence


def test_a_clear_case_stops_early(stage):
    result = stage.diagnose(stage.xray({}))
    assert result.diagnosis == "cxr.no_finding"
    assert "closer_look" not in tools_called(result)


def test_a_disease_that_the_patient_cannot_have_is_refuted(stage):
    result = replay(stage.diagnose(note="Orthopnoea and swollen ankles.", sex="M", ask="peripartum cardiomyopathy"))
    assert (
        listed(result, "peripartum_cardiomyopathy").verdict,
        listed(result, "peripartum_cardiomyopathy").probability,
    ) == ("refuted", 0)


def test_a_normal_input_hides_neither_an_abnormal_one_nor_a_complaint(stage, ecg):
    normal = stage.ecg(ecg, set())
    assert stage.diagnose(stage.xray({"cxr.mass": "left base"}), normal).diagnosis == "cxr.mass"
    complaint = stage.diagnose(stage.xray({}), normal, note="Chest pain.")
    assert (complaint.status, complaint.conditions[0].kind) == ("abstained", "disease")


def test_findings_come_first_when_no_disease_is_supported(stage):
    result = stage.diagnose(stage.xray({"cxr.hernia": "heart"}), note="Routine check before knee surgery.")
    assert result.conditions[0].condition == "cxr.hernia"
