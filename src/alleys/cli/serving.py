"""`alleys serve`."""

import os
from typing import Annotated

import typer

HOST = "127.0.0.1"
PORT = 8052  # Fixed, because a browser keeps saved games by address.

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Workers = Annotated[
    int,
    typer.Option(min=1, max=256, help="Server processes: for a public site, one for each core."),
]
Contact = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="The e-mail address that players may send feedback to. Default: $ALLEYS_CONTACT.",
    ),
]


def serve(
    host: Host = HOST,
    port: Port = PORT,
    no_browser: NoBrowser = False,
    contact: Contact = None,
    workers: Workers = 1,
) -> None:
    """Serve the card table and open it in your browser."""
    from alleys.web.hosting import server
    from alleys.web.pages.contact import VARIABLE, contact_address

    if contact is not None:
        os.environ[VARIABLE] = contact
    contact_address()  # A bad one is refused before anything starts.
    with server.listen(host, port) as listener:
        url = server.address(host, listener.getsockname()[1])
        print(f"Alleys is at {url} (Ctrl-C stops it)", flush=True)
        if not no_browser:
            server.open_browser(url)
        server.serve(listener, workers)
