"""What is known of each disease before a note's statements are weighed."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from medtrace.domain.case import Sex
from medtrace.knowledge.profiles import Profiles, Row

FEATURES = (
    *("rate", "rate_if_brief", "age", "sex", "needs", "breadth"),
    *("similarity", "similarity_unless_brief", "words", "words_if_brief"),
)
_BRIEF = 200  # characters; a note of this length counts as half brief


class RecordCues(NamedTuple):
    """A written record's `similarity` to each disease, its length in `characters`, and the score of its `words`."""

    similarity: Row
    characters: int
    words: Row | float = 0.0


def prior_features(profiles: Profiles, age: float | None, sex: Sex | None, cues: RecordCues | None) -> Row:
    """The `FEATURES` of each disease, as [disease, feature]. A case without a note has no `cues`.

    The less a note says, the more it matters how common a disease is. Breadth offsets the advantage of a profile that
    lists many common findings. A disease that needs a certain history is less likely until the note gives it.
    """
    zeros = np.zeros(len(profiles.names))
    similarity, characters, words = cues or (zeros, 0, 0.0)
    brief = 1 / (1 + (characters / _BRIEF) ** 2)
    rates = [profiles.log_rates, profiles.log_rates * brief]
    breadth = -np.log(profiles.breadths) if cues else zeros
    patient = [profiles.fit_to_age(age), profiles.fit_to_sex(sex)]
    of_the_note = [similarity, similarity * (1 - brief), zeros + words, zeros + words * brief]
    return np.column_stack([*rates, *patient, -1.0 * profiles.needs, breadth, *of_the_note])


def prior_scores(
    profiles: Profiles, coefficients: Mapping[str, float], age: float | None, sex: Sex | None, cues: RecordCues | None
) -> Row:
    """Each disease's score from its `prior_features`. Their log-softmax is the prior."""
    return np.asarray(prior_features(profiles, age, sex, cues) @ [coefficients.get(feature, 0) for feature in FEATURES])
