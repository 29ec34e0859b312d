"""Signal grounding: when and in which leads a finding shows, what the ECG measures, and a second look."""

import math
from collections.abc import Sequence

import numpy as np
from torch import Tensor

from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.inputs import LEADS
from medtrace.domain.location import Interval
from medtrace.encoders.beat_net import BEAT_S
from medtrace.encoders.signal import SignalEncoder, SignalEncoding
from medtrace.encoders.signal_net import TERRITORIES, standardised, territory_masks
from medtrace.tools.base import CaseView, ModalityTool, Request, SecondLook
from medtrace.tools.ecg_measures import MEASURES, measure

_TERRITORY_SHARE = 0.5  # of the largest fall on hiding a territory, for another to be cited with it


def best_window(attention: Sequence[float], duration_s: float, window_s: float) -> tuple[float, float]:
    """The stretch of a strip that holds most of a finding's attention, centred on it. In seconds from its start."""
    if window_s >= duration_s:
        return 0.0, duration_s
    step = duration_s / len(attention)
    taper = np.hanning(max(round(window_s / step), 1) + 2)[1:-1]
    centre = (np.convolve(attention, taper, mode="same").argmax() + 0.5) * step
    start = min(max(float(centre) - window_s / 2, 0.0), duration_s - window_s)
    return start, start + window_s


def crop(strip: Tensor, rate: int, start_s: float, end_s: float) -> Tensor:
    return standardised(strip[..., max(round(start_s * rate), 0) : round(end_s * rate)])


def _interval(encoding: SignalEncoding, leads: Sequence[str], start_s: float, end_s: float) -> Interval:
    """Cite the leads that the file stores; limb leads that were derived rest on I and II."""
    stored = tuple(lead for lead in LEADS if lead in leads and lead in encoding.ecg.leads) or ("I", "II")
    start_s, end_s = (math.floor((encoding.start_s + time) * 100 + 1e-6) / 100 for time in (start_s, end_s))
    return Interval(input=encoding.ecg.name, leads=stored, start_s=start_s, end_s=min(end_s, encoding.ecg.duration_s))


def _requested(request: Request, entries: Sequence[Evidence]) -> list[Evidence]:
    return [entry for entry in entries if entry.about in (None, *request.conditions)]


class _SignalTool(ModalityTool[SignalEncoder, SignalEncoding]):
    needs = ("signal",)


class SignalGrounding(_SignalTool):
    """The time comes from the network's map; the leads are those whose hiding weakens the finding most."""

    name = "signal_grounding"
    cost = 0.3

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [_requested(request, self._ground(self.encoding(request.view))) for request in requests]

    def _ground(self, encoding: SignalEncoding) -> list[Evidence]:
        falls = encoding.readings - self.encoder.read(encoding.strip * territory_masks().to(encoding.strip))[1]
        strongest = falls.amax(0)
        cited = ((falls >= _TERRITORY_SHARE * strongest) | (strongest <= 0)).T.tolist()
        readings, chances = encoding.readings.tolist(), encoding.readings.sigmoid().tolist()
        entries = []
        for name, attention, territories, reading, chance in zip(
            self.encoder.findings, encoding.maps.tolist(), cited, readings, chances, strict=True
        ):
            finding, assertion = self.resources.knowledge.sought[name], self.seen(name, chance)
            leads = [lead for group, on in zip(TERRITORIES, territories, strict=True) for lead in group if on]
            window = best_window(attention, encoding.end_s - encoding.start_s, finding.window_s)
            location = _interval(encoding, leads if finding.localised else LEADS, *window)
            place = f"from {location.start_s:.1f} to {location.end_s:.1f} s"
            if finding.localised and len(leads) < len(LEADS):
                place = f"in {', '.join(location.leads)} {place}"
            summaries = (
                {
                    "present": "The whole tracing was searched, and its complexes look normal",
                    "possible": "The whole tracing was searched, and it is not convincingly normal",
                    "absent": "The whole tracing was searched, and it looks abnormal",
                }
                if finding.normal
                else {
                    "present": f"{finding.name}, clearest {place}",
                    "possible": f"{finding.name} possible {place}",
                    "absent": f"{finding.name} not clearly seen; the most suspicious stretch is {place}",
                }
            )
            entries.append(
                Evidence(
                    tool=self.name,
                    summary=summaries[assertion],
                    about=name,
                    reading=reading,
                    observation=Observation(name=name, assertion=assertion),
                    location=location,
                )
            )
        return entries


class BeatShape(_SignalTool):
    """A second network, on the mean of the typical beats. It cites the beat that is nearest to that mean."""

    name = "beat_shape"
    cost = 0.05

    def scope(self, view: CaseView) -> Sequence[str]:
        sought = self.resources.knowledge.sought
        return [name for name in super().scope(view) if self.encoder.beat_nets and sought[name].in_each_beat]

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [_requested(request, self._read(self.encoding(request.view))) for request in requests]

    def _read(self, encoding: SignalEncoding) -> list[Evidence]:
        beats = encoding.beats
        centre = beats.centres[np.median(beats.likeness, axis=1).argmax()] / beats.rate
        place = _interval(encoding, LEADS, *np.clip(centre + np.array(BEAT_S), 0, encoding.end_s - encoding.start_s))
        entries = []
        for name, reading in zip(
            self.encoder.findings, self.encoder.read_beat(beats, encoding.ecg.in_millivolts), strict=True
        ):
            finding, assertion = self.resources.knowledge.sought[name], self.seen(name, float(reading.sigmoid()))
            words = (
                {"present": "looks normal", "possible": "is not convincingly normal", "absent": "looks abnormal"}
                if finding.normal
                else {"present": "shows", "possible": "may show", "absent": "does not clearly show"}
            )
            summary = f"The mean of {beats.typical.sum()} like beats {words[assertion]}"
            summary += "" if finding.normal else f' "{finding.name}"'
            entries.append(
                Evidence(tool=self.name, summary=summary, about=name, reading=float(reading), location=place)
            )
        return entries


class EcgMeasurement(_SignalTool):
    """Lists each measurement, then what they say about each finding that is defined by them."""

    name = "ecg_measurement"
    cost = 0.0

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [_requested(request, self._measure(self.encoding(request.view))) for request in requests]

    def _measure(self, encoding: SignalEncoding) -> list[Evidence]:
        values, duration_s = measure(encoding.beats, encoding.ecg.in_millivolts), encoding.end_s - encoding.start_s
        entries = [
            Evidence(
                id=name,
                tool=self.name,
                summary=MEASURES[name].words(value),
                observation=Observation(name=name, assertion="present", value=value, unit=MEASURES[name].unit),
                location=_interval(encoding, MEASURES[name].leads, 0, duration_s),
            )
            for name, value in values.items()
        ]
        for finding in self.encoder.findings:
            curves = self.resources.fitted.findings[finding].curves
            if measured := [name for name in curves if name in values]:
                leads = [lead for name in measured for lead in MEASURES[name].leads]
                entries.append(
                    Evidence(
                        tool=self.name,
                        summary="; ".join(MEASURES[name].words(values[name]) for name in measured),
                        about=finding,
                        reading=sum(curve.at(values.get(name)) for name, curve in curves.items()),
                        location=_interval(encoding, leads, 0, duration_s),
                        depends_on=tuple(measured),
                    )
                )
        return entries


class IntervalRecheck(SecondLook[SignalEncoder, SignalEncoding]):
    """Reads a cited interval alone. Most findings recur in every beat, so hiding one stretch would show nothing."""

    name = "interval_recheck"
    needs = ("signal",)
    role = "recheck"
    cost = 0.05

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [[self._recheck(request.view, finding) for finding in request.conditions] for request in requests]

    def _recheck(self, view: CaseView, finding: str) -> Evidence:
        encoding, entry = self.encoding(view), self.cited(view, finding)
        assert isinstance(entry.location, Interval)  # by `scope`
        times = (entry.location.start_s - encoding.start_s, entry.location.end_s - encoding.start_s)
        readings = self.encoder.read(crop(encoding.strip, self.encoder.spec.sampling_rate, *times)[None])[1]
        seen = self.seen(finding, float(readings[0, self.encoder.findings.index(finding)].sigmoid())) != "absent"
        return self.outcome(entry, f"is {'still' if seen else 'not'} seen when the cited interval is read alone", seen)
