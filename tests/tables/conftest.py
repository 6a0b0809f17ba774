import csv
import itertools

import pytest


@pytest.fixture
def saved(tmp_path):
    """Writes text, bytes or rows of cells to a new file, and gives its path."""
    numbers = itertools.count()

    def save(content, name="table.csv"):
        path = tmp_path / str(next(numbers)) / name
        path.parent.mkdir()
        if isinstance(content, list):
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(content)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
