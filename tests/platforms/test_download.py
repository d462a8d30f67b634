import shutil

import pytest

from tests.platforms.steps import ROOT, host_a_party, use_the_commands
from tests.support.server import DoubleClicked, wait_until


@pytest.fixture
def program(tmp_path):
    archive = max((ROOT / "dist").glob("*-linux-*"), key=lambda path: path.stat().st_mtime)
    assert archive.stat().st_size <= 120_000_000
    shutil.unpack_archive(archive, tmp_path / "Mes téléchargements")
    return tmp_path / "Mes téléchargements/Parlour/parlour"


async def test_a_double_click_hosts_a_party_with_no_python_on_the_path(program, tmp_path):
    with DoubleClicked(tmp_path, [program]) as server:
        wait_until(lambda: server.shown() == [server.url])
        assert "already running" in server.click_again()
        wait_until(lambda: server.shown() == [server.url] * 2)
        await host_a_party(server)
        use_the_commands([program], server)
        assert server.request("DELETE", "/api/hosting", token=server.machine_key())[0] == 200
        assert server.process.wait(20) == 0
