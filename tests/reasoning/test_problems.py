import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from medtrace import Case, LedgerError, Result, replay
from medtrace.domain.alerts import Criterion, Trigger
from medtrace.domain.evidence import Discount
from medtrace.domain.families import Families
from medtrace.reasoning.conclusion import Ledger, conclude
from medtrace.reports import statement
from medtrace.tools import Evidence, Source, Tool
from tests.ledgers import NOTE, UNREAD, concluded, for_each, random_ledger, said, with_problems
from tests.staging import listed

WELL = {"no_acute_illness": 0.9, "pneumonia": 0.001, "gout": 0.001}


def roles(result):
    return {problem.condition: problem.role for problem in result.problems}


def test_a_problem_has_its_evidence_goes_with_it_and_is_not_refuted():
    result = with_problems()
    assert [(problem.condition, problem.role, problem.evidence) for problem in result.problems] == [
        ("pneumonia", "principal", ("first", "second")),
        ("gout", "active", ("toe",)),
        ("type_2_diabetes", "chronic", ("sugar",)),
    ]
    without = replay(result, ["toe", "first"])
    assert roles(without) == {"type_2_diabetes": "chronic"}
    assert (listed(result, "gout").verdict, listed(without, "gout").verdict) == ("unverified", "refuted")


def test_no_illness_is_listed_twice():
    shares = {"iron_deficiency_anaemia": 0.8} | dict.fromkeys(
        ("anaemia", "anaemia_of_ckd", "beta_thalassaemia_trait", "diabetes_mellitus", "type_2_diabetes"), 0.01
    )
    evidence = [
        said(name, problem=name, role="chronic" if "tes" in name or "trait" in name else "active") for name in shares
    ]
    result = concluded(shares, [*for_each("iron_deficiency_anaemia"), *evidence])
    assert [*roles(result)] == ["iron_deficiency_anaemia", "beta_thalassaemia_trait", "type_2_diabetes"]
    assert "anaemia" in result.problems[0].evidence
    assert "diabetes_mellitus" in roles(replay(result, "type_2_diabetes"))


def test_an_entry_that_the_verifier_cancels_shows_no_problem():
    cancelling = Evidence(
        id="no", tool="verifier", summary="", rule=Discount(entries=("toe",)), location=Source(ref="x")
    )
    assert concluded({"gout": 0.01}, [said("toe", problem="gout"), cancelling]).problems == []


def test_an_active_emergency_is_not_ruled_out_by_another_diagnosis():
    evidence = [*for_each("pneumonia"), said("clot", {"pulmonary_embolism": -1}, "pulmonary_embolism")]
    result = concluded({"pneumonia": 0.9, "pulmonary_embolism": 0.0001}, evidence)
    assert result.not_ruled_out == ["pulmonary_embolism"]
    assert "<1% as the principal diagnosis" in next(statement.next_checks(result))


def test_a_tool_can_show_a_problem_and_it_is_listed_however_unlikely(agent):
    class Registry(Tool):
        name, needs, cost = "registry", ("text",), 0.0

        def run(self, requests):
            problem = {"condition": "type_2_diabetes", "role": "chronic"}
            return [[Evidence(tool="", summary="On the register", problem=problem, location=Source(ref="register"))]]

    runtime = agent.runtime
    states = runtime.intake.open([Case.from_files(note="Twisted her ankle today.")])
    (result,) = runtime.reason(states, tools=[*runtime.tools, Registry(runtime.resources)])
    assert roles(replay(result))["type_2_diabetes"] == "chronic" and listed(result, "diabetes_mellitus")


def test_a_supported_finding_is_an_active_problem_until_its_evidence_goes(stage):
    result = stage.diagnose(stage.xray({"cxr.effusion": "right base"}), note="An itchy rash.")
    (problem,) = (problem for problem in result.problems if problem.condition == "cxr.effusion")
    assert problem.role == "active" and "cxr.effusion" not in roles(replay(result, problem.evidence))


def test_a_changed_list_is_caught_and_a_missing_one_is_derived():
    fields = json.loads((result := with_problems()).to_json())
    fields["problems"].pop()
    with pytest.raises(LedgerError, match="problems"):
        replay(Result.from_json(json.dumps(fields)))
    del fields["problems"]
    assert Result.from_json(json.dumps(fields)) == result


@given(st.integers(0, 10**6))
def test_every_problem_is_listed_cited_unrefuted_and_no_form_of_another(seed):
    result = concluded(*random_ledger(seed))
    families, cited = Families(result.conditions), {entry.id for entry in result.evidence}
    assert [name for name, role in roles(result).items() if role == "principal"] == [*filter(None, [result.diagnosis])]
    for problem in result.problems:
        condition, *broader = families.lineage(listed(result, problem.condition))
        assert problem.evidence and {*problem.evidence} <= cited
        assert all(other.verdict != "refuted" for other in (condition, *broader))
        assert roles(result).keys().isdisjoint(family.condition for family in broader)


def test_a_well_patient_is_answered_like_any_other_also_with_a_chronic_problem():
    result = concluded(WELL, [*for_each("no_acute_illness"), said("toe", problem="gout", role="chronic")])
    assert (result.diagnosis, result.priority) == ("no_acute_illness", "routine")
    assert [condition.condition for _, condition in statement.problems(result)] == ["gout"]


FAST = Trigger(rule="fast", name="Fast", priority="urgent", topic="pulse", criteria=[Criterion(points={"third": 1})])


@pytest.mark.parametrize(
    ("fields", "problem", "why"),
    [
        ({"triggers": [FAST]}, None, "the alert"),
        ({"unread": [UNREAD]}, None, "not understood"),
        ({"inputs": [NOTE.model_copy(update={"screened": False})]}, None, "not every input"),
        ({"inputs": [NOTE, NOTE.model_copy(update={"assessed": False, "reason": "flat"})]}, None, "not every input"),
        ({}, "pneumonia", "an active problem"),
    ],
)
def test_no_one_is_called_well_beside_a_doubt(fields, problem, why):
    result = concluded(WELL, [*for_each("no_acute_illness"), said("third", problem=problem)], **fields)
    assert result.status == "abstained" and why in result.reason and replay(result) == result
    assert statement.found(result) == [] and "no_acute_illness" not in roles(result)


def test_denials_support_a_well_patient_only_beside_something_that_says_so():
    routine, weights = said("routine", {"no_acute_illness": 1}), {"no_acute_illness": 0.05}
    denials = [said(name, weights, assertion="absent") for name in ("fever", "cough")]
    assert concluded(WELL, [routine, *denials]).diagnosis == "no_acute_illness"
    assert concluded(WELL, [routine]).diagnosis is concluded(WELL, denials).diagnosis is None


def test_a_finding_that_weighs_against_a_well_patient_bars_the_answer_until_it_is_struck_out():
    result = concluded(WELL, [*for_each("no_acute_illness"), said("jaundice", {"no_acute_illness": -0.6})])
    assert 'does not explain "Jaundice"' in result.reason
    assert replay(result, ["jaundice"]).diagnosis == "no_acute_illness"


@pytest.mark.parametrize(
    "remark",
    [
        "Still yellow, and his poos are chalky white.",
        "Mum noticed his left pupil looks white in photos.",
        "Dad has also noticed that his tummy sticks out on one side.",
        "There is a firm lump in the right testis.",
    ],
)
def test_a_routine_visit_with_one_worrying_remark_is_not_called_well(agent, remark):
    visit = "Well child check. Feeding well. {} No fever. Chest clear. No murmur. Vaccines given."
    well, worrying = (agent.diagnose(Case.from_files(note=visit.format(text), age=0.3)) for text in ("", remark))
    assert well.diagnosis == "no_acute_illness" != worrying.diagnosis


@pytest.mark.parametrize(("role", "diagnosis"), [("active", "gout"), ("chronic", None)])
def test_a_disease_that_the_record_gives_as_active_needs_no_second_entry(role, diagnosis):
    named, others = said("named", {"gout": 2}, "gout", role), [said("cough"), said("fever", assertion="absent")]
    assert concluded({"gout": 0.8}, [named, *others]).diagnosis == diagnosis
    assert concluded({"gout": 0.8}, [named]).diagnosis is None


def test_no_one_is_called_well_beside_a_finding(stage):
    seen, well = stage.diagnose(stage.xray({"cxr.nodule": "right base"})), concluded(WELL, for_each("no_acute_illness"))
    ledger = Ledger(
        [*well.conditions, *seen.conditions], [*well.evidence, *seen.evidence], [], well.calibration, [], True
    )
    assert 'does not explain "Lung nodule" in chest.png' in conclude(ledger).reason
