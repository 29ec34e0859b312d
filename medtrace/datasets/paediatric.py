"""Children's chest X-rays (Kermany 2018), a folder for each class."""

from pathlib import Path

from medtrace.datasets.study import Split, Study


def load_paediatric(folder: Path, split: Split) -> list[Study]:
    return [
        Study(id=f"paediatric/{path.stem}", path=path, patient=path.stem, labels=frozenset({path.parent.name.lower()}))
        for path in sorted((folder / split).glob("*/*.jp*g"))
    ]
