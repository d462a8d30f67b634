"""How a server is set up."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from parlour.rooms.state import Shelf

BUNDLED_CLIENT = Path(__file__).with_name("static")


@dataclass(frozen=True)
class Config:
    store: str
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    advertise: str | None = None
    share: bool = False
    metrics_port: int | None = None
    address_limits: bool = True
    most_rooms: int = 20_000
    keep_days: float = 7
    shelf: Shelf = field(default_factory=Shelf)
    static: Path = BUNDLED_CLIENT
