"""Scores to probabilities and verdicts, for a batch of cases at once."""

import torch
from torch import Tensor

from medtrace.domain.result import Thresholds
from medtrace.domain.trace import Verdict

VERDICTS: tuple[Verdict, ...] = ("unverified", "supported", "refuted")


def probabilities(log_odds: Tensor, is_disease: Tensor, none_of_these: float) -> Tensor:
    """A finding stands alone. Diseases, and "none of these", compete to be the main explanation of the case."""
    rivals = log_odds.masked_fill(~is_disease, -torch.inf).logsumexp(-1, keepdim=True)
    total = torch.logaddexp(rivals, torch.full_like(rivals, none_of_these))
    return torch.where(is_disease, (log_odds - total).exp(), log_odds.sigmoid())


def verdicts(probability: Tensor, net_evidence: Tensor, verified: Tensor, thresholds: Thresholds) -> Tensor:
    """Positions in `VERDICTS`. A prior alone neither supports nor refutes."""
    supported = verified & (net_evidence > 0) & (probability >= thresholds.support)
    refuted = (net_evidence < 0) & (probability <= thresholds.refute)
    return supported.long() + 2 * refuted.long()
