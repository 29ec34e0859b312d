"""What is known of each disease before a note's statements are weighed."""

import numpy as np

from medtrace.domain.case import Sex
from medtrace.knowledge.profiles import Profiles, Row

FEATURES = ("rate", "age", "sex", "breadth", "similarity")


def prior_features(profiles: Profiles, age: float | None, sex: Sex | None, similarity: Row | None) -> Row:
    """[disease, feature]. `similarity` is that of the note to each profile's description, if there is a note.

    Breadth offsets the advantage of a profile that lists many common findings.
    """
    likeness = np.zeros(len(profiles.names)) if similarity is None else similarity
    breadth = np.zeros(len(profiles.names)) if similarity is None else -np.log(profiles.breadths)
    return np.column_stack([profiles.log_rates, profiles.fit_to_age(age), profiles.fit_to_sex(sex), breadth, likeness])
