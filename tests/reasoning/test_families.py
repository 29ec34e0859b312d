import pytest
from hypothesis import given
from hypothesis import strategies as st

from medtrace import Case, Result, replay
from medtrace.domain.alerts import PRIORITIES
from medtrace.domain.families import Families
from medtrace.evaluation.answers import Answer
from tests.ledgers import LIMITS, concluded, for_each, random_ledger, said
from tests.staging import listed

OTHERS = {"gout": 0.03, "asthma": 0.02, "acute_bronchitis": 0.01, "influenza": 0.005}
PNEUMONIAS = {"pneumonia": 0.05, "viral_pneumonia": 0.3, "aspiration_pneumonia": 0.25}


def order(result):
    return [condition.condition for condition in result.conditions]


def test_a_family_does_not_lose_to_the_sum_of_its_forms():
    result = concluded(PNEUMONIAS | OTHERS | {"gout": 0.32}, for_each("viral_pneumonia", "aspiration_pneumonia"))
    family = result.conditions[0]
    assert (result.diagnosis, result.confidence, family.share) == ("pneumonia", pytest.approx(0.6), pytest.approx(0.05))
    assert family.score == family.prior
    assert order(result)[1:] == [*OTHERS, "viral_pneumonia", "aspiration_pneumonia"]
    assert [(alert.condition, alert.priority) for alert in result.alerts] == [("pneumonia", "urgent")]
    assert replay(result, "first").status == "abstained"


@pytest.mark.parametrize(
    ("bar", "answer"), [(None, "lacunar_stroke"), (0.6, "ischaemic_stroke"), (0.8, "stroke"), (0.95, None)]
)
def test_the_answer_is_the_most_specific_disease_that_reaches_the_threshold(bar, answer):
    shares = {"stroke": 0.15, "ischaemic_stroke": 0.15, "lacunar_stroke": 0.55}
    result = concluded(shares | OTHERS, for_each(*shares), limits=LIMITS.model_copy(update={"abstain_below": bar}))
    assert result.diagnosis == answer and order(result)[1:5] == [*OTHERS]
    assert [alert.condition for alert in result.alerts] == ["lacunar_stroke"]


def test_the_families_of_the_answer_are_no_open_emergencies():
    shares = {"stroke": 0.1, "ischaemic_stroke": 0.1, "lacunar_stroke": 0.6, "intracerebral_haemorrhage": 0.01}
    assert concluded(shares, for_each(*shares)).not_ruled_out == ["intracerebral_haemorrhage"]


def test_a_supported_family_answers_for_a_form_that_is_not():
    result = concluded({"pneumonia": 0.2, "viral_pneumonia": 0.6}, for_each("pneumonia"))
    assert result.diagnosis == "pneumonia"


def test_short_of_the_threshold_the_largest_share_stands_for_its_family():
    shares = {"pneumonia": 0.05, "viral_pneumonia": 0.2, "aspiration_pneumonia": 0.15, "gout": 0.3}
    result = concluded(shares, for_each(*shares))
    assert order(result)[:3] == ["gout", "viral_pneumonia", "pneumonia"] and result.status == "abstained"


def test_an_emergency_form_is_not_ruled_out_by_a_mild_family():
    against = [said("third", {"hypothyroidism": -1, "myxoedema_coma": -1})]
    for share, evidence in ((0.8, for_each("hypothyroidism")), (0.02, against)):
        result = concluded({"hypothyroidism": share, "myxoedema_coma": 0.01}, evidence)
        assert result.not_ruled_out == ["myxoedema_coma"] and result.conditions[0].verdict != "refuted"


def test_a_mild_form_raises_no_alert_by_way_of_its_family():
    result = concluded({"epilepsy": 0.05, "absence_epilepsy": 0.8}, for_each("epilepsy", "absence_epilepsy"))
    assert (result.diagnosis, result.priority) == ("absence_epilepsy", "routine")


def test_emergencies_together_count_no_form_twice():
    shares = {"stroke": 0.05, "ischaemic_stroke": 0.05, "lacunar_stroke": 0.19}
    assert concluded(shares, for_each(*shares)).alerts == []


@given(st.integers(0, 10**6))
def test_families_lose_no_alert_and_no_probability_and_replay(seed):
    result, apart = (concluded(*random_ledger(seed), families=families) for families in (True, False))
    families = Families(result.conditions)
    assert all(condition.share == listed(apart, condition.condition).probability for condition in result.conditions)
    assert len({families.lineage(condition)[-1].condition for condition in result.conditions[:5]}) == 5
    alerts = {alert.condition: PRIORITIES.index(alert.priority) for alert in result.alerts}
    assert all(alerts[alert.condition] <= PRIORITIES.index(alert.priority) for alert in apart.alerts)
    answered = [condition.condition for condition in families.lineage(result.conditions[0])] * bool(result.diagnosis)
    assert {*apart.not_ruled_out} <= {*result.not_ruled_out, *answered}
    assert replay(Result.from_json(result.to_json())) == result


def test_a_result_lists_the_families_of_what_it_lists(agent, knowledge):
    result = agent.diagnose(Case.from_files(note="74M. Sudden right arm weakness, facial droop and slurred speech."))
    assert {condition.parent for condition in result.conditions} <= {None, *order(result)}
    assert all(condition.parent == knowledge.diseases[condition.condition].is_a for condition in result.conditions)
    assert listed(result, "stroke").probability > listed(result, "ischaemic_stroke").probability
    assert sum(condition.share for condition in result.conditions) <= 1 and replay(result) == result


def test_an_evaluation_takes_a_familys_confidence_with_its_forms():
    answer = Answer({"family": 0.1, "form": 0.5, "rival": 0.3}, "family", forms=["form"])
    assert answer.confidence == pytest.approx(0.6)
