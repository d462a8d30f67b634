import pytest

from tests.browser.if_you_were.scenes import PLAIN_CARDS, serve_people


@pytest.fixture
def plain(serve, tmp_path):
    """A server whose deck has no special cards."""
    return serve_people(serve, tmp_path, PLAIN_CARDS)
