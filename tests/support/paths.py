"""The tests find the repository's files through these paths."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
SAVES = ROOT / "tests/saves"
