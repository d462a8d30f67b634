"""Where guests can reach this machine, and where a request came from."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")
LOOPBACK = (ip_network("127.0.0.0/8"), ip_network("::1"))
# Adapters that lead to containers, virtual machines and VPNs rather than to the room.
UNLIKELY_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v"),
    *("tun", "tap", "wg", "wireguard", "tailscale", "zt", "vpn", "ppp"),
)


def rank_addresses(found: Sequence[tuple[str, str]], routed: str | None) -> list[str]:
    """From pairs of adapter and address, those worth offering, the likeliest first."""

    def unlikeliness(pair: tuple[str, str]) -> tuple[bool, bool, bool, bool]:
        adapter, address = pair
        virtual = any(hint in adapter.lower() for hint in UNLIKELY_ADAPTERS)
        ip = ip_address(address)
        return (virtual, not ip.is_private, address != routed, not address.startswith("192.168."))

    usable = [
        pair
        for pair in found
        if not (ip_address(pair[1]).is_loopback or ip_address(pair[1]).is_link_local)
    ]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=unlikeliness)))


def _routed_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket only looks the route up: nothing is sent.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def lan_urls(host: str, port: int) -> list[str]:
    if host not in EVERYWHERE:
        return [url_of(host, port)]
    found = [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [url_of(ip, port) for ip in rank_addresses(found, _routed_address()) or ["localhost"]]


@lru_cache(maxsize=4096)
def _parse(address: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(address.strip())
    except ValueError:
        return None
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip


def is_loopback(address: str) -> bool:
    ip = _parse(address)
    return ip is not None and ip.is_loopback


@lru_cache(maxsize=1)
def own_networks(host: str) -> tuple[IPv4Network | IPv6Network, ...]:
    """Where this machine's programs connect from, to a server that listens at `host`."""
    ip = _parse(host)
    return LOOPBACK if ip is None else (*LOOPBACK, ip_network(ip))


def is_proxy(address: str, proxies: Sequence[IPv4Network | IPv6Network]) -> bool:
    ip = _parse(address)
    return ip is not None and any(ip in proxy for proxy in proxies)


def is_global(address: str) -> bool:
    """Whether an address, or the /64 that stands for one, is on the internet."""
    ip = _parse(address.partition("/")[0])
    return ip is not None and ip.is_global


def client_address(
    peer: str, forwarded: Sequence[str], proxies: Sequence[IPv4Network | IPv6Network]
) -> str:
    """Each hop is believed only if the one after it is a configured proxy."""
    hops = [hop for header in forwarded for hop in header.split(",")]
    ip = _parse(peer)
    while hops and ip is not None and any(ip in proxy for proxy in proxies):
        if (before := _parse(hops.pop())) is None:
            break
        ip = before
    # One household holds a whole /64.
    return str(
        ip_network((int(ip), 64), strict=False) if ip and ip.version == 6 and int(ip) >> 64 else ip
    )
