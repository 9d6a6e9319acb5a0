"""This machine's addresses on the home network, read from its interfaces and routing table. It connects to nothing."""

import ipaddress
import re
import socket
import subprocess
import sys
from pathlib import Path

import psutil

_TUNNELS = ("utun", "tun", "tap", "ppp", "ipsec", "wg", "tailscale")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")
_DEFAULT_ROUTE = re.compile(
    r"^(\S+)\t0{8}\t(?!0{8})"  # Linux: the interface, then the destination and the gateway in hexadecimal.
    r"|^default +[\d.]+ +\S+ +(?:\d+ +\d+ +)?(\S+)"  # macOS: the gateway, the flags, then the interface.
    r"|^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +([\d.]+)",  # Windows: the mask, the gateway, then the interface's address.
    re.MULTILINE,
)


def interfaces() -> dict[str, str]:
    """Each IPv4 address at which another device may reach this one, with the name of its interface."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = {
        ipaddress.ip_address(entry.address): name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in up
    }
    return {str(address): name for address, name in found.items() if not (address.is_loopback or address.is_link_local)}


def home_addresses() -> list[str]:
    """The likeliest first: the one that leads to a router, unless it is a VPN's. Virtual machines' have no router."""
    routed = {"".join(groups) for groups in _DEFAULT_ROUTE.findall(routing_table())}

    def rank(address: str, name: str) -> tuple[bool, ...]:
        tunnel, virtual = name.lower().startswith(_TUNNELS), name.lower().startswith(_VIRTUAL)
        public = not ipaddress.ip_address(address).is_private
        return tunnel, routed.isdisjoint((address, name)), virtual, public, not address.startswith("192.168.")

    return [address for _, address in sorted((rank(*it), it[0]) for it in interfaces().items())]


def routing_table() -> str:
    """As the system prints it, or nothing if it will not."""
    command = ["route", "print", "-4"] if sys.platform == "win32" else ["/usr/sbin/netstat", "-rn", "-f", "inet"]
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(errors="replace")
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=2, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
