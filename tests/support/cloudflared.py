"""A stand-in for cloudflared. No test may find the real one, which would publish the server."""

import os
import sys

LINK = "https://some-random-words.trycloudflare.com"

HASTY = [
    sys.executable,
    "-c",
    """from parlour.cli import main
from parlour.server import tunnel
tunnel.SETTLE_SECONDS, tunnel.USUAL_FOLDERS = 0.2, ()
main()""",
]

# It connects once there is a file called "connect", and dies once there is one called "die".
OBEDIENT = f"""
echo "$@" >> asked; echo $$ > pid; cat "$3" > settings; env > variables
echo "1Z ERR Configuration file $3 was empty" >&2
echo "1Z INF |  {LINK}  |" >&2
for _ in $(seq 1200); do
  test -e connect && rm connect && echo "1Z INF Registered tunnel connection connIndex=0" >&2
  test -e die && rm die && echo "1Z ERR the edge hung up" >&2 && exit 1
  sleep 0.05
done
"""


def stand_in(folder, script=OBEDIENT):
    """The variables with which a server finds it, and nothing else."""
    program = folder / "cloudflared"
    program.write_text(f"#!/bin/sh\nPATH='{os.environ['PATH']}'\n{script}\n")
    program.chmod(0o755)
    return {"PATH": str(folder)}
