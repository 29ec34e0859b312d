"""The text encoder's adapters: the prior, the second reading of assertions, and what a visit is about."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file

from medtrace import Agent, Case, replay
from medtrace.config import shipped
from medtrace.domain.evidence import Observation
from medtrace.modalities.text.adapters.assertions import ASSERTIONS, SECTIONS, assertion_of, corrected
from medtrace.modalities.text.adapters.word_index import WordIndex, ngrams, pack
from medtrace.modalities.text.encoding import split_sentences, without_values
from medtrace.modalities.text.parsing.mention import Mention

BACKGROUND = """
PAST MEDICAL HISTORY: {past}, appendectomy in 1988.
FAMILY HISTORY: Her father had colon cancer.
REVIEW OF SYSTEMS: No chest pain, fever or weight loss.
PHYSICAL EXAMINATION: Lungs are clear. Abdomen is soft."""


def priors(agent, note):
    (state,) = agent.runtime.intake.open([Case.from_files(note=note, age=50)])
    return state.priors


def roles(result):
    return {problem.condition: problem.role for problem in result.problems}


@given(st.text("ab1.7% \n/-(é", max_size=60))
def test_blanking_values_moves_no_character_and_loses_no_sentence(text):
    blanked, spans = without_values(text)
    assert all(new in (old, " ") for new, old in zip(blanked, text, strict=False))
    assert [" ".join(text[start:end].split()) for start, end in spans] == split_sentences(text)
    assert all(blanked[start:end].strip() for start, end in spans)


def test_tokens_keep_their_characters_in_a_sentence_longer_than_the_window(agent):
    text = "BP 120/80. " + "mild cough and " * 120 + "then haemoptysis."
    (states,) = agent.runtime.resources.encoders["text"].read([text])
    spans = states.spans[states.tokens_in(text.index("haemoptysis"), len(text) - 1)]
    assert "".join(text[start:end] for start, end in spans) == "haemoptysis"
    assert len(states.states) == len(states.spans) == states.lengths.sum() > 360


def test_a_word_weighs_only_on_the_diseases_that_use_it_and_more_if_few_do(knowledge):
    def keys(text):
        return [key for key, *_ in ngrams(text, knowledge.stems)]

    index = WordIndex([pack(dict.fromkeys(keys(text), 1.0)) for text in ("pain, tophi", "pain, wheeze", "pain, rash")])
    pain, tophi, unheard = index.weights(np.array(keys("pain, tophi, zorbling"))).toarray()
    assert tophi[0] > pain[0] > 0 == tophi[1] == unheard.sum()
    assert keys("swollen calf")[-1] == keys("calf swollen")[-1]


def test_the_prior_alone_knows_a_classic_story(agent):
    found = priors(
        agent, "Woke at night with a red, hot, exquisitely tender big toe after a weekend of beer and steak."
    )
    assert max(found, key=found.get) == "gout"


def test_a_bare_list_of_findings_points_to_the_common_disease(agent):
    result = agent.diagnose(Case.from_files(note="Orthopnoea, swollen ankles and a raised JVP."))
    assert result.conditions[0].condition == "heart_failure"


def test_the_prior_gains_less_from_what_is_denied_or_of_an_earlier_visit(agent):
    signs = "jaundice, dark urine or pale stools"
    denied = priors(agent, f"Sore knee after a run. Denies {signs}.")
    copied = priors(agent, f"Copied from 2 May: {signs}.\n\nToday: Sore knee after a run.")
    stated = priors(agent, f"Sore knee after a run. Has {signs.replace(' or', ' and')}.")
    assert stated["choledocholithiasis"] > max(denied["choledocholithiasis"], copied["choledocholithiasis"]) + 1


@pytest.mark.parametrize(
    ("visit", "past", "principal", "chronic"),
    [
        ("psoriasis", "Hypothyroidism", "psoriasis", "hypothyroidism"),
        ("hypothyroidism", "Psoriasis", "hypothyroidism", "psoriasis"),
    ],
)
def test_the_disease_that_a_visit_is_about_beats_the_one_in_the_history(agent, visit, past, principal, chronic):
    opening = f"HISTORY OF PRESENT ILLNESS: A 58-year-old woman with a history of {visit} returns for its follow-up."
    result = replay(agent.diagnose(Case.from_files(note=opening + BACKGROUND.format(past=past))))
    assert result.conditions[0].condition == principal
    assert roles(result)[chronic] == "chronic"
    assert "colorectal_cancer" not in roles(result)


def sure_of(name, names, chance):
    return [chance if other == name else (1 - chance) / (len(names) - 1) for other in names]


def test_the_network_overrules_only_when_sure_and_never_an_exact_rule():
    def read(ruled, guess, chance, **flags):
        mention = Mention(Observation(name="cough", assertion=ruled), 0, 5, **flags)
        return assertion_of(corrected(mention, sure_of(guess, ASSERTIONS, chance), sure_of("exam", SECTIONS, 0.2)))

    assert read("absent", "present", 0.7) == "present"
    assert read("present", "absent", 0.7) == "present"
    assert read("present", "hypothetical", 0.95) == "hypothetical"
    assert {read("present", "absent", 0.99, **{flag: True}) for flag in ("exact", "from_value")} == {"present"}


def test_a_heading_outranks_the_network_on_the_section():
    mention = Mention(Observation(name="cough", assertion="present"), 0, 5)
    chances = sure_of("present", ASSERTIONS, 0.9), sure_of("review", SECTIONS, 0.9)
    assert corrected(mention, *chances).section == "review"
    assert corrected(replace(mention, section="reason"), *chances).section == "reason"


def test_a_checkpoint_of_format_4_has_no_adapters_and_still_diagnoses(tmp_path):
    folder = shutil.copytree(shipped("checkpoints") / "default", tmp_path / "old")
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["architecture"]["text"]["adapters"]
    fit = manifest["calibration"]["notes"] = manifest["calibration"].pop("answers")
    fit["prior"] = {name: value for name, value in fit["prior"].items() if "words" not in name}
    fit["statements"] = dict(list(fit["statements"].items())[:14])
    (folder / "manifest.json").write_text(json.dumps(manifest | {"format_version": 4}))
    weights = load_file(folder / "weights.safetensors")
    save_file(
        {name: value.clone() for name, value in weights.items() if ".adapters." not in name},
        folder / "weights.safetensors",
    )
    note = "Podagra: a red, hot first metatarsophalangeal joint. Needle-shaped negatively birefringent crystals."
    assert replay(Agent.load(folder, device="cpu").diagnose(Case.from_files(note=note, age=55))).diagnosis == "gout"
