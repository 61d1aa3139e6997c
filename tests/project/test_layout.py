from collections import Counter

import pytest

from tests.support.paths import ROOT

MOST_FILES = 24


@pytest.mark.parametrize("top", ["game", "print", "web", "bench", "tests", "e2e", "hosts"])
def test_no_folder_has_too_many_python_files(top):
    files = (path.relative_to(ROOT) for path in (ROOT / top).rglob("*.py"))
    counts = Counter(file.parent.as_posix() for file in files if "node_modules" not in file.parts)
    assert counts
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}
