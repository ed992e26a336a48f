"""Who may ask the server: this computer's own page or, when it is shared, any page of ours that has the key."""

import secrets

from starlette import types
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from frogmill.web.handlers import refusal
from solver.messages import Message, languages

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "content-security-policy": _POLICY,
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def refused(status: int, message: Message) -> Response:
    return JSONResponse(*refusal(status, message))


class Guard:
    """Wraps the app. A key comes in the address, and from then on in a cookie, which the page's own requests carry."""

    def __init__(self, app: types.ASGIApp, port: int, key: str | None) -> None:
        self._app, self._port, self._key = app, port, key
        self._cookie = f"frogmill-{port}"  # a host's cookies go to all its ports

    def _is_key(self, given: str | None) -> bool:
        return bool(self._key and given and secrets.compare_digest(given.encode(errors="replace"), self._key.encode()))

    def _refusal(self, request: Request) -> Response | None:
        """Any page in the same browser can send requests here, so `Origin` must be our own. So must `Host`, or a site
        could point its own name at us. A key makes that harmless, since the cookie would not go to such a name."""
        host, endings = request.headers.get("host", "").lower(), [f":{self._port}"] + [""] * (self._port == 80)
        hosts = [name + end for name in ("127.0.0.1", "localhost") for end in endings]
        if not self._key and host not in hosts:
            return refused(403, Message("page.refusal.host", url=f"http://{hosts[0]}/"))
        if self._key and not any(
            map(self._is_key, (request.query_params.get("key"), request.cookies.get(self._cookie)))
        ):
            why = Message("page.refusal.key")
            if "text/html" in request.headers.get("accept", ""):  # someone is looking at it, with no page to explain it
                return PlainTextResponse("\n\n".join(map(why.said_in, languages())), 403)
            return refused(403, why)
        if any(origin != f"http://{host}" for origin in request.headers.getlist("origin")):
            return refused(403, Message("page.refusal.origin"))
        return None

    async def __call__(self, scope: types.Scope, receive: types.Receive, send: types.Send) -> None:
        request, headers = Request(scope), dict(_HEADERS)
        if self._is_key(request.query_params.get("key")):
            headers["set-cookie"] = f"{self._cookie}={self._key}; Path=/; HttpOnly; SameSite=Lax"

        async def send_guarded(message: types.Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        await (self._refusal(request) or self._app)(scope, receive, send_guarded)
