"""Every suite, by the name that the command line and the markers in docs/benchmarks/accuracy.md give it."""

from suites.assertions import ASSERTION_SUITES
from suites.base import Suite, in_columns
from suites.charts import CHART_SUITES
from suites.ecgs import episodes, few_leads
from suites.encounters import ENCOUNTER_SUITES
from suites.evaluated import EVALUATED_SUITES
from suites.inputs import gate, ludb, speed
from suites.note_margins import note_margins
from suites.notes import case_reports, ddxplus_options, note_speed, notes
from suites.orientation import orientation
from suites.priority import PRIORITY_SUITES
from suites.reference import reference
from suites.reports import REPORT_SUITES
from suites.tuning import TUNING_SUITES

_OF_INPUTS = (notes, ddxplus_options, case_reports, reference, ludb, few_leads, episodes, gate)
SUITES: dict[str, Suite] = {
    "speed": in_columns(speed),  # first, for a true peak of memory
    "note_speed": in_columns(note_speed),
    **EVALUATED_SUITES,
    **{measure.__name__: in_columns(measure) for measure in _OF_INPUTS},
    "posture": in_columns(orientation),
    **CHART_SUITES,
    "note_margins": note_margins,
    **ASSERTION_SUITES,
    **PRIORITY_SUITES,
    **REPORT_SUITES,
    **ENCOUNTER_SUITES,
    **TUNING_SUITES,
}
