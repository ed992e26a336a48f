"""The site's address, and the QR code that opens a printed puzzle there."""

import re
from typing import Any
from urllib.parse import quote

from solver.errors import InputError, LimitError
from solver.messages import Message

MAX_ADDRESS = 100
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]+")
_ADDRESS = re.compile(r"(?i)https?://(?:[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])(?::\d{1,5})?(?:/[\w.~%!$&'()*+,;=:@/-]*)?")


def site_address(text: str) -> str:
    """The address as it is linked to. One copied from a browser names a screen after `#`, which is dropped."""
    if not text.strip():
        return ""
    address = text.strip().partition("#")[0]
    if "?" in address:  # as in the address of `serve --share`, whose key must never be printed
        raise InputError(Message("pack.site.query"))
    address = _BEYOND_ASCII.sub(lambda found: quote(found[0], errors="replace"), address)
    if len(address) > MAX_ADDRESS:
        raise LimitError(Message("pack.site.long", length=len(address), most=MAX_ADDRESS))
    if not _ADDRESS.fullmatch(address):
        raise InputError(Message("pack.site.not_one"))
    return address


def qr_code(site: str, screen: str, puzzle_id: str) -> dict[str, Any]:
    """For the templates: the `link`, its code as `svg`, and how many `modules` wide that is."""
    import segno

    link = f"{site}#{screen}?id={puzzle_id}"
    code = segno.make_qr(link, error="L")
    side = len(code.matrix)
    runs = ((y, run) for y, row in enumerate(code.matrix) for run in re.finditer(b"\x01+", row))
    # One filled shape, since separate strokes show seams in some viewers.
    path = "".join(f"M{run.start()} {y}H{run.end()}v1H{run.start()}z" for y, run in runs)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><path d="{path}"/></svg>'
    return {"link": link, "svg": svg, "modules": side}
