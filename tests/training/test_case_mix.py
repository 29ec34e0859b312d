"""A site's case mix: how it is fitted, that it applies once, and that it silences no alert."""

import math
import random
from dataclasses import replace

import pytest

from medtrace import Agent, Case, InputError, Result, replay
from medtrace.datasets.labelled_case import LabelledCase
from medtrace.domain.fitted import Fitted
from medtrace.domain.result import Scaling, SoftmaxCalibration
from medtrace.reasoning.runtime import Runtime
from medtrace.training.calibrate import calibrated, stated_rates
from medtrace.training.case_mix import MAX_SHIFT, SiteMix
from medtrace.training.site import refit
from tests.ledgers import at_site, concluded, for_each, random_ledger
from tests.staging import listed

PLAIN = SoftmaxCalibration(knee=0, slope=1, outside=Scaling(slope=0, intercept=-8))
HEADACHES = {"migraine": 0.3, "cluster_headache": 0.4, "subarachnoid_haemorrhage": 0.25, "gout": 0.04}


@pytest.fixture(scope="module")
def mix(knowledge):
    return SiteMix(knowledge.diseases, dict.fromkeys(knowledge.diseases, 1 / len(knowledge.diseases)), {})


@pytest.fixture(scope="module")
def headache():
    return concluded(HEADACHES, for_each(*HEADACHES))


@pytest.fixture
def fitted(agent):
    notes = agent.runtime.resources.fitted.notes.model_copy(update={"rivalry": PLAIN})
    return Fitted(findings={}, notes=notes, differential_floors={})


def labelled(*cases):
    return [(LabelledCase(id=f"c{at}", labels=frozenset([label])), result) for at, (label, result) in enumerate(cases)]


def test_a_disease_rises_only_if_it_is_commoner_than_the_results_expected(mix, headache):
    expected = [({name}, headache) for name, share in HEADACHES.items() for _ in range(round(100 * share))]
    assert max(map(abs, mix.fit(expected, PLAIN).values())) < 0.3
    few, many = (mix.fit([({"migraine"}, headache)] * count, PLAIN) for count in (3, 40))
    assert 0 < few["migraine"] < many["migraine"] <= MAX_SHIFT
    assert many["migraine"] > 1
    assert -MAX_SHIFT <= many["cluster_headache"] < 0
    assert many.get("subarachnoid_haemorrhage", 0) == 0


def test_an_unlisted_label_raises_its_forms_and_less_so_its_department(mix, headache):
    shifts = mix.fit([({"psoriasis"}, headache)] * 2, PLAIN)
    assert shifts["psoriasis"] > shifts["rosacea"] > shifts.get("asthma", 0)
    assert mix.fit([({"pneumonia"}, headache)] * 2, PLAIN)["viral_pneumonia"] > 1
    assert mix.fit([({"not in the knowledge base"}, headache)], PLAIN) == {}


def test_results_that_hold_a_case_mix_give_the_same_one_again(mix, headache):
    labels = ["migraine"] * 20 + ["gout"] * 10
    shifts = mix.fit([({label}, headache) for label in labels], PLAIN)
    again = mix.fit([({label}, at_site(headache, shifts, PLAIN)) for label in labels], PLAIN)
    assert again == pytest.approx(shifts, abs=0.011)


def test_a_family_that_leads_is_right_by_any_of_its_forms(mix, fitted):
    forms = {"viral_pneumonia": 0.45, "aspiration_pneumonia": 0.45}
    result = concluded({"pneumonia": 0.02, **forms}, for_each(*forms))
    start = PLAIN.model_copy(update={"outside": Scaling(slope=0, intercept=-2)})
    pairs = labelled(*((name, result) for name in [*forms] * 16))
    after = refit(fitted.model_copy(update={"rivalries": {"text": start}}), pairs, {}, mix, 0.2, 0.9)
    assert after.rivalries["text"].outside.intercept < -2


def test_the_bar_for_answering_is_not_set_on_labels_that_the_shifts_have_seen(mix, fitted, knowledge):
    """Each case has its own pair of diseases, and the second is right: only its own label could put that one first."""
    names = [
        name
        for name, disease in knowledge.diseases.items()
        if disease.department == knowledge.diseases["psoriasis"].department and disease.urgency == "routine"
        if not disease.is_a and all(other.is_a != name for other in knowledge.diseases.values())
    ]
    couples = list(zip(names[:30], names[30:60], strict=True))
    pairs = labelled(*((true, concluded({false: 0.5, true: 0.45}, for_each(false, true))) for false, true in couples))
    after = refit(fitted, pairs, {}, mix, 0.2, 0.9)
    assert all(mix.shifted(result, after.case_mix).diagnosis in study.labels for study, result in pairs)
    assert after.abstain_below == {"text": 1}
    with pytest.raises(InputError, match="one patient"):
        refit(fitted, [(replace(study, patient="p"), result) for study, result in pairs], {}, mix, 0.2, 0.9)


def test_stated_shares_are_met_and_apply_once(mix):
    stated = replace(mix, stated={"gout": 0.004, "pneumonia": 0.03, "viral_pneumonia": 0.005})
    shifts = stated.with_stated({"asthma": 1.0})
    total = sum(math.exp(shifts.get(name, 0)) for name in mix.diseases)
    assert [math.exp(shifts[name]) / total for name in ("gout", "viral_pneumonia")] == pytest.approx(
        [0.004, 0.005], rel=0.02
    )
    assert stated.with_stated(shifts) == shifts and shifts["asthma"] == 1
    assert replace(mix, stated={"subarachnoid_haemorrhage": 1e-6}).with_stated({}) == {}
    for shares, cause in [
        ({"gout": 0.6, "asthma": 0.5}, "less than 100%"),
        ({"pneumonia": 0.1, "viral_pneumonia": 0.2}, "its forms"),
    ]:
        with pytest.raises(InputError, match=cause):
            replace(mix, stated=shares).with_stated({})


def test_an_alert_outlives_the_shift_that_makes_its_disease_unlikely(headache):
    shifted = at_site(headache, {"migraine": MAX_SHIFT}, PLAIN)
    assert replay(Result.from_json(shifted.to_json())).diagnosis == "migraine"
    assert listed(shifted, "subarachnoid_haemorrhage").probability < 0.05
    (alert,) = shifted.alerts
    assert alert.summary.endswith("is 25% likely, apart from the site's case mix.") and shifted.priority == "urgent"
    assert replay(shifted, without="first").alerts == []


@pytest.mark.parametrize("seed", range(20))
def test_no_case_mix_loses_an_alert_or_rules_out_an_emergency(seed):
    dice, result = random.Random(seed), concluded(*random_ledger(seed))
    usual = at_site(result, {}, PLAIN)
    shifted = replay(at_site(result, {entry.condition: dice.uniform(-3, 3) for entry in result.conditions}, PLAIN))
    raised = {alert.condition: alert.priority for alert in shifted.alerts}
    assert all(raised.get(alert.condition) in (alert.priority, "emergency") for alert in usual.alerts)
    assert shifted.diagnosis or {*usual.not_ruled_out} <= {*shifted.not_ruled_out}


def test_a_calibrated_checkpoint_holds_the_shift_in_its_priors_and_its_card(agent):
    def loaded(checkpoint):
        return Agent(Runtime(checkpoint, agent.runtime.resources.knowledge, agent.runtime.resources.settings))

    case = Case.from_files(note="40F with a headache since this morning, nausea and photophobia.")
    before = agent.diagnose(case, ask="cluster_headache")
    checkpoint, _ = calibrated(agent, "site", labelled(*[("cluster_headache", before)] * 30), {}, 0.2)
    site, shifts = loaded(checkpoint), checkpoint.manifest.calibration.case_mix
    after = replay(site.diagnose(case, ask="cluster_headache"))
    assert shifts["cluster_headache"] == after.calibration.case_mix.shifts["cluster_headache"] > 1
    moved = listed(after, "cluster_headache").prior - listed(before, "cluster_headache").prior
    assert moved == pytest.approx(shifts["cluster_headache"], abs=1e-3)
    assert "Case mix" in checkpoint.card and "cluster" in checkpoint.card.split("Case mix")[1]
    twice, _ = calibrated(site, "site", labelled(*[("cluster_headache", after)] * 30), {}, 0.2)
    assert twice.manifest.calibration.case_mix["cluster_headache"] == pytest.approx(shifts["cluster_headache"], abs=0.2)
    stated, _ = calibrated(site, "", None, stated_rates(site, [("gout", 0.2)]), 0.2)
    assert stated.manifest.calibration.case_mix == shifts | {"gout": pytest.approx(2, abs=1.01)}


def test_a_name_is_the_findings_unless_it_is_marked_as_a_diseases(agent):
    rates = stated_rates(agent, [("pneumonia", 0.1), ("disease:pneumonia", 0.2), ("Asthma", 0.3)])
    assert rates == {"cxr.pneumonia": 0.1, "pneumonia": 0.2, "asthma": 0.3}
    with pytest.raises(InputError, match="neither a disease nor a trained finding"):
        stated_rates(agent, [("disease:cxr.mass", 0.1)])
