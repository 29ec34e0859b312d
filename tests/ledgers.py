"""Results that are concluded from a ledger which a test writes, with no model."""

import hashlib
import math
import random

from medtrace import Result
from medtrace.domain.evidence import ShownProblem
from medtrace.domain.location import UnreadSpan
from medtrace.domain.result import Calibration, CaseMix, Condition, InputRecord, Thresholds
from medtrace.knowledge.base import Knowledge
from medtrace.reasoning.replay import recalibrated
from medtrace.tools import Evidence, Observation, Span

LIMITS = Thresholds(refute=0.1, support=0.4, answer=0.5, entries=2, rule_out=0.005)
NOTE = InputRecord(
    name="note", modality="text", sha256=hashlib.sha256(b"words").hexdigest(), text="words", assessed=True
)
UNREAD = UnreadSpan(input="note", start=0, end=5, quote="words", reason="an unknown test")


def said(name, weights=(), problem=None, role="active", assertion="present"):
    """An entry that quotes the note."""
    return Evidence(
        id=name,
        tool="structured_parsing",
        summary=name.capitalize(),
        weights=dict(weights),
        observation=Observation(name=name, assertion=assertion),
        location=Span(input="note", start=0, end=5, quote="words"),
        problem=problem and ShownProblem(condition=problem, role=role),
    )


def for_each(*names):
    """Two entries that favour these diseases, which is what support takes."""
    return [said(entry, dict.fromkeys(names, 1.0)) for entry in ("first", "second")]


def concluded(shares, evidence, families=True, limits=LIMITS, **fields):
    """The result in which, on this evidence, diseases of the knowledge base have these exclusive `shares`."""
    knowledge, conditions = Knowledge.load(), []
    for name, share in shares.items():
        profile, net = knowledge.diseases[name], sum(entry.weights.get(name, 0) for entry in evidence)
        shown = profile.model_dump(include={"name", "urgency", "by_exclusion", "settled_by", "icd10cm"})
        parent, prior = profile.is_a if families else None, round(math.log(share) - net, 6)
        conditions.append(Condition(condition=name, kind="disease", parent=parent, prior=prior, **shown))
    calibration = Calibration(thresholds=limits, none_of_these=math.log(1 - sum(shares.values())))
    fields = {"inputs": [NOTE], "triggers": list(knowledge.alerts.conditions), **fields}
    draft = Result(id="case", status="abstained", conditions=conditions, evidence=evidence, **fields)
    return recalibrated(draft.model_copy(update={"calibration": calibration}), {}, None)


def at_site(result, shifts, softmax):
    """The result with these shifts in the priors of its listed diseases."""
    shifts = {entry.condition: round(shifts.get(entry.condition, 0), 2) for entry in result.conditions}
    conditions = [
        entry.model_copy(update={"prior": round(entry.prior + shifts[entry.condition], 6)})
        for entry in result.conditions
    ]
    mix = CaseMix(shifts=shifts, rivalry=softmax, none_of_these=result.calibration.none_of_these)
    calibration = result.calibration.model_copy(update={"case_mix": mix})
    return recalibrated(result.model_copy(update={"conditions": conditions, "calibration": calibration}), {}, softmax)


def with_problems():
    """A pneumonia of uncertain form, in a patient who has gout now and diabetes for good."""
    shares = {"pneumonia": 0.05, "viral_pneumonia": 0.3, "aspiration_pneumonia": 0.25, "gout": 0.001}
    evidence = [*for_each("viral_pneumonia", "aspiration_pneumonia"), said("against", {"gout": -2})]
    evidence += [said("toe", problem="gout"), said("sugar", problem="type_2_diabetes", role="chronic")]
    return concluded(shares | {"type_2_diabetes": 0.001, "diabetes_mellitus": 0.001}, evidence)


KIN = (
    *("stroke", "ischaemic_stroke", "lacunar_stroke", "cerebellar_stroke", "intracerebral_haemorrhage"),
    *("pneumonia", "viral_pneumonia", "aspiration_pneumonia", "hypothyroidism", "myxoedema_coma"),
    *("epilepsy", "absence_epilepsy", "no_acute_illness", "gout", "migraine", "migraine_with_aura"),
)


def random_ledger(seed):
    """Shares and evidence for `concluded`, on several families and a well patient."""
    dice = random.Random(seed)
    odds = [dice.random() ** dice.choice([3, 12, 30]) + 1e-9 for _ in KIN]
    evidence = [
        said(
            f"e{number}",
            {name: round(dice.uniform(-1, 2), 2) for name in dice.sample(KIN, 7)},
            dice.choice([None, dice.choice(KIN)]),
            dice.choice(["active", "chronic"]),
            dice.choice(["present", "present", "absent"]),
        )
        for number in range(8)
    ]
    return {name: 0.95 * share / sum(odds) for name, share in zip(KIN, odds, strict=True)}, evidence
