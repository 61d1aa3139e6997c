"""Real hosts from Debian's packages, all on loopback. `./run test-hosts` runs these."""

import contextlib

import pytest

from e2e.conftest import browser, new_child, playwright, site, whole_browser  # noqa: F401
from e2e.support.launch import launch_chromium
from hosts.deployment import Deployment


@pytest.fixture
def deployed(tmp_path):
    with contextlib.ExitStack() as stack:
        yield Deployment(tmp_path, stack)


@pytest.fixture
def trusting(playwright, deployed):  # noqa: F811
    """A browser that accepts the proxy's certificate, and can reach only this machine."""
    flags = (
        f"--ignore-certificate-errors-spki-list={deployed.key_hash}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    )
    with contextlib.closing(launch_chromium(playwright, *flags)) as chromium:
        yield chromium
