"""A probability as it is written everywhere."""


def percent(probability: float) -> str:
    """Never 0% or 100%: no probability here is that sure."""
    return "<1%" if probability < 0.01 else ">99%" if probability > 0.99 else f"{probability:.0%}"
