"""Whose request this is: the peer's, or that of the client that trusted proxies name."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

from litestar.types import Scope

UNKNOWN = "unknown"
_LONGEST_HOP = 64


class _Hop(NamedTuple):
    address: str
    trusted: bool


def _address(text: str) -> IPv4Address | IPv6Address:
    if text.startswith("["):  # Some proxies add the port.
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    address = ip_address(text)
    return getattr(address, "ipv4_mapped", None) or address


class ClientAddresses:
    def __init__(self, proxies: Iterable[str]) -> None:
        self._proxies = [ip_network(proxy, strict=False) for proxy in proxies]
        self._hop = lru_cache(4096)(self._read_hop)

    def _read_hop(self, text: str) -> _Hop | None:
        try:
            address = _address(text)
        except ValueError:
            return None
        trusted = any(address in network for network in self._proxies)
        if address.version == 4:
            return _Hop(str(address), trusted)
        # One subscriber has a whole /64 to choose addresses from.
        return _Hop(f"{IPv6Address(int(address) >> 64 << 64)}/64", trusted)

    def _peer(self, scope: Scope) -> _Hop:
        client = scope.get("client")
        return (client and self._hop(client[0])) or _Hop(UNKNOWN, False)

    def is_proxied(self, scope: Scope) -> bool:
        return self._peer(scope).trusted

    def of(self, scope: Scope) -> str:
        """Each proxy appends its own peer, so the last stranger is the only one that is known."""
        hop = self._peer(scope)
        if hop.trusted:
            lines = [value for name, value in scope["headers"] if name == b"x-forwarded-for"]
            for text in reversed(b",".join(lines).decode("latin-1").split(",")):
                earlier = self._hop(text.strip()[:_LONGEST_HOP])
                hop = earlier or hop
                if not (earlier and earlier.trusted):
                    break
        return hop.address
