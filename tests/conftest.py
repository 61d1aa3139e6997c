import contextlib
import gc

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from dothall.core.words import use_language
from dothall.rooms.names import give_names_in
from e2e.support.launch import Server
from tests.support.sockets import Redis

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Hypothesis also draws the constants of whichever of our modules have been imported. Its examples
# would then change with every edit, and with the order in which a worker happens to run the tests.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(autouse=True)
def english():
    yield
    use_language("en")
    give_names_in("")


@pytest.fixture
def start(tmp_path):
    """Starts `dothall serve`, with options."""
    with contextlib.ExitStack() as servers:
        yield lambda *options: servers.enter_context(contextlib.closing(Server(tmp_path, *options)))


@pytest.fixture
def redis(tmp_path):
    with contextlib.closing(Redis(tmp_path)) as server:
        yield server


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that drive Redis or poppler, which their fixtures and parameters show."""
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if "redis" in item.fixturenames or "redis" in parameters:
            item.add_marker(pytest.mark.redis)
        if "printed" in item.fixturenames:
            item.add_marker(pytest.mark.poppler)


def pytest_collection_finish():
    """Spare the garbage collector from going through every module and test again and again.

    It also runs less often, since every step makes thousands of objects that soon go by themselves.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)
