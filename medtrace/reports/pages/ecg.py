"""An ECG on the standard grid, 25 mm a second and 10 mm a millivolt, with a row for each lead. Lengths are in mm."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from medtrace.domain.inputs import LEADS, Ecg, Samples
from medtrace.domain.location import Interval
from medtrace.reports.pages.marks import Mark

SPEED, GAIN, ROW, MARGIN, TOP = 25, 10, 20, 15, 10
STEPS = 40  # to the millimetre, in a trace's path
_STRIP_S, _LEAD_IN_S = 10, 2
_POINTS = 5000  # of a lead in a strip
_MAX_ROWS, _MAX_STRIPS = 24, 8
_OFF_THE_PAPER = 60


@dataclass(frozen=True)
class Stretch:
    """`rows` are the tops of the leads that it lies in. It is `cut` if it goes on beyond the strip."""

    mark: Mark
    x: float
    width: float
    rows: list[int]
    cut: bool
    lowered: int


@dataclass(frozen=True)
class Strip:
    """`continued` names the findings that were marked in an earlier strip, and go on into this one."""

    start_s: int
    end_s: float
    traces: list[tuple[str, int, str]]  # a lead, the top of its row, its path
    stretches: list[Stretch] = field(default_factory=list)
    continued: list[str] = field(default_factory=list)

    @property
    def size(self) -> tuple[int, int]:
        return MARGIN + SPEED * _STRIP_S, TOP + ROW * len(self.traces) + 5


@dataclass(frozen=True)
class Tracing:
    name: str
    duration_s: float
    in_millivolts: bool
    strips: list[Strip]


def _extremes(values: Samples, count: int) -> NDArray[np.intp]:
    """The positions of about `count` samples, among which are all the peaks."""
    if len(values) <= count:
        return np.arange(len(values))
    width = math.ceil(2 * len(values) / count)
    blocks = np.pad(values, (0, -len(values) % width), "edge").reshape(-1, width)
    starts = width * np.arange(len(blocks))
    return np.asarray(np.union1d(starts + blocks.argmin(1), starts + blocks.argmax(1)))


def _path(millimetres: Samples, rate: float, count: int) -> str:
    """The pen lifts over a gap."""
    kept = _extremes(millimetres, count)
    runs = np.split(kept, np.flatnonzero(np.diff(np.isfinite(millimetres[kept]))) + 1)
    parts = []
    for run in (run for run in runs if len(run) > 1 and np.isfinite(millimetres[run[0]])):
        heights = millimetres[run].clip(-_OFF_THE_PAPER, _OFF_THE_PAPER)
        points = np.rint(STEPS * np.column_stack([run * SPEED / rate, -heights])).astype(int)
        moves = " ".join(map(str, np.diff(points, axis=0).ravel().tolist())).replace(" -", "-")
        parts.append(f"M{points[0, 0]} {points[0, 1]}l{moves}")
    return "".join(parts)


def _starts(ecg: Ecg, intervals: Iterable[Interval], limit: int) -> list[int]:
    """Strips that show where the intervals begin, the first intervals going first."""
    starts, last = list[int](), max(math.ceil(ecg.duration_s - _STRIP_S - 0.5), 0)
    for one in intervals:
        needed = min(one.end_s, one.start_s + _STRIP_S / 3)
        if len(starts) < limit and not any(
            start <= one.start_s and needed <= start + _STRIP_S + 0.5 for start in starts
        ):
            starts.append(min(max(int(one.start_s) - _LEAD_IN_S, 0), last))
    return sorted({*starts}) or [0]


def _strip(ecg: Ecg, start: int, order: Sequence[int], count: int) -> Strip:
    rate = ecg.sampling_rate
    samples = np.ma.masked_invalid(ecg.samples[order, round(start * rate) : round((start + _STRIP_S) * rate)])
    centred = samples - np.ma.median(samples, axis=1, keepdims=True)
    gain = GAIN if ecg.in_millivolts else GAIN / (float(abs(centred).filled(0).max()) or 1)
    traces = [
        (ecg.leads[lead], TOP + ROW * row, _path((gain * centred[row]).filled(np.nan), rate, count))
        for row, lead in enumerate(order)
    ]
    return Strip(start, min(start + _STRIP_S, ecg.duration_s), traces)


def tracing(name: str, ecg: Ecg, marks: Iterable[Mark]) -> Tracing:
    """Of a long record only some strips are drawn."""
    order = sorted(range(len(ecg.leads)), key=lambda at: (*LEADS, ecg.leads[at]).index(ecg.leads[at]))[:_MAX_ROWS]
    placed = [(mark, place) for mark in marks if isinstance(place := mark.location, Interval) and place.input == name]
    placed.sort(key=lambda pair: (not pair[0].certain, not pair[0].names))
    starts = _starts(ecg, (place for _, place in placed), min(_MAX_ROWS // len(order), _MAX_STRIPS))
    count = _POINTS if len(starts) * len(order) <= len(LEADS) else _POINTS // 2
    strips = [_strip(ecg, start, order, count) for start in starts]
    for mark, place in placed:
        overlapping = [one for one in strips if place.start_s < one.end_s and one.start_s < place.end_s]
        strip = next((one for one in overlapping[::-1] if one.start_s <= place.start_s), next(iter(overlapping), None))
        if strip:
            left, right = max(place.start_s, strip.start_s), min(place.end_s, strip.end_s)
            rows = [top for lead, top, _ in strip.traces if lead in place.leads]
            x, width = round(MARGIN + SPEED * (left - strip.start_s), 2), round(SPEED * (right - left), 2)
            cut, named = (
                place.end_s - place.start_s > right - left + 0.5,
                sum(bool(one.mark.names) for one in strip.stretches),
            )
            strip.stretches.append(Stretch(mark, x, width, rows, cut, named))
            mark.drawn = True
            for later in (one for one in overlapping if one.start_s > strip.start_s and mark.names):
                later.continued.append(f"{mark.label}, until {place.end_s:.1f} s")
    return Tracing(name, ecg.duration_s, ecg.in_millivolts, strips)
