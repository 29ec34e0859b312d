import numpy as np
import pytest

from medtrace.datasets.study import overlap
from medtrace.evaluation.findings import calibration_error, with_interval


def test_calibration_error():
    outcomes = np.tile([1, 0, 0, 0], 50)
    assert calibration_error(np.full(200, 0.25), outcomes) == 0
    assert calibration_error(np.full(200, 0.9), outcomes) == 0.65


def test_intervals_resample_patients_not_images():
    values = np.repeat([0.0, 1.0] * 4, 50)
    by_image, by_patient = (with_interval(lambda rows: values[rows].mean(), np.arange(400) // size) for size in (1, 50))
    assert by_image["value"] == by_patient["value"] == 0.5
    assert np.ptp(by_patient["interval"]) > 4 * np.ptp(by_image["interval"])


def test_overlap():
    assert overlap((0, 0, 0.5, 0.5), (0.25, 0, 0.75, 0.5)) == pytest.approx(1 / 3)
    assert overlap((0, 0, 0.1, 0.1), (0.5, 0.5, 1, 1)) == 0
