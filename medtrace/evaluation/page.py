"""An evaluation as one HTML file that works offline."""

from base64 import b64encode
from pathlib import Path

from jinja2 import Environment

from medtrace.domain.result import NOTICE
from medtrace.evaluation import tables
from medtrace.evaluation.plots import plots

_TEMPLATE = Path(__file__).with_name("page.html")


def page(report: tables.Report) -> str:
    parts = (
        tables.against_baselines,
        tables.margins,
        tables.details,
        tables.ablations,
        tables.by_condition,
        tables.by_subgroup,
    )
    return (
        Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
        .from_string(_TEMPLATE.read_text("utf-8"))
        .render(
            report=report,
            notice=NOTICE,
            plots={title: b64encode(picture).decode() for title, picture in plots(report).items()},
            **{part.__name__: part(report) for part in parts},
        )
    )
