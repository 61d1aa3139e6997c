"""Dataclasses and named tuples compile the source that they write with this `exec` and `eval`.

That was a fifth of the time spent on imports, so the build does it ahead: see pack.py.
"""

import builtins
import marshal

try:
    with open(__file__.rpartition(".")[0] + ".marshal", "rb") as _file:
        COMPILED = marshal.load(_file)
except FileNotFoundError:
    COMPILED = {}


def _code(source, mode):
    if source not in COMPILED:
        COMPILED[source] = compile(source, "<string>", mode)
    return COMPILED[source]


def exec(source, *scopes):
    builtins.exec(_code(source, "exec"), *scopes)


def eval(source, *scopes):
    return builtins.eval(_code(source, "eval"), *scopes)
