"""Running a server for the length of a test."""

import contextlib
import os
import signal
import socket
import subprocess
import time


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def running(command, port, log, **settings):
    """Once it is listening. `settings` go into its environment."""
    # Fails if the port is something else's, which the test must not talk to.
    socket.create_server(("127.0.0.1", port)).close()
    env = os.environ | {name: str(value) for name, value in settings.items()}
    with (
        log.open("a") as output,
        subprocess.Popen(
            command, env=env, stdout=output, stderr=output, start_new_session=True
        ) as process,
    ):
        try:
            deadline = time.monotonic() + 60
            while not _listening(port):
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
