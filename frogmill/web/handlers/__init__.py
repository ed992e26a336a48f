"""Everything that the page can ask, whatever carries the question. The routes and their fields are frozen."""

import pkgutil
import re
from enum import Enum, auto
from typing import Any, NamedTuple

import msgspec

from frogmill.web.handlers.requests import Record, Report
from solver.errors import BudgetError, ImpossibleError, InputError, message_of
from solver.limits import Deadline
from solver.messages import Message

_FIELD = re.compile(r"(\w+)[][\d]*`$")  # msgspec ends with the place, such as `$.own[0].name`


class Load(Enum):
    """What a route's work needs, which its adapter must see to."""

    QUICK = auto()
    KERNELS = auto()  # a search that may use the compiled turtle kernels
    MEMORY = auto()  # a search that must not run beside another like it: the largest round takes half the limit


class Route(NamedTuple):
    """A handler is named, and loaded when first asked for, so that a first answer waits only for what it needs.

    It takes a `Request` of the type that it declares, a `Deadline` and a `Report`, and gives a `Record`.
    """

    handler: str
    load: Load
    method: str = "POST"


ROUTES = {
    "read": Route("exchange:read", Load.QUICK),
    "sets": Route("paths:sets", Load.QUICK),
    "turtles/box": Route("exchange:box", Load.QUICK, "GET"),
    "turtles/read": Route("exchange:read_boards", Load.QUICK),
    "turtles/draw": Route("exchange:draw", Load.QUICK),
    "turtles/solve": Route("design:study", Load.KERNELS),
    "turtles/improve": Route("design:improve", Load.KERNELS),
    "turtles/puzzle": Route("play:puzzle", Load.KERNELS),
    "turtles/run": Route("play:run", Load.KERNELS),
    "turtles/reply": Route("questions:mark", Load.QUICK),
    "turtles/hint": Route("play:hint", Load.KERNELS),
    "babbage/box": Route("rounds:box", Load.QUICK, "GET"),
    "babbage/puzzle": Route("rounds:puzzle", Load.MEMORY),
    "babbage/chain": Route("rounds:chain", Load.QUICK),
    "babbage/sets": Route("projector:sets", Load.MEMORY),
    "babbage/show": Route("projector:show", Load.MEMORY),
    "babbage/reply": Route("sheets:mark", Load.QUICK),
    "babbage/hint": Route("rounds:hint", Load.MEMORY),
    "packs": Route("packs:make", Load.KERNELS),
    "marks": Route("marks:mark", Load.KERNELS),
    "marks/pack": Route("marks:open_pack", Load.QUICK),
    "marks/read": Route("marks:read", Load.QUICK),
    "marks/csv": Route("marks:save", Load.KERNELS),
}


class Reply(NamedTuple):
    """The last record of an answer, and its HTTP status."""

    record: Record
    status: int = 200


def refusal(status: int, message: Message, **fields: object) -> Reply:
    return Reply({"error": message, **message.to_json(), **fields}, status)


def answer(route: str, body: bytes, deadline: Deadline, report: Report) -> Reply:
    """The reply to a JSON body. Setting the `stop` of the deadline's budget ends the work. Only a fault raises."""
    handler = pkgutil.resolve_name(f"{__name__}.{ROUTES[route].handler}")
    shape = next(iter(handler.__annotations__.values()))
    try:
        request = msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        unreadable, field = Message("page.refusal.unreadable"), _FIELD.search(detail := str(error)[:200])
        message = Message("page.refusal.field", field=field[1]) if field else unreadable
        return refusal(400, message, error=f"{unreadable}: {detail}")
    try:
        deadline.check()
        record = handler(request, deadline, lambda progress: report(with_messages(progress)))
        deadline.check()
    except InputError as error:
        return refusal(400, message_of(error), cause=error.cause, line=error.line)
    except (ImpossibleError, BudgetError) as error:
        return refusal(422, message_of(error))
    return Reply(with_messages(record))


def with_messages(value: Any) -> Any:
    """Each object with fields that are a `Message`, or a list of them, gains `messages`: their codes and parameters."""
    if isinstance(value, list | tuple):
        return [with_messages(item) for item in value]
    if not isinstance(value, dict):
        return value
    messages = {name: coded for name, field in value.items() if (coded := _coded(field))}
    return {name: with_messages(field) for name, field in value.items()} | ({"messages": messages} if messages else {})


def _coded(field: object) -> object:
    if isinstance(field, list | tuple):
        return [item.to_json() for item in field if isinstance(item, Message)]
    return isinstance(field, Message) and field.to_json()
