"""The address that feedback is sent to, if the site's operator has set one."""

import os
import re

from alleys.rules.errors import AlleysError, quoted

# The environment carries it, because worker processes inherit that and nothing else.
VARIABLE = "ALLEYS_CONTACT"

_WORD = r"[A-Za-z0-9_+'-]+"
_LABEL = r"[A-Za-z0-9](?:[A-Za-z0-9-]*[A-Za-z0-9])?"
# Narrower than the standard: nothing that a mailto: link would read as a field or a second address.
_ADDRESS = re.compile(rf"{_WORD}(?:\.{_WORD})*@{_LABEL}(?:\.{_LABEL})+")
_LONGEST = 254


def contact_address() -> str | None:
    """Raises AlleysError if what is set is not one e-mail address."""
    address = os.environ.get(VARIABLE, "").strip()
    if address and (len(address) > _LONGEST or not _ADDRESS.fullmatch(address)):
        raise AlleysError(
            f"{quoted(address)} is not an e-mail address: "
            f"give --contact or {VARIABLE} one address, written as name@domain."
        )
    return address or None
