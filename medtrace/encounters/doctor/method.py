"""How a doctor picks its next words and weighs the answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from medtrace.domain.evidence import Evidence
from medtrace.domain.result import Rivalry
from medtrace.encounters.doctor.visit import Exchange, Visit
from medtrace.encounters.repertoire import Action
from medtrace.reasoning.inquiry import Inquiry
from medtrace.tools.base import Offer


class Method(ABC):
    """One for each encounter. `priors` holds the diseases that it chooses among.

    It is `fitted` while its probabilities have labelled encounters like this one behind them.
    """

    priors: Mapping[str, float]
    rivalry: Rivalry
    fitted: bool

    @abstractmethod
    def options(self, inquiry: Inquiry, visit: Visit) -> Sequence[tuple[Action, Offer]]:
        """The best action of each kind. None of them has been taken before."""

    @abstractmethod
    def hear(self, inquiry: Inquiry, exchange: Exchange, ledger: Sequence[Evidence]) -> list[Evidence]:
        """`ledger` also holds the entries that are on their way into the memory."""
