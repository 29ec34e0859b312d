"""The Tool protocol and the built-in tools. Plug-ins need only the names here."""

from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.location import Box, Interval, Source, Span
from medtrace.tools.base import CaseView, Request, Resources, Tool

__all__ = ["Box", "CaseView", "Evidence", "Interval", "Observation", "Request", "Resources", "Source", "Span", "Tool"]
