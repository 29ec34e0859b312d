"""Results that follow no plain name: "88% on RA", "35+2", "GCS E2V2M4", "K7.2", "ABG 7.21/28/60"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from medtrace.modalities.text.parsing.interpretation import LabResult, in_units, with_second
from medtrace.modalities.text.parsing.quantities import NUMBER, WrittenValue, any_of, to_number
from medtrace.modalities.text.parsing.values import ResultReader

_PLAIN_NUMBER = r"(?<![\d.])(\d{1,3}(?:[.,]\d{1,2})?)(?![.,]?\d)"
# Not the second of "38 °C (100.4 °F)".
_DEGREES = re.compile(r"(?<![\d.,])(?<![CF] \()\d{2,3}(?:[.,]\d)?(?= ?° ?[CF]\b)")
# Without a decimal point these are other things, such as T12, CK7 or P53.
_RUN_TOGETHER = re.compile(r"(?<![\w.])(?:[A-Za-z]{1,4}\+?(?=\d{1,3}\.\d)|P(?=[12]\d\d\b))")
_OFF_SCALE = r"{}[ :=]+(?:[a-z]+ +){{0,3}}'?(?-i:({}))\b"  # a name, a few words, and what the meter shows
_WEEKS = {"days": 1 / 7, "months": 30.4 / 7}


class ShorthandReader:
    """Reads panels, each measurement's own patterns, a meter's "HI", and names that run into their numbers."""

    def __init__(self, reader: ResultReader) -> None:
        self._reader, self._knowledge, self._quantities = reader, reader.knowledge, reader.quantities
        wording, measurements = reader.wording, reader.knowledge.measurements.items()
        self._spelt, self._panels = wording.numbers, wording.panels
        spelt = rf"\b(?:\d\d?|{'|'.join(wording.numbers)})\b"
        self._patterns = [
            (name, re.compile(pattern.replace("#", _PLAIN_NUMBER).replace("§", spelt), re.IGNORECASE))
            for name, measurement in measurements
            for pattern in measurement.patterns
        ]
        self._off_scale: dict[str, re.Pattern[str]] = {}
        for name, measurement in measurements:
            if shown := "|".join(measurement.off_scale):
                names = any_of((*measurement.phrases, *wording.meters))
                self._off_scale[name] = re.compile(_OFF_SCALE.format(names, shown), re.IGNORECASE)
        short = {phrase: name for name, measurement in measurements for phrase in measurement.abbreviations}
        self._short = short | {key.lower(): name for key, name in short.items() if key.lower() in wording.lower_case}
        self._lower = re.compile(rf"(?<![\w.'/-])(?:{'|'.join(wording.lower_case)})(?=[ :=]{{0,2}}\d)")
        self._panel = re.compile(
            rf"(?P<name>{any_of(wording.panels)})(?: on [\w %]{{2,12}}?)?[ :=]{{1,3}}(?:pH )?"
            rf"(?P<numbers>{NUMBER}(?: ?/ ?-?{NUMBER}){{1,6}})",
            re.IGNORECASE,
        )

    def read(self, text: str) -> Iterator[LabResult]:
        """The plausible results in a text. Of two that overlap, the one that is yielded first is meant."""
        found = (*self._in_panels(text), *self._by_pattern(text), *self._beyond_scale(text), *self._unspaced(text))
        return (result for result in found if result.units)

    def _by_pattern(self, text: str) -> Iterator[LabResult]:
        """Results by a measurement's patterns. Their numbers add up, as in a coma score; days and months as weeks."""
        for name, pattern in self._patterns:
            weights = {at: _WEEKS[group] for group, at in pattern.groupindex.items()}
            for found in pattern.finditer(text):
                parts = [at for at, part in enumerate(found.groups(), 1) if part]
                amounts = {at: self._spelt.get(found[at].lower()) or to_number(found[at]) for at in parts}
                number = sum(amount * weights.get(at, 1) for at, amount in amounts.items())
                written = [WrittenValue(number, start := found.start(parts[0]), found.end())]
                # After a lone number that ends the match, a unit, a flag or a range may follow.
                if len(parts) == 1 and found[parts[0]][0].isdigit() and found.end(parts[0]) == found.end():
                    written = self._quantities.read(text, start, name, self._knowledge.measurements[name])
                if written:
                    result = in_units(self._knowledge, name, written[0], found[0], found.start())
                    yield from with_second(self._knowledge, result)

    def _beyond_scale(self, text: str) -> Iterator[LabResult]:
        """Results that a meter shows as a word, such as "HI", which is a bound."""
        for name, pattern in self._off_scale.items():
            measurement = self._knowledge.measurements[name]
            for found in pattern.finditer(text):
                (bound,) = self._quantities.read(f"{measurement.off_scale[found[1]]} ", 0, name, measurement)
                quantity = replace(bound, start=found.start(1), end=found.end(), unit=measurement.unit)
                yield in_units(self._knowledge, name, quantity, "", found.start())

    def _unspaced(self, text: str) -> Iterator[LabResult]:
        for found in (*_RUN_TOGETHER.finditer(text), *self._lower.finditer(text)):
            if name := self._short.get(found[0]):
                yield from self._reader.after([name], text, *found.span())
        for found in _DEGREES.finditer(text):
            yield from self._reader.after(["temperature"], text, found.start(), found.start())[:1]

    def _in_panels(self, text: str) -> Iterator[LabResult]:
        """The results of panels. Each number must be plausible in its place, or the panel is in another order."""
        for found in self._panel.finditer(text):
            numbers = re.compile(NUMBER).finditer(text, *found.span("numbers"))
            results = [
                in_units(self._knowledge, name, WrittenValue(to_number(digits[0]), *digits.span()), "", digits.start())
                for name, digits in zip(self._panels[found["name"].upper()], numbers, strict=False)
            ]
            yield from results if all(result.units for result in results) else ()
