"""Each reader's time and peak memory at its usual size and ten times that, and on bad inputs.

The usual size is the baseline: a linear reader takes at most about ten times as much.
"""

import time
import tracemalloc
from contextlib import suppress
from typing import Any

from tests.limits.caches import forget
from tests.limits.readers import READERS
from tests.limits.stalls import STALLS

RUNS = 15


def measure(reader: Any, example: str | bytes) -> tuple[float, float, str]:
    """Return the least milliseconds, the peak kilobytes, and whether the input was refused."""
    given, times, outcome = reader.wrap(example), [], "refused"
    for traced in [False] * RUNS + [True]:
        forget()
        if traced:
            tracemalloc.start()
        began = time.perf_counter()
        with suppress(*reader.errors):
            reader.read(given)
            outcome = "read"
        times.append(time.perf_counter() - began)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return 1000 * min(times[:-1]), peak / 1000, outcome


def main() -> None:
    print(f"{'':30}{'size':>16}{'ms':>24}{'KB':>24}")
    for reader in READERS:
        usual = reader.examples[0]
        large = reader.tenfold or usual * 10
        (ms, kb, _), (more_ms, more_kb, outcome) = measure(reader, usual), measure(reader, large)
        print(
            f"{reader.name:30}{len(usual):8}{len(large):8}"
            f"{ms:8.2f}{more_ms:8.2f}{more_ms / ms:7.1f}×"
            f"{kb:8.0f}{more_kb:8.0f}{more_kb / kb:7.1f}×  {outcome}",
            flush=True,
        )
    print()
    readers = {reader.name: reader for reader in READERS}
    for about, (name, text) in STALLS.items():
        ms, kb, outcome = measure(readers[name], text)
        print(f"{about:38}{len(text):8}{ms:10.2f} ms{kb:10.0f} KB  {outcome}", flush=True)


if __name__ == "__main__":
    main()
