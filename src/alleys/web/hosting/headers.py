"""The headers that answers carry."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# These bear on pages. On some eighty small modules they would add a tenth to a first visit.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}
_FOR_CHECKING_BACK = ("ETag", "Last-Modified", "Accept-Ranges")


class StandardHeaders:
    """`assets` is the folder whose files never change, since its name holds the `build`."""

    def __init__(self, app: ASGIApp, build: str, assets: str) -> None:
        self.app, self.build, self.assets = app, build, assets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_fixed = message["status"] < 400 and scope["path"].startswith(f"{self.assets}/")
                own = {
                    "X-Content-Type-Options": "nosniff",
                    "Cache-Control": "max-age=31536000, immutable" if is_fixed else "no-cache",
                    # The service worker checks this, so as not to keep a page of another version.
                    "Alleys-Build": self.build,
                }
                headers = MutableHeaders(scope=message)
                for name in _FOR_CHECKING_BACK if is_fixed else ():
                    del headers[name]
                for name, value in (own if is_fixed else _HEADERS | own).items():
                    headers.setdefault(name, value)
            await send(message)

        await self.app(scope, receive, send_with_headers)
