"""Finds this computer's address on the local network, without sending anything."""

import re
import socket
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs have addresses too, but no phone on the Wi-Fi can reach them.
_VIRTUAL = re.compile(
    r"docker|veth|virbr|vmnet|vmware|virtual|vbox|^br-|^bridge|^u?tun|^tap|^wg|tailscale", re.I
)


def addresses() -> list[str]:
    """The likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
                is_home_router = str(address).startswith("192.168.")
                ranked.append((is_virtual, not address.is_private, not is_home_router, str(address)))
    return [entry[-1] for entry in sorted(ranked)]


def names() -> list[str]:
    name = socket.gethostname().lower().removesuffix(".local")
    return [name, f"{name}.local"]
