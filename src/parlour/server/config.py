"""How a server is set up."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from parlour.rooms.library import UsualDecks
from parlour.rooms.space import DISK_MB, MEMORY_MB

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
    stoppable: bool = False
    """Whether this machine's browser may stop it. It may have no terminal."""
    metrics_port: int | None = None
    address_limits: bool = True
    most_rooms: int = 20_000
    keep_days: float = 7
    most_memory_mb: int = MEMORY_MB
    most_disk_mb: int = DISK_MB
    decks: UsualDecks = field(default_factory=UsualDecks)
    static: Path = BUNDLED_CLIENT
