"""Keeping other sites out. Any page in the same browser can send requests to a loopback port."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "content-security-policy": _POLICY,
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Guard:
    """Refuses a `Host` or `Origin` that is not this server's, and tells browsers to load nothing from elsewhere."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        endings = [f":{port}", ""] if port == 80 else [f":{port}"]
        self._hosts = [name + ending for name in ("127.0.0.1", "localhost") for ending in endings]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(Headers(scope=scope))
        app = JSONResponse({"error": objection}, 403) if objection else self._app
        await app(scope, receive, send_guarded)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return f"the Host is not this computer; open http://{self._hosts[0]}/"
        if any(origin != f"http://{host}" for origin in headers.getlist("origin")):
            return "the Origin is not frogmill's own page"
        return None
