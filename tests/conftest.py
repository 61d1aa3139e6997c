import pytest
from hypothesis import settings

from dothall.words import use_language

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    yield
    use_language("en")
