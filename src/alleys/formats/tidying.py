"""Taking off what terminals, web pages and mail wrap around a text."""

import html
import re

from alleys.formats.characters import plain

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_ENTITY = re.compile(r"&#?\w{1,8};")
# A file that was twice converted to Windows line ends has two CRs before each LF.
_LINE_END = re.compile(r"\r{1,2}\n|<br ?/?>(?:\r?\n)?")


def tidy(text: str) -> str:
    r"""Plain lines, ended by "\n", each with the number that an editor gives it.

    >>> tidy("> > &lt;7H&gt; 9♤ \r\n>\r\n")
    '<7H> 9♠\n\n'
    """
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _COLOUR.sub("", text))
    lines = plain(_LINE_END.sub("\n", text)).split("\n")
    return "\n".join(line.lstrip("> ").rstrip() for line in lines)
