"""Fit the weights of a note's wording on the model-written training notes: python scripts/fit_acuity.py

Run it again after a change to the vocabulary or the parser.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from default_checkpoint.clinical import everyday_sentences
from loaders.charts import read_rows
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from medtrace import Agent, Case
from medtrace.domain.inputs import Note
from medtrace.knowledge.acuity import AcuityModel
from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text.acuity import acuity_sentences
from medtrace.modalities.text.scorer import NoteScorer

NOTES = Path(__file__).parent / "data" / "priority"

# Chosen by leaving out one writer's notes at a time.
_INVERSE_PENALTY = 30
_FEWEST_NOTES = 3  # that have a feature


def fit(features: Sequence[set[str]], is_emergency: Sequence[bool]) -> AcuityModel:
    """Fit a logistic regression on the TF-IDF of each note's features."""
    table = TfidfVectorizer(analyzer=list, binary=True, min_df=_FEWEST_NOTES)
    line = LogisticRegression(C=_INVERSE_PENALTY, max_iter=1000).fit(table.fit_transform(features), is_emergency)
    columns = zip(line.coef_[0].tolist(), table.idf_.tolist(), strict=True)
    return AcuityModel(float(line.intercept_[0]), dict(zip(table.get_feature_names_out(), columns, strict=True)))


def labelled_texts(knowledge: Knowledge) -> Iterator[tuple[str, bool]]:
    """Yield each training text, with whether it is an emergency.

    Harmless notes are full of denials. The profiles' summaries and everyday sentences have none, and so keep the model
    from taking every note without one for an emergency.
    """
    yield from ((row["note"], row["priority"] == "emergency") for row in read_rows(NOTES / "training.jsonl"))
    for name, disease in knowledge.diseases.items():
        yield disease.summary, disease.urgency == "emergency" and name not in knowledge.alerts.diseases.same_day
    everyday = everyday_sentences()
    yield from ((f"{first} {second}", False) for first, second in zip(everyday[::2], everyday[1::2], strict=False))


def main() -> None:
    """Fit the model, and write it into the knowledge base."""
    resources, features, labels = Agent.load(preload=False).runtime.resources, [], []
    for text, is_emergency in labelled_texts(resources.knowledge):
        case = Case.from_files(note=text, composite=True)
        (note,) = (item for item in case.inputs if isinstance(item, Note))
        sentences = acuity_sentences(
            note, resources.shared(NoteScorer).notes.read_notes(case, [note]), resources.knowledge
        )
        features.append({feature for sentence in sentences for feature in sentence.features})
        labels.append(is_emergency)
    fit(features, labels).save()


if __name__ == "__main__":
    main()
