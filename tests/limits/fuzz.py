"""Feed each reader changed and swollen copies of its examples, under a cap on time and memory.

The caps apply to the whole process, so the tests run this module as a program.
"""

import argparse
import contextlib
import json
import random
import re
import resource
import signal
import sys
import time
import traceback
from itertools import chain

from tests.limits.readers import READERS
from tests.limits.stalls import STALLS

# This counts only the process's own CPU time, and is ten times what the slowest input needs.
MOST_SECONDS = 5
MOST_BYTES = 500_000_000
# No input is swollen beyond this, since even a linear reader is slow on a file of 100 MB.
LARGEST_INPUT = 200_000

_PIECES = [
    *" \t\n\r\0\"'\\,;:|.-+=&?#%@!<>()[]{}/0a",
    *("\u0301", "\u0301\u0316", "\u00a0", "\u2060", "\ufdfa", "\ud800", "²", "İ", "😀"),
    *("> ", "\\\"", "%25", "%26a=", "&amp;", "&a=b", "https://", "[1:1", '{"a":', "9" * 30),
]  # fmt: skip
_VALUES = [
    None, True, 0, -1, 1.5, 1e999, 19_999, 2**53, 10**4000, "", "a" * 40_000, [], {}, [[]], {"": {}}
]  # fmt: skip


class Stalled(BaseException):
    """The input used up its time. No reader catches this, since it is not an Exception."""


def inputs_for(reader, seed, rounds):
    """Yield inputs, which are the same for the same seed. A longer run begins with a shorter's."""
    chance, room = random.Random(f"{seed}/{reader.name}"), min(reader.limit, LARGEST_INPUT)
    for _ in range(rounds):
        example = chance.choice(reader.examples)
        text = example if isinstance(example, str) else example.decode("latin-1")
        for _ in range(chance.choice((1, 1, 2, 4))):
            text = _changed(text, chance, room)[: 2 * room]
        yield text if isinstance(example, str) else text.encode("latin-1", "replace")


def _changed(text, chance, room):
    """Make one change. In JSON, it is usually to one value, so that the rest is still read."""
    if (start := re.search(r"[\[{]", text)) and chance.random() < 0.7:
        with contextlib.suppress(ValueError, RecursionError):
            value = _changed_value(json.loads(text[start.start() :]), chance, room)
            return text[: start.start()] + json.dumps(value, separators=(",", ":"))
    # Cuts between words keep a move or a field whole.
    edges = [found.start() for found in re.finditer(r"\b", text[:5000])]
    places = edges if edges and chance.random() < 0.7 else range(len(text) + 1)
    first = chance.randrange(len(places))
    start, end = places[first], places[min(first + chance.randrange(7), len(places) - 1)]
    before, span, after = text[:start], text[start:end], text[end:]
    piece = chance.choice((span or " ", chance.choice(_PIECES)))
    run = piece * (max(room - len(text), 0) // len(piece) // chance.choice((1, 1, 2, 30)))
    return chance.choice(
        (
            before,
            before + after,
            before + piece + after,
            before + piece + span + after,
            before + span.swapcase() + after,
            before + run + span + after,
            before + run,
        )
    )


def _changed_value(value, chance, room):
    if isinstance(value, list | dict) and value and chance.random() < 0.9:
        key = chance.choice(range(len(value)) if isinstance(value, list) else [*value])
        times = min(room // (len(json.dumps([key, value[key]]))), 20_000)
        if (way := chance.random()) < 0.75:
            value[key] = _changed_value(value[key], chance, room)
        elif way < 0.8:
            del value[key]
        elif isinstance(value, list):
            value += [value[key]] * times
        elif way < 0.9:
            value |= {f"{key}{number}": value[key] for number in range(times)}
        else:
            inside = value.pop(key)
            value[_changed(key, chance, room // 2)] = inside
        return value
    if isinstance(value, str) and chance.random() < 0.8:
        return _changed(value, chance, room // 2)
    return chance.choice(_VALUES)


@contextlib.contextmanager
def capped(seconds):
    """Raise Stalled after this much CPU time."""

    def stop(*_):
        raise Stalled(f"It took more than {seconds} s.")

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def cap_memory():
    # macOS refuses the limit.
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


def fault_in(reader, example, seconds=MOST_SECONDS):
    """Return what went wrong with one input, or "", and then the seconds that it took."""
    given, began, fault = reader.wrap(example), time.process_time(), ""
    try:
        with capped(seconds), contextlib.suppress(*reader.errors):
            reader.read(given)
    except (Exception, Stalled):
        fault = traceback.format_exc(limit=-3)[-1500:]
    return fault, time.process_time() - began


def fuzz(reader, seed, rounds, seconds=MOST_SECONDS):
    """Print a reader's first fault and return False, or else print its slowest input.

    The inputs that once stalled it come before round 1.
    """
    slowest, known = (0, ""), [text for name, text in STALLS.values() if name == reader.name]
    inputs = chain(known, inputs_for(reader, seed, rounds))
    for number, example in enumerate(inputs, 1 - len(known)):
        fault, taken = fault_in(reader, example, seconds)
        if fault:
            print(
                f"FAULT in {reader.name}, seed {seed}, round {number}: {_brief(example)}\n{fault}"
            )
            return False
        slowest = max(slowest, (taken, example), key=lambda pair: pair[0])
    print(f"{reader.name}: at most {slowest[0] * 1000:.0f} ms, on {_brief(slowest[1])}", flush=True)
    return True


def _brief(example):
    """Show an input on one line, with its runs counted."""

    def counted(run):
        return f"‹{run[1]}×{len(run[0]) // len(run[1])}›"

    return re.sub(r"(.{1,40}?)\1{9,}+", counted, ascii(example))[:300]


def main():
    parser = argparse.ArgumentParser(prog="./run fuzz", description=__doc__.splitlines()[0])
    parser.add_argument("name", nargs="?", default="", help="only readers with this in their name")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--rounds", type=int, default=2000, help="inputs for each reader")
    options = parser.parse_args()
    if not (chosen := [reader for reader in READERS if options.name in reader.name]):
        parser.error(f"the readers are: {', '.join(reader.name for reader in READERS)}")
    cap_memory()
    passed = [fuzz(reader, options.seed, options.rounds) for reader in chosen]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
