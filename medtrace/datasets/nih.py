"""NIH ChestX-ray14 (Wang 2017)."""

from collections import defaultdict
from pathlib import Path

import pandas as pd

from medtrace.datasets.study import Split, Study
from medtrace.domain.case import MAX_AGE
from medtrace.domain.location import Region

_FRAME = 1024  # boxes are given on this frame, whatever the size of the stored image
_LISTS = {"train": "train_val_list.txt", "test": "test_list.txt"}


def _finding(label: str) -> str:
    return "cxr." + label.lower().replace(" ", "_").replace("infiltrate", "infiltration")


def load_nih(folder: Path, split: Split) -> list[Study]:
    wanted = set((folder / _LISTS[split]).read_text().split())
    files = {path.stem: path for path in folder.glob("images*/**/*") if path.is_file()}
    boxes: dict[str, dict[str, list[Region]]] = defaultdict(dict)
    for name, label, x, y, width, height in pd.read_csv(folder / "BBox_List_2017.csv").iloc[:, :6].to_numpy():
        region = (x / _FRAME, y / _FRAME, (x + width) / _FRAME, (y + height) / _FRAME)
        boxes[name].setdefault(_finding(label), []).append(region)
    extra = folder / "extra_labels.csv"
    collections = pd.read_csv(extra, index_col=0)["Collection"].to_dict() if extra.exists() else {}
    return [
        Study(
            id=f"nih/{Path(name).stem}",
            path=files[Path(name).stem],
            patient=str(patient),
            labels=frozenset(map(_finding, labels.split("|"))),
            age=float(age) if age <= MAX_AGE else None,
            sex=sex,
            boxes=boxes.get(name, {}),
            collection=collections.get(name, ""),
        )
        for name, labels, _, patient, age, sex in pd.read_csv(folder / "Data_Entry_2017_v2020.csv").iloc[:, :6].values
        if name in wanted
    ]
