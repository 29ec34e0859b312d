"""A template, its style and its scripts as one file that loads nothing and runs nothing else."""

import hashlib
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from medtrace.domain.percent import percent
from medtrace.domain.result import NOTICE
from medtrace.reports.statement import MADE_BY_AI
from medtrace.reports.wording import printable

_ASSETS = Path(__file__).with_name("assets")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["percent"] = percent
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _joined(*names: str) -> Markup:
    return Markup("\n".join((_ASSETS / name).read_text("utf-8") for name in names))


def render(page: str, *scripts: str, **values: Any) -> str:
    script = _joined("page.js", *scripts, f"{page}.js")
    digest = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{digest}'; base-uri 'none'"
    )
    own = {"policy": policy, "style": _joined("page.css", f"{page}.css"), "script": script}
    return _environment().get_template(f"{page}.html").render(**own, notice=f"{MADE_BY_AI} {NOTICE}", **values)
