"""Visual grounding: where a finding is, a closer look at it, and what is left when it is hidden."""

from collections.abc import Sequence

import torch
from torch import Tensor

from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.inputs import Image
from medtrace.domain.location import Box, Region
from medtrace.encoders.base import chunks
from medtrace.encoders.image import ImageEncoder, ImageEncoding
from medtrace.encoders.regions import best_region, heat, region_masks
from medtrace.encoders.vision import hide, pool
from medtrace.tools.anatomy import place_of, side_of
from medtrace.tools.base import CaseView, ModalityTool, Request, cited_entry

_HEART = "cxr.cardiomegaly"  # its map outlines the heart, large or not


def _box(region: Region, image: Image) -> Box:
    rows, columns = image.pixels.shape
    left, top, right, bottom = (round(edge * size) for edge, size in zip(region, (columns, rows) * 2, strict=True))
    return Box(input=image.name, x=left, y=top, width=right - left, height=bottom - top)


def read_regions(where: Tensor, what: Tensor, regions: Sequence[Region]) -> Tensor:
    """Each finding's log-odds from the patches of its own region alone."""
    inside = region_masks(regions, where.shape[-1]).to(where.device)
    return pool(where.masked_fill(~inside, -torch.inf), what)


class _ImageTool(ModalityTool[ImageEncoder, ImageEncoding]):
    needs = ("image",)


class VisualGrounding(_ImageTool):
    """Reads the maps that the encoder has already made. Every finding gets its best box, seen or not."""

    name = "visual_grounding"
    cost = 0.0

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [self._ground(self.encoding(request.view)) for request in requests]

    def _ground(self, encoding: ImageEncoding) -> list[Evidence]:
        entries = []
        readings, chances = encoding.readings.tolist(), encoding.readings.sigmoid().tolist()
        pictures = dict(zip(self.encoder.findings, heat(encoding.maps), strict=True))
        regions = dict(
            zip(pictures, map(best_region, pictures.values(), self.encoder.box_levels.tolist()), strict=True)
        )
        for name, reading, chance in zip(self.encoder.findings, readings, chances, strict=True):
            finding, assertion = self.resources.knowledge.findings[name], self.seen(name, chance)
            region = finding.region if finding.normal else regions[name]
            side = None if finding.normal or assertion == "absent" else side_of(region, pictures[name])
            place = "in the heart's outline" if name == _HEART else place_of(region, side, regions[_HEART])
            summaries = (
                {
                    "present": "The whole chest was searched, and none of the findings stands out",
                    "possible": "The whole chest was searched, and it is not convincingly clear",
                    "absent": "The whole chest was searched, and it looks abnormal",
                }
                if finding.normal
                else {
                    "present": f"{finding.name} {place}",
                    "possible": f"{finding.name} possible {place}",
                    "absent": f"{finding.name} not clearly seen; the most suspicious area is {place}",
                }
            )
            entries.append(
                Evidence(
                    tool=self.name,
                    summary=summaries[assertion],
                    about=name,
                    reading=reading,
                    observation=Observation(name=name, assertion=assertion, side=side if finding.sided else None),
                    location=_box(region, encoding.image),
                )
            )
        return entries


class _SecondLook(_ImageTool):
    def scope(self, view: CaseView) -> Sequence[str]:
        return [finding for finding in super().scope(view) if cited_entry(view.evidence, finding)]

    def cited(self, view: CaseView, finding: str) -> tuple[Evidence, Region]:
        entry = cited_entry(view.evidence, finding)
        assert entry is not None and isinstance(entry.location, Box)  # by `scope`
        return entry, entry.location.as_fractions(self.encoding(view).image)


class CloserLook(_SecondLook):
    """A pass at higher resolution. One pass reads every finding, so all are reported, whichever prompted it."""

    name = "closer_look"
    role = "costly"
    rechecks = True
    cost = 3.4

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        results = []
        for chunk in chunks(requests, self.encoder.device):
            where, what = self.encoder.look_closer([self.encoding(request.view).image for request in chunk])
            results += [self._report(request.view, where[:, at], what[:, at]) for at, request in enumerate(chunk)]
        return results

    def _report(self, view: CaseView, where: Tensor, what: Tensor) -> list[Evidence]:
        cited, regions = zip(*(self.cited(view, finding) for finding in self.encoder.findings), strict=True)
        readings, inside = pool(where, what).mean(0), read_regions(where, what, regions).mean(0).sigmoid().tolist()
        entries = []
        for name, entry, reading, overall, local in zip(
            self.encoder.findings, cited, readings.tolist(), readings.sigmoid().tolist(), inside, strict=True
        ):
            finding, confirms = self.resources.knowledge.findings[name], self.seen(name, local) != "absent"
            if finding.normal:
                sight = {"present": "looks clear", "possible": "is not convincingly clear", "absent": "looks abnormal"}
                summary = f"At higher resolution the chest {sight[self.seen(name, overall)]}"
            else:
                sight = {"present": "seen", "possible": "faintly seen", "absent": "not clearly seen"}
                summary = f"{finding.name} {sight[self.seen(name, local)]} in the cited region at higher resolution"
                if not confirms and self.seen(name, overall) != "absent":
                    summary += ", though suspected elsewhere"
            entries.append(
                Evidence(
                    tool=self.name,
                    summary=summary,
                    about=name,
                    reading=reading,
                    location=entry.location,
                    depends_on=(entry.id,),
                    confirms=confirms,
                )
            )
        return entries


class RegionOcclusion(_SecondLook):
    """Hides a cited region and reads the picture again. A finding that rests on those pixels fades."""

    name = "region_occlusion"
    role = "recheck"
    rechecks = True
    cost = 1.0

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        results: list[list[Evidence]] = [[] for _ in requests]
        trials = [(at, request.view, finding) for at, request in enumerate(requests) for finding in request.conditions]
        for chunk in chunks(trials, self.encoder.device):
            squares = [hide(self.encoding(view).square, self.cited(view, finding)[1]) for _, view, finding in chunk]
            for (at, view, finding), after in zip(chunk, self.encoder.read(squares)[1].tolist(), strict=True):
                entry, column = self.cited(view, finding)[0], self.encoder.findings.index(finding)
                fade = float(self.encoding(view).readings[column]) - after[column]
                faded = fade >= self.resources.settings.min_fade
                results[at].append(
                    Evidence(
                        tool=self.name,
                        summary=f"{self.resources.knowledge.findings[finding].name} "
                        f"{'fades' if faded else 'does not fade'} when the cited region is hidden "
                        f"({-fade:+.1f} in log-odds)",
                        about=finding,
                        location=entry.location,
                        depends_on=(entry.id,),
                        confirms=faded,
                    )
                )
        return results
