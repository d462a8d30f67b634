import pytest

from parlour.engine.errors import Refusal


async def test_a_providers_url_works_as_pasted(connect, database, caplog):
    extras = "sslmode=prefer&channel_binding=require&connect_timeout=10&keepalives=1&pgbouncer=true"
    await (await connect(f"{database}&{extras}")).check()
    assert caplog.text.count("cannot do the channel binding") == 1


@pytest.mark.parametrize("demand", ["sslmode=require", "sslrootcert=system"])
async def test_a_demand_for_tls_still_holds(connect, database, demand):
    with pytest.raises(Refusal, match="asks for TLS"):
        await connect(f"{database}&connect_timeout=10&{demand}")
