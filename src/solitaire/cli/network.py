"""Finding a port to listen on, and the addresses at which players reach it."""

import errno
import ipaddress
import os
import socket
from typing import Any

PROBE_SECONDS = 3


def resolve(host: str, port: int) -> tuple[socket.AddressFamily, tuple[Any, ...]]:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise OSError(errno.EADDRNOTAVAIL, "unknown host") from None
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return family, address


def listen(host: str, port: int) -> socket.socket:
    family, address = resolve(host, port)
    both_families = address[0] == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, dualstack_ipv6=both_families)


def listen_if_free(host: str, port: int) -> socket.socket | None:
    try:
        return listen(host, port)
    except OSError as error:
        # Windows refuses access to a port that is reserved or held exclusively.
        if error.errno in {errno.EADDRINUSE, errno.EACCES}:
            return None
        raise


def explain(error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return "the port is already in use"
    if error.errno == errno.EADDRNOTAVAIL:
        return "that is not an address of this computer"
    return os.strerror(error.errno).lower() if error.errno else str(error)


def is_solitaire(host: str, port: int) -> bool:
    import http.client

    connection = http.client.HTTPConnection(host, port, timeout=PROBE_SECONDS)
    try:
        connection.request("GET", "/health")
        return b'"application": "solitaire"' in connection.getresponse().read(1000)
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()


def reachable_at(bound: str) -> list[str]:
    """The addresses that lead to a socket bound to `bound`, the one for this computer first."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound]
    import psutil

    families = {socket.AF_INET, socket.AF_INET6} if ":" in bound else {socket.AF_INET}
    own = [
        ipaddress.ip_address(entry.address)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family in families
    ]
    return ["127.0.0.1", *(str(ip) for ip in own if not ip.is_loopback and not ip.is_link_local)]


def host_names(host: str, addresses: list[str]) -> list[str]:
    """What a browser may put in its Host header when it visits `host` or one of `addresses`."""
    names = [_bracketed(name) for name in [host.strip("[]"), *addresses]]
    if any(not ipaddress.ip_address(address).is_loopback for address in addresses):
        computer = socket.gethostname()
        names += [computer, f"{computer.partition('.')[0]}.local"]
    return names


def url(address: str, port: int) -> str:
    return f"http://{_bracketed(address)}:{port}/"


def _bracketed(address: str) -> str:
    return f"[{address}]" if ":" in address else address
