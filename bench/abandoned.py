"""Create 10,000 rooms in waves, abandon each wave, and print the server's memory after each.

python -m bench.abandoned
"""

import asyncio
from tempfile import TemporaryDirectory

import uvloop

from bench.load.contenders import parlour
from bench.load.driving import seated
from bench.load.processes import running
from bench.load.tables import ParlourTable
from parlour.rooms.hub import IDLE_SECONDS

WAVES, ROOMS_A_WAVE = 10, 1000


async def main(store: str) -> None:
    async with running(lambda port: parlour(port, store)) as server:
        for wave in range(1, WAVES + 1):
            async with seated(server, ParlourTable, ROOMS_A_WAVE) as hall:
                await hall.play_to(lambda number: 13)
            await asyncio.sleep(IDLE_SECONDS + 5)
            print(
                f"{wave * ROOMS_A_WAVE:6,} rooms: {server.resident_bytes() / 1e6:.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        uvloop.run(main(f"{folder}/rooms.sqlite"))
