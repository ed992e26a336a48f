"""This computer's address on the home network. The system lists its adapters, so no host is contacted."""

import re
from ipaddress import AddressValueError, IPv4Address, IPv4Network

import ifaddr

from solver.errors import InputError
from solver.messages import Message

_HOME = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]  # the likeliest first
_VIRTUAL = re.compile(r"(?i)^(br-|bridge|docker|lxc|lxd|tap|u?tun|vbox|veth|virbr|vmnet|wg)|virtual|vpn")


def home_addresses() -> list[str]:
    """Private addresses only, with those of virtual machines and tunnels last."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        for rank, network in enumerate(_HOME)
        if isinstance(entry.ip, str) and IPv4Address(entry.ip) in network
    ]
    return [address for *_, address in sorted(found)]


def shared_address(share: bool | str) -> str:
    """The address that was asked for, or else the likeliest."""
    if not isinstance(share, str):
        if addresses := home_addresses():
            return addresses[0]
        raise InputError(Message("page.sharing.no_network"))
    try:
        address = IPv4Address(share)
    except AddressValueError:
        address = None
    if address is None or address.is_unspecified or address.is_multicast or address.is_reserved:
        raise InputError(Message("page.sharing.not_ours", address=share[:40]))
    return str(address)
