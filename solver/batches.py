"""A batch gives an error in the place of each bad item. These are for callers that cannot go on past one."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from solver.errors import InputError

_Item = TypeVar("_Item")


def all_good(items: Iterable[_Item | InputError]) -> Iterator[_Item]:
    """The items, raising the first error among them."""
    for item in items:
        if isinstance(item, InputError):
            raise item
        yield item


def the_only(items: Iterable[_Item | InputError], noun: str, source: str | None) -> _Item:
    """The item, where exactly one is wanted."""
    first, *others = islice(all_good(items), 2)
    if others:
        raise InputError(f"there are several {noun}s here, and only one can be used", source)
    return first
