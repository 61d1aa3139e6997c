"""Each kind of lesson task has a file in `kinds/`, and a line in `registry.py`."""
