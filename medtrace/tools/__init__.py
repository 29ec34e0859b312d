"""The Tool protocol, and the tools that serve every modality. Plug-ins need only the names here."""

from medtrace.domain.evidence import Evidence, Observation, ShownProblem
from medtrace.domain.location import Box, Interval, Source, Span
from medtrace.tools.base import CaseView, NewFinding, Request, Tool, ToolOutput
from medtrace.tools.resources import Resources

__all__ = [
    "Box",
    "CaseView",
    "Evidence",
    "Interval",
    "NewFinding",
    "Observation",
    "Request",
    "Resources",
    "ShownProblem",
    "Source",
    "Span",
    "Tool",
    "ToolOutput",
]
