"""How one server vouches to another for the client whose request it passes on."""

import hmac
from typing import NamedTuple

from aiohttp import web

from parlour.store import Cluster

HEADER = "X-Parlour-Relay"


class Hop(NamedTuple):
    address: str
    out_of_guesses: bool


def _signature(cluster: Cluster, lease: str, claim: str) -> str:
    """It names the receiver's lease, so a request that sat in a frozen server's queue is void."""
    return hmac.digest(cluster.secret, f"{lease} {claim}".encode(), "sha256").hex()


def sign(cluster: Cluster, lease: str, hop: Hop) -> str:
    claim = f"{hop.address} {hop.out_of_guesses:d}"
    return f"{claim} {_signature(cluster, lease, claim)}"


def hop_of(request: web.BaseRequest, cluster: Cluster | None) -> Hop | None:
    """None unless a server on the same database sent this request to this one."""
    if cluster is None or not (header := request.headers.get(HEADER)) or not header.isascii():
        return None
    claim, _, signature = header.rpartition(" ")
    if not hmac.compare_digest(signature, _signature(cluster, cluster.name, claim)):
        return None
    address, _, out_of_guesses = claim.partition(" ")
    return Hop(address, out_of_guesses == "1")
