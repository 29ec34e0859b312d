import math
import re
import shutil
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from medtrace import InputError
from medtrace.knowledge.base import DATA, Knowledge
from medtrace.knowledge.case_index import CaseIndex
from medtrace.knowledge.likelihood import log_likelihood_ratios
from medtrace.tools.ecg_measures import MEASURES


def test_the_base_is_whole(knowledge):
    assert len(knowledge.diseases) >= 60
    assert all(re.fullmatch(r"[A-Z]\d\w(\.\w{1,4})?", disease.icd10cm) for disease in knowledge.diseases.values())
    for finding in knowledge.findings.values():
        assert {*finding.measured_by, *(need.measurement for need in finding.requires)} <= MEASURES.keys()


def test_no_phrase_means_two_terms(knowledge):
    owners = Counter(phrase for term in knowledge.terms.values() for phrase in {text.lower() for text in term.phrases})
    assert [phrase for phrase, count in owners.items() if count > 1] == []


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("cxr.effusion", ["cxr.effusion"]),
        ("PLEURAL effusion", ["cxr.effusion"]),
        ("congestive heart failure", ["heart_failure"]),
        ("pneumonia", ["cxr.pneumonia", "pneumonia"]),
    ],
)
def test_conditions_are_found_by_id_name_or_synonym(knowledge, name, found):
    assert knowledge.resolve(name) == found


def test_an_unknown_condition_gets_suggestions(knowledge):
    with pytest.raises(InputError, match=r"did you mean .*cxr\.pneumothorax"):
        knowledge.resolve("neumothorax")


@pytest.mark.parametrize(
    ("old", "new", "cause"), [("orthopnoea:", "orthopnia:", "orthopnia"), ("urgency:", "urgent:", "urgency")]
)
def test_a_mistake_in_a_profile_is_named(tmp_path, old, new, cause):
    profile = shutil.copytree(DATA, tmp_path / "data") / "diseases" / "heart_failure.yaml"
    profile.write_text(profile.read_text().replace(old, new))
    with pytest.raises(InputError, match=f"heart_failure.*{cause}"):
        Knowledge.load(tmp_path / "data")


def totals(knowledge, *statements):
    summed = Counter()
    for ratios in log_likelihood_ratios(knowledge, statements):
        summed.update(ratios)
    return dict(summed)


def test_a_statement_weighs_by_the_profile(knowledge):
    frequency, background = knowledge.diseases["pneumonia"].findings["fever"], knowledge.terms["fever"].background
    assert totals(knowledge, ("fever", "present"))["pneumonia"] == pytest.approx(math.log(frequency / background))
    assert totals(knowledge, ("fever", "absent"))["pneumonia"] == pytest.approx(
        math.log((1 - frequency) / (1 - background))
    )
    for assertion in ("possible", "historical", "family"):
        assert totals(knowledge, ("fever", assertion)) == {}
    assert totals(knowledge, ("known_asthma", "family")) == totals(knowledge, ("family_asthma", "present"))


@given(st.data())
def test_nothing_counts_twice(knowledge, data):
    term = data.draw(st.sampled_from(sorted(name for name, term in knowledge.terms.items() if term.parent)))
    said, parent = (term, "present"), knowledge.terms[term].parent
    for extra in (said, (parent, "present"), (term, "absent"), (parent, "absent")):
        assert totals(knowledge, extra, said) == pytest.approx(totals(knowledge, said))


def test_retrieval_never_returns_the_same_patient():
    embeddings = np.random.default_rng(0).normal(size=(90, 64)).astype(np.float32)
    patients = [str(row // 3) for row in range(90)]
    embeddings[1] = embeddings[0] + 0.9 * embeddings[1]
    index = CaseIndex.build(list(map(str, range(90))), patients, ["f"], np.ones((90, 1)), embeddings)
    blurred = embeddings[0] + np.random.default_rng(1).normal(size=64).astype(np.float32)
    assert index.search(blurred, None).rows[0] in (0, 1)
    assert not {0, 1, 2} & set(index.search(blurred, "0000").rows)
    assert not {0, 1, 2} & set(index.search(embeddings[0], None).rows)
