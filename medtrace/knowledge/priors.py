"""What is known of each disease before a note's statements are weighed."""

import numpy as np

from medtrace.domain.case import Sex
from medtrace.knowledge.profiles import Profiles, Row

FEATURES = ("rate", "rate_if_brief", "age", "sex", "needs", "breadth", "similarity")
_BRIEF = 200  # characters; a note of this length counts as half brief


def prior_features(profiles: Profiles, age: float | None, sex: Sex | None, similarity: Row | None, length: int) -> Row:
    """[disease, feature]. `similarity` is that of a note of `length` characters to each description, if there is one.

    The less a note says, the more it matters how common a disease is. Breadth offsets the advantage of a profile that
    lists many common findings. A disease that needs a certain history is less likely until the note gives it.
    """
    rates = [profiles.log_rates, profiles.log_rates / (1 + (length / _BRIEF) ** 2)]
    likeness = np.zeros(len(profiles.names)) if similarity is None else similarity
    breadth = np.zeros(len(profiles.names)) if similarity is None else -np.log(profiles.breadths)
    return np.column_stack(
        [*rates, profiles.fit_to_age(age), profiles.fit_to_sex(sex), -1.0 * profiles.needs, breadth, likeness]
    )
