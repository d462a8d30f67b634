"""`make test-platforms` builds the wheel and the download, and then runs these."""

import pytest

from tests.platforms.steps import ROOT


@pytest.fixture(scope="session")
def wheel():
    (wheel,) = (ROOT / ".tools/wheel").glob("*.whl")
    return wheel


@pytest.fixture(autouse=True)
def _not_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
