"""Running the site on uvicorn."""

import errno
import socket
import threading
import webbrowser

import uvicorn
from uvicorn.supervisors import Multiprocess

from alleys.rules.errors import AlleysError


def listen(host: str, port: int) -> socket.socket:
    """Take the address before anything else starts, so that a failure is one plain message."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise AlleysError(
                f"Port {port} is taken. If Alleys is already running, open {address(host, port)}. "
                "Otherwise choose another with --port; saved games stay with the old address."
            ) from None
        raise AlleysError(f"Cannot listen on {host}, port {port}: {error}") from None
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def open_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def serve(listener: socket.socket, workers: int = 1) -> None:
    config = uvicorn.Config(
        "alleys.web.app:create_app",
        factory=True,
        workers=workers,
        server_header=False,
        log_level="warning",
        timeout_graceful_shutdown=3,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run(sockets=[listener])
