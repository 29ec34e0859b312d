"""The five stages of a work-up, for any case."""

from contextlib import nullcontext
from os import PathLike
from pathlib import Path

from medtrace.agent import Agent
from medtrace.domain.case import Case
from medtrace.domain.result import Result
from medtrace.encounters.journal import with_encounter
from medtrace.encounters.medchain.charts import UserChart
from medtrace.encounters.medchain.labels import labels_of
from medtrace.encounters.medchain.panel import Panel
from medtrace.encounters.medchain.stages import Stages
from medtrace.encounters.medchain.store import existing_store


def work_up(agent: Agent, case: Case, *, store: str | PathLike[str] | None = None, feedback: bool = True) -> Result:
    """Work a case up in five stages: referral, what to examine and order, image report, diagnosis and treatment.

    Returns the case's result with `encounter.stages`. Where the agent names no disease, the last two are empty.

    Args:
        agent: As from `Agent.load`.
        case: The patient's inputs, as from `Case.from_files`.
        store: A store of cases to retrieve from, as `medtrace encounter medchain` makes it. It is not added to.
        feedback: Whether a critic may send each stage's answer back.

    Raises:
        InputError: `store` is missing, damaged or not a store of cases.
    """
    resources, chart = agent.runtime.resources, UserChart(agent, case)
    if not chart.presented().conditions:
        return chart.presented()
    labels = labels_of(resources.profiles)
    with nullcontext() if store is None else existing_store(Path(store), resources.device) as cases:
        result = Stages(Panel(labels, feedback), cases).run(chart, labels.english)
    diagnosed = result.status == "diagnosed" and result.conditions[0].kind == "disease"
    if diagnosed and not result.conditions[0].well:
        return result
    assert result.encounter and result.encounter.stages
    stages, kept = result.encounter.stages, -1 if diagnosed else -2  # the last are the diagnosis and the treatment
    blank = [
        stage.model_copy(update={"answer": dict.fromkeys(stage.answer, ()), "rounds": ()}) for stage in stages[kept:]
    ]
    return with_encounter(result, stages=(*stages[:kept], *blank))
