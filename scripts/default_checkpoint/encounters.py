"""Fitting how diseases compete at the end of an encounter."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from loaders.derived import station_from

from default_checkpoint.note_weights import calibrate
from medtrace.agent import Agent
from medtrace.checkpoint.store import Checkpoint
from medtrace.config import load_settings
from medtrace.datasets.labelled_case import Vignette
from medtrace.domain.fitted import Basis
from medtrace.encounters.agentclinic.clinic import ROLES, Clinic
from medtrace.encounters.doctor.consultation import Consultation
from medtrace.encounters.doctor.general import KIND, GeneralPolicy
from medtrace.knowledge.base import Knowledge
from medtrace.reasoning.runtime import Runtime
from medtrace.reports.progress import progress


def _with(checkpoint: Checkpoint, **changes: object) -> Checkpoint:
    fitted = checkpoint.manifest.calibration.model_copy(update=changes)
    return replace(checkpoint, manifest=checkpoint.manifest.model_copy(update={"calibration": fitted}))


def fit_encounters(checkpoint: Checkpoint, vignettes: Sequence[Vignette]) -> Checkpoint:
    """Fit the softmax for encounters, by playing each vignette with scripted roles under the softmax for notes."""
    others = {kind: softmax for kind, softmax in checkpoint.manifest.calibration.rivalries.items() if kind != KIND}
    agent = Agent(Runtime(_with(checkpoint, rivalries=others), Knowledge.load(), load_settings()))
    resources, scores, answers = agent.runtime.resources, [], []
    profiles = resources.profiles
    with progress("Encounters", len(vignettes)) as advance:
        for vignette in vignettes:
            clinic = Clinic(resources, station_from(vignette), dict.fromkeys(ROLES), None, None, vignette.id)
            consultation = Consultation(
                agent.runtime, GeneralPolicy(agent, None, None), clinic, resources.settings.encounter.turns - 1
            )
            consultation.run(vignette.id, None, None)
            scores.append([consultation.scores[name] for name in profiles.names])
            answers.append([profiles.columns[name] for name in profiles.knowledge.diseases_named(vignette.answer)])
            advance(1)
    softmax, _ = calibrate(np.array(scores), answers, np.full(len(answers), 1 / len(answers)))
    basis = Basis(scoring_sha256=resources.knowledge.scoring_sha256, tools=())
    fitted = _with(checkpoint, rivalries=others | {KIND: softmax}, bases=resources.fitted.bases | {KIND: basis})
    data = fitted.manifest.training["data"] | {
        KIND: f"MedQA, {len(answers)} training vignettes played by scripted roles"
    }
    return replace(
        fitted, manifest=fitted.manifest.model_copy(update={"training": fitted.manifest.training | {"data": data}})
    )
