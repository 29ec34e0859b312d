import pytest

from medtrace.domain.result import Calibration, Condition, Thresholds
from medtrace.reasoning.conclusion import conclude

CALIBRATION = Calibration(thresholds=Thresholds(refute=0.1, support=0.3, answer=0.5, entries=2), differential_floor=0.2)


@pytest.mark.parametrize(("chance", "order"), [(0.8, ["block", "class"]), (0.25, ["class", "block"])])
def test_a_likely_specific_finding_comes_before_its_class(chance, order):
    def finding(name, probability, parent=None):
        verdict = "supported" if probability > 0.3 else "unverified"
        return Condition(
            condition=name, name=name, kind="finding", probability=probability, verdict=verdict, parent=parent
        )

    findings = [finding("other", 0.1), finding("class", 0.95), finding("block", chance, "class")]
    assert conclude(findings, [], [], CALIBRATION, has_note=False)["differential"] == order


def test_no_reason_calls_a_probability_zero():
    faint = Condition(condition="a", name="A", kind="disease", probability=0.004)
    assert conclude([faint], [], [], CALIBRATION, has_note=True)["reason"].startswith('"A" leads at <1% ')
