"""Training the network that says which named disease a visit is about, and which are its other problems."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace

import torch
from loaders.charts import Chart
from torch import Tensor

from default_checkpoint.descent import descend
from medtrace.knowledge.profiles import Profiles
from medtrace.modalities.text.adapters.roles import ROLES, Namings, RoleNet

_EPOCHS, _RATE, _FOLDS = 6, 6e-3, 4

Outputs = tuple[Tensor, Tensor, Tensor]


@dataclass(frozen=True, eq=False)
class LabelledNamings:
    """Which of a note's named diseases are `principal`, and the `roles` that each may have, as [disease, role].

    `group` is shared by a note and its shorter versions, and `weight` is its weight in the loss.
    """

    namings: Namings
    principal: Tensor
    roles: Tensor
    group: int
    weight: float


def labelled_namings(profiles: Profiles, namings: Namings, chart: Chart, group: int, weight: float) -> LabelledNamings:
    """A disease stands for its forms and for its family. A problem that the source does not label may have any role."""
    knowledge = profiles.knowledge

    def among(labels: Collection[str]) -> list[bool]:
        names = {name for label in labels for name in knowledge.diseases_named(label)}
        forms = {profiles.names[column] for name in names for column in profiles.forms.get(name, ())}
        columns = {profiles.columns[name] for name in names}
        return [
            name in names | forms or not columns.isdisjoint(profiles.forms.get(name, ())) for name in namings.diseases
        ]

    def allowed(is_principal: bool, is_active: bool, is_chronic: bool) -> Collection[str]:
        if is_principal or is_active:
            return ["active"]
        if chart.active is None:
            return ROLES
        return ["none", "chronic"] if chart.chronic is None else ["chronic"] if is_chronic else ["none"]

    principal = among([chart.answer, *chart.accept])
    roles = map(allowed, principal, among(chart.active or ()), among(chart.chronic or ()))
    table = namings.features.new_tensor([[role in row for role in ROLES] for row in roles])
    copied = replace(namings, **{name: getattr(namings, name).clone() for name in ("named", "features", "contexts")})
    return LabelledNamings(copied, table.new_tensor(principal), table, group, weight)


def _train(network: RoleNet, notes: Sequence[LabelledNamings], seed: int) -> RoleNet:
    def loss_of(note: LabelledNamings) -> Tensor:
        _, principal, roles = network(note.namings)
        right = principal @ note.principal if note.principal.any() else 1 - principal.sum()
        loss: Tensor = -note.weight * (right.clamp_min(1e-6).log() + (roles * note.roles).sum(1).log().sum() / 2)
        return loss

    torch.manual_seed(seed)
    descend(network, notes, lambda batch: torch.stack(list(map(loss_of, batch))).mean(), _EPOCHS, _RATE, seed)
    return network


def train_roles(network: RoleNet, notes: Sequence[LabelledNamings], seed: int) -> list[Outputs]:
    """Train the network in place. Returns each note's outputs from a copy that was trained without it."""
    folds = [_train(deepcopy(network), [n for n in notes if n.group % _FOLDS != at], seed) for at in range(_FOLDS)]
    _train(network, notes, seed)
    with torch.no_grad():
        return [folds[note.group % _FOLDS](note.namings) for note in notes]
