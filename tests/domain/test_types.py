import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from medtrace import InputError, Result
from medtrace.domain.evidence import Evidence, Link
from medtrace.domain.inputs import MAX_CHARACTERS, Note
from medtrace.domain.location import Box, Interval, Source
from medtrace.readers.ecg.recording import Ecg
from medtrace.readers.images.image import Image

shares = st.floats(0.01, 0.99)


@pytest.mark.parametrize(
    "build",
    [
        lambda: Box(input="x", x=-1, y=0, width=1, height=1),
        lambda: Box(input="x", x=0, y=0, width=0, height=1),
        lambda: Interval(input="x", leads=("I",), start_s=2, end_s=1),
        lambda: Evidence(tool="t", summary="s", weights={"a": math.nan}, location=Source(ref="r")),
    ],
)
def test_an_invalid_record_cannot_be_built(build):
    with pytest.raises(ValidationError):
        build()


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Ecg(name="e", sha256="", samples=np.ones((1, 9)), leads=("I",), sampling_rate=0), "sampling rate"),
        (lambda: Ecg(name="e", sha256="", samples=np.ones((2, 9)), leads=("I", "I"), sampling_rate=9), "named I"),
        (lambda: Image(name="i", sha256="", pixels=np.full((2, 2), np.nan)), "not numbers"),
        (lambda: Note(name="n", sha256="", text="a" * (MAX_CHARACTERS + 1)), "over the limit"),
    ],
)
def test_an_invalid_input_cannot_be_built(build, cause):
    with pytest.raises(InputError, match=cause):
        build()


@given(shares, shares, shares)
def test_a_link_runs_from_nothing_to_the_profiles_ratio(base_rate, background, frequency):
    link = Link(finding="f", base_rate=base_rate, background=background, frequencies={"d": frequency}, scale=1)
    assert link.weights(base_rate)["d"] == pytest.approx(0, abs=1e-9)
    assert link.weights(1)["d"] == pytest.approx(math.log(frequency / background), abs=1e-9)
    assert link.weights(0)["d"] == pytest.approx(math.log((1 - frequency) / (1 - background)), abs=1e-9)


@given(shares, shares, shares, shares)
def test_a_link_and_its_part_in_the_prior_add_up_to_the_finding_once(base_rate, frequency, before, after):
    fields = {"finding": "f", "base_rate": base_rate, "background": 0.02, "frequencies": {"d": frequency}, "scale": 1}
    whole, split = Link(**fields), Link(**fields, prior_probability=before)
    assert split.in_prior()["d"] + split.weights(after)["d"] == pytest.approx(whole.weights(after)["d"], abs=1e-9)
    assert split.weights(before)["d"] == pytest.approx(0, abs=1e-4)
    assert whole.in_prior() == {} and "prior_probability" not in whole.model_dump()


def test_a_result_survives_json(result):
    assert Result.from_json(result.to_json()) == result
    assert "\n" not in result.to_json()


def test_a_result_of_a_later_version_is_refused(result):
    with pytest.raises(InputError, match="schema_version is 2"):
        Result.from_json(json.dumps(json.loads(result.to_json()) | {"schema_version": 2}))
