"""Taking a site's case mix out of a case's priors again, since it must not silence an alert."""

from collections.abc import Iterable, Mapping, Sequence

from medtrace.domain.alerts import PRIORITIES, Alert
from medtrace.domain.result import Calibration, Condition
from medtrace.reasoning.scoreboard import DECIMALS


def without_case_mix(
    conditions: Iterable[Condition], calibration: Calibration, instead: Mapping[str, float] | None = None
) -> tuple[list[Condition], float]:
    """The conditions, and the log-odds of `none_of_these`, without a site's shifts.

    The listed diseases take the shifts `instead`, if any are given. Only priors and scores change.
    """
    mix = calibration.case_mix

    def moved(condition: Condition) -> Condition:
        by = (instead or {}).get(condition.condition, 0.0) - (mix.shifts.get(condition.condition, 0.0) if mix else 0.0)
        numbers = {"prior": round(condition.prior + by, DECIMALS), "score": round(condition.score + by, DECIMALS)}
        return condition.model_copy(update=numbers) if by and condition.competes else condition

    return list(map(moved, conditions)), (mix or calibration).none_of_these


def with_usual_alerts(alerts: Sequence[Alert], usual: Sequence[Alert]) -> list[Alert]:
    """The `alerts`, with each of the `usual` ones, from without the case mix, that they lack or rate lower."""
    ranks = {alert.condition: PRIORITIES.index(alert.priority) for alert in alerts}
    kept = [
        alert.model_copy(update={"summary": f"{alert.summary.removesuffix('.')}, apart from the site's case mix."})
        for alert in usual
        if alert.condition and PRIORITIES.index(alert.priority) < ranks.get(alert.condition, len(PRIORITIES))
    ]
    others = (alert for alert in alerts if all(alert.condition != other.condition for other in kept))
    return sorted([*others, *kept], key=lambda alert: PRIORITIES.index(alert.priority))
