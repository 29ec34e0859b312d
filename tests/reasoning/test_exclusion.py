"""A diagnosis of exclusion waits until the emergencies are unlikely."""

import json

import pytest

from medtrace import Case, Result, replay
from medtrace.domain.result import Scaling, SoftmaxCalibration
from medtrace.reasoning.replay import recalibrated
from tests.ledgers import LIMITS, at_site, concluded, for_each
from tests.staging import listed


def led_by(name, others, **fields):
    return concluded({name: 0.8, **others}, for_each(name), **fields)


@pytest.mark.parametrize("name", ["atypical_chest_pain", "panic_attack", "mechanical_fall", "no_acute_illness"])
def test_it_is_the_answer_only_once_the_emergency_is_unlikely(name):
    held, given = (led_by(name, {"pulmonary_embolism": share}) for share in (0.03, 0.029))
    assert (held.status, held.conditions[0].condition) == ("abstained", name) and replay(held) == held
    assert 'a diagnosis of exclusion, and "Pulmonary embolism" is not ruled out' in held.reason
    assert (given.diagnosis, given.not_ruled_out) == (name, ["pulmonary_embolism"])


def test_it_takes_both_a_diagnosis_of_exclusion_and_an_emergency():
    assert led_by("gout", {"pulmonary_embolism": 0.04}).diagnosis == "gout"
    assert led_by("panic_attack", {"gout": 0.15}).diagnosis == "panic_attack"


def test_an_emergency_counts_with_its_forms():
    result = led_by("tension_headache", {"stroke": 0.01, "ischaemic_stroke": 0.015, "intracerebral_haemorrhage": 0.015})
    assert "a diagnosis of exclusion" in result.reason and "stroke" in result.not_ruled_out


def test_a_case_mix_excludes_nothing_but_the_threshold_is_a_setting():
    others = {"pulmonary_embolism": 0.04}
    softmax = SoftmaxCalibration(knee=0, slope=1, outside=Scaling(intercept=-9))
    shifted = at_site(led_by("panic_attack", others), {"pulmonary_embolism": -2}, softmax)
    assert listed(shifted, "pulmonary_embolism").probability < 0.03 and "a diagnosis of exclusion" in shifted.reason
    assert led_by("panic_attack", others, limits=LIMITS.model_copy(update={"exclusion": 0.1})).diagnosis


def test_a_result_stored_without_the_mark_keeps_its_answer():
    stored = json.loads(led_by("panic_attack", {"pulmonary_embolism": 0.04}).model_dump_json())
    del stored["calibration"]["thresholds"]["exclusion"]
    for condition in stored["conditions"]:
        del condition["by_exclusion"]
    assert recalibrated(Result.from_json(json.dumps(stored)), {}, None).diagnosis == "panic_attack"


def test_the_mark_goes_from_the_profile_into_the_result(agent):
    result = agent.diagnose(Case.from_files(note="Chest pain."), ask=["atypical_chest_pain", "gout"])
    assert listed(result, "atypical_chest_pain").by_exclusion and not listed(result, "gout").by_exclusion


@pytest.mark.parametrize(("bacterial", "diagnosis"), [(0.01, "viral_meningitis"), (0.04, None)])
def test_its_own_share_does_not_make_its_family_a_danger(bacterial, diagnosis):
    shares = {"viral_meningitis": 0.8, "meningitis": 0.01, "bacterial_meningitis": bacterial}
    assert concluded(shares, for_each("viral_meningitis")).diagnosis == diagnosis
