import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from medtrace.knowledge import priors
from medtrace.knowledge.likelihood import FEATURES, Statement, weigh
from medtrace.knowledge.profiles import Profiles


@pytest.fixture(scope="module")
def profiles(knowledge):
    return Profiles(knowledge)


def table(profiles, *statements):
    cells = weigh(profiles, [Statement(*statement) for statement in statements])
    summed = np.zeros((len(profiles.names), len(FEATURES)))
    np.add.at(summed, cells.columns, cells.features)
    return summed


def features(profiles, disease, *statements):
    row = table(profiles, *statements)[profiles.columns[disease]]
    return {name: value for name, value in zip(FEATURES, row, strict=True) if value}


def test_a_statement_weighs_by_the_profile(knowledge, profiles):
    share, background = knowledge.diseases["pneumonia"].findings["cough"], knowledge.terms["cough"].background
    present = {"symptom": math.log(share / background), "typical": share}
    present["unnamed"] = present["symptom"]
    assert features(profiles, "pneumonia", ("cough", "present")) == pytest.approx(present)
    denied = {"denied": math.log((1 - share) / (1 - background))}
    assert features(profiles, "pneumonia", ("cough", "absent")) == pytest.approx(denied)
    assert features(profiles, "pneumonia", ("cough", "historical")).keys() == {"past", "unnamed"}
    assert not table(profiles, ("cough", "possible"), ("cough", "family")).any()


def test_a_rare_finding_tells_more_against_a_well_patient_than_a_common_one_and_a_denial_tells_for(profiles):
    def weighed(*statements):
        return features(profiles, "no_acute_illness", *statements)

    assert weighed(("pale_stool", "present"))["troubling"] < weighed(("cough", "present"))["troubling"] < 0
    assert weighed(*((term, "absent") for term in ("cough", "rash", "wheeze", "dysuria"))) == {"reassuring": 2}
    assert "troubling" not in weighed(("normal_endoscopy", "present"), ("known_asthma", "present"))


def test_a_relatives_illness_counts_only_as_family_history(profiles):
    assert table(profiles, ("known_asthma", "family")) == pytest.approx(table(profiles, ("family_asthma", "present")))


@given(st.data())
def test_nothing_counts_twice(knowledge, profiles, data):
    plain = (name for name in knowledge.terms if knowledge.illnesses.isdisjoint(knowledge.lineage(name)))
    term = data.draw(st.sampled_from(sorted(name for name in plain if knowledge.terms[name].parent)))
    said, parent = (term, "present"), knowledge.terms[term].parent
    for extra in (said, (parent, "present"), (term, "absent"), (parent, "absent")):
        assert np.allclose(table(profiles, extra, said), table(profiles, said))


def test_findings_that_come_together_do_not_pile_up(profiles):
    terms = ["orthopnoea", "peripheral_oedema", "raised_jugular_venous_pressure", "third_heart_sound", "crackles"]
    column = profiles.columns["heart_failure"]
    alone = [table(profiles, (term, "present"))[column].sum() for term in terms]
    together = table(profiles, *((term, "present") for term in terms))[column].sum()
    assert max(alone) < together < 0.6 * sum(alone)


def test_a_disease_that_needs_a_history_waits_for_it(knowledge, profiles):
    disease = "acute_haemolytic_transfusion_reaction"
    needed = max(
        (term for term in knowledge.diseases[disease].findings if knowledge.terms[term].kind == "history"),
        key=knowledge.diseases[disease].findings.get,
    )
    prior = priors.prior_features(profiles, 40, "F", None)[profiles.columns[disease]]
    assert prior[priors.FEATURES.index("needs")] == -1
    assert features(profiles, disease, (needed, "present"), (needed, "historical"))["needed"] == 1
