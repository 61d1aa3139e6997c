"""The long random runs have a quick size, and a full one for when DOTHALL_SOAK is set."""

import os


def sized(*, quick, full):
    return full if os.environ.get("DOTHALL_SOAK") else quick
