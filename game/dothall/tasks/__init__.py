"""Each kind of lesson task has a file here, and a line in `registry.py`."""
