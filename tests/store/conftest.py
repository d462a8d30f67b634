import pytest

from parlour.store.opening import open_store
from tests.support.postgres import database, postgres  # noqa: F401 - fixtures


@pytest.fixture
async def connect():
    """Opens a store as a server would. `store.lost` lists the rooms that it has given up."""
    opened = []

    async def connect(location, address="http://127.0.0.1:1/"):
        store = await open_store(str(location))
        opened.append(store)
        store.lost = []
        store.on_lost = store.lost.append
        if store.cluster:
            await store.cluster.join(address)
        return store

    yield connect
    for store in opened:
        await store.close()


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    return request.getfixturevalue("database") if request.param == "postgres" else tmp_path / "db"
