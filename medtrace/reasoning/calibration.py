"""Scores to probabilities and verdicts, for a batch of cases at once."""

import torch
from torch import Tensor

from medtrace.domain.result import Thresholds
from medtrace.domain.trace import Verdict

VERDICTS: tuple[Verdict, ...] = ("unverified", "supported", "refuted")


def probabilities(log_odds: Tensor, is_disease: Tensor, none_of_these: Tensor) -> Tensor:
    """A finding stands alone. Diseases, and "none of these", compete to be the main explanation of the case."""
    rivals = log_odds.masked_fill(~is_disease, -torch.inf).logsumexp(-1, keepdim=True)
    total = torch.logaddexp(rivals, none_of_these[:, None])
    return torch.where(is_disease, (log_odds - total).exp(), log_odds.sigmoid())


def verdicts(
    probability: Tensor, net_evidence: Tensor, verified: Tensor, dangerous: Tensor, thresholds: Thresholds
) -> Tensor:
    """Positions in `VERDICTS`. A prior alone neither supports nor refutes."""
    supported = verified & (net_evidence > 0) & (probability >= thresholds.support)
    refuted = (net_evidence < 0) & (probability <= thresholds.refute)
    if thresholds.rule_out is not None:
        refuted &= ~dangerous | (probability < thresholds.rule_out)
    return supported.long() + 2 * refuted.long()
