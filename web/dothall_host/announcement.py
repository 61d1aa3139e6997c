"""As it starts, `dothall serve` says which addresses work, and for whom."""

import contextlib
import platform
import socket
import subprocess
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

import ifaddr
import segno

# The adapters of containers, virtual machines and VPNs usually have names that start like this.
_VIRTUAL = ("br-", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg")


class Address(NamedTuple):
    ip: IPv4Address | IPv6Address
    adapter: str = ""

    def url(self, port: int) -> str:
        host = f"[{self.ip}]" if self.ip.version == 6 else self.ip
        return f"http://{host}:{port}/"


def announce(listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    bound, versions = ip_address(host.partition("%")[0]), _versions_served(listener)
    if bound.is_unspecified:
        found = network_addresses(ifaddr.get_adapters(), versions)
    else:
        found = [] if bound.is_loopback else [Address(bound)]
    here = ip_address("127.0.0.1" if 4 in versions else "::1") if bound.is_unspecified else bound
    first, *others = found or [Address(here)]
    print(f"Dot Hall is at {first.url(port)}")
    if found:
        with contextlib.suppress(UnicodeError):
            segno.make(first.url(port), micro=False).terminal(compact=True, border=4)
        if others:
            print("If the tablets cannot open that, try:")
        for other in others:
            print(f"  {other.url(port)}  ({other.adapter})")
        print("Open it by the same address here, since a class's QR code copies your address bar.")
    elif bound.is_unspecified:
        print(
            "This computer is on no network, so no tablet can reach it. Join one and start again."
        )
    else:
        print("Only this computer can open that. To let tablets in, add: --host 0.0.0.0")
    if not bound.is_loopback and behind_wsl():
        print(
            "WSL 2 hides this from tablets. Under [wsl2] in %UserProfile%\\.wslconfig, set "
            f"networkingMode=mirrored, run wsl --shutdown, and open port {port} in the firewall."
        )
    print("Press Ctrl+C to stop it.", flush=True)


def network_addresses(adapters: Iterable[ifaddr.Adapter], versions: set[int]) -> list[Address]:
    """Return the addresses that another device might reach, the likeliest first."""
    found: list[Address] = []
    for adapter in adapters:
        ips = [ip_address(one.ip if isinstance(one.ip, str) else one.ip[0]) for one in adapter.ips]
        # WSL gives its loopback adapter an ordinary-looking address as well.
        if not any(ip.is_loopback for ip in ips):
            usable = (ip for ip in ips if ip.version in versions and not ip.is_link_local)
            found += (Address(ip, adapter.nice_name) for ip in usable)

    def doubt(address: Address) -> tuple[bool, int]:
        name = address.adapter.lower()
        return name.startswith(_VIRTUAL) or "virtual" in name, address.ip.version

    return sorted(found, key=doubt)


def behind_wsl() -> bool:
    """Whether this is WSL 2 on a network of its own, as it is unless networking is mirrored."""
    if "microsoft-standard" not in platform.release().lower():
        return False
    try:
        mode = subprocess.run(["wslinfo", "--networking-mode"], capture_output=True, timeout=3)
    except (OSError, subprocess.TimeoutExpired):
        return True
    return b"mirrored" not in mode.stdout


def _versions_served(listener: socket.socket) -> set[int]:
    if listener.family == socket.AF_INET:
        return {4}
    return {6} if listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) else {4, 6}
