from dataclasses import replace

import torch

from medtrace import Case
from medtrace.encoders.fusion import PriorHead
from tests.staging import irregular, listed


def prior(agent, name, *inputs, **patient):
    return listed(agent.diagnose(Case(inputs=inputs, **patient), max_steps=0, ask=name), name).prior


def test_each_encoder_moves_the_prior(agent, composite):
    image, ecg, _ = composite.inputs
    cough, heart = (
        Case.from_files(note=text).inputs[0] for text in ("Fever, cough and sputum.", "Orthopnoea and swollen ankles.")
    )
    assert prior(agent, "heart_failure", heart) > prior(agent, "heart_failure", cough) + 0.3
    assert prior(agent, "ecg.atrial_fibrillation", irregular(ecg)) > prior(agent, "ecg.atrial_fibrillation", ecg) + 0.3
    assert prior(agent, "cxr.effusion", image) != prior(
        agent, "cxr.effusion", replace(image, pixels=image.pixels[:1700].copy())
    )
    assert prior(agent, "heart_failure", heart, age=85) > prior(agent, "heart_failure", heart, age=20) + 1


def test_only_cases_with_several_modalities_teach_the_interaction():
    head = PriorHead({"image": 3, "text": 3}, findings=2)
    for embeddings, taught in (
        ({"image": torch.ones(3)}, False),
        ({"image": torch.ones(3), "text": torch.ones(3)}, True),
    ):
        priors = head.findings(head.state([embeddings], [(60, "F")]))
        priors.sum().backward()
        assert not priors.any()
        assert bool(head.interaction.weight.grad.any()) == taught
