"""Which of the diseases that a record names is the one that the visit is about, and which are its other problems."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.schema import COURSES
from medtrace.modalities.text.adapters.assertions import ASSERTIONS, SECTIONS, assertion_of, by_rules
from medtrace.modalities.text.parsing.mention import Mention

ROLES = ("none", "active", "chronic")
_URGENCIES = ("urgent", "emergency")
_FEATURES = len(ASSERTIONS) + len(SECTIONS) + len(COURSES) + len(_URGENCIES) + 15
_NEAR = 60  # characters


@dataclass(frozen=True, eq=False)
class Namings:
    """The mentions that name a disease: where each stands among all, which of the `diseases` it names, and how."""

    places: Sequence[int]
    diseases: Sequence[str]
    named: Tensor
    features: Tensor
    contexts: Tensor

    @classmethod
    def of(
        cls, knowledge: Knowledge, mentions: Sequence[Mention], length: int, contexts: Tensor, fits: dict[str, float]
    ) -> Self | None:
        """From a note's mentions and their `contexts`. `fits` says how well each disease fits the note, at most 1."""
        named = {at: knowledge.named_by.get(mention.observation.name) for at, mention in enumerate(mentions)}
        found = {at: name for at, name in named.items() if name and not mentions[at].observation.measured}
        found = {at: name for at, name in found.items() if not mentions[at].implied}
        if not found:
            return None
        starts = np.array([mentions[at].start for at in found])
        neighbours = starts.searchsorted(starts + _NEAR) - starts.searchsorted(starts - _NEAR)
        affirmed = Counter(
            name for at, name in found.items() if assertion_of(mentions[at]) in ("present", "historical")
        )
        present = Counter(name for at, name in found.items() if assertion_of(mentions[at]) == "present")
        firsts, rows = dict[str, tuple[int, int]](), []
        for (at, name), near in zip(found.items(), neighbours, strict=True):
            mention, disease = mentions[at], knowledge.diseases[name]
            order, first = firsts.setdefault(name, (len(firsts), mention.start))
            counts = (
                mention.start / 50,
                first / 50,
                length / 200,
                order,
                len(affirmed),
                affirmed[name],
                present[name],
                near,
            )
            rows.append(
                [
                    *by_rules(assertion_of(mention), mention.section),
                    *(course in disease.course for course in COURSES),
                    *(disease.urgency == urgency for urgency in _URGENCIES),
                    *(math.log1p(count) - 1 for count in counts),
                    mention.concluded,
                    mention.from_value,
                    mention.start / length,
                    mention.salience or 0.0,
                    math.log(disease.per_100k) / 3 - 1,
                    knowledge.terms[mention.observation.name].kind != "history",
                    3 * fits[name] - 2,
                ]
            )
        columns = torch.tensor([firsts[name][0] for name in found.values()])
        return cls(list(found), list(firsts), columns, contexts.new_tensor(rows), contexts[list(found)])


class RoleNet(nn.Module):
    """Scores each naming. A disease's namings add up, and the diseases compete with "none of them" to be principal."""

    def __init__(self, context_width: int, hidden: int) -> None:
        super().__init__()
        self.context = nn.Sequential(nn.Dropout(0.4), nn.Linear(context_width, hidden // 4), nn.Dropout(0.2))
        self.scores = nn.Sequential(
            nn.Linear(_FEATURES + hidden // 4, hidden), nn.GELU(), nn.Dropout(0.1), nn.Linear(hidden, len(ROLES))
        )

    def forward(self, namings: Namings) -> tuple[Tensor, Tensor, Tensor]:
        """Each naming's odds of being principal, active and chronic; then each disease's chances of these.

        The first chances are of being principal, and the second of the `ROLES` if it is not.
        """
        odds = self.scores(torch.cat([namings.features, self.context(namings.contexts)], 1)).clamp(-20, 20).exp()
        summed = odds.new_zeros(len(namings.diseases), len(ROLES)).index_add(0, namings.named, odds)
        roles = nn.functional.pad(summed[:, 1:], (1, 0), value=1.0)
        return odds, summed[:, 0] / (1 + summed[:, 0].sum()), roles / roles.sum(1, keepdim=True)
