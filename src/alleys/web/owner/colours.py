"""A few chosen colours, made into a light and a dark theme in which everything can be read."""

from coloraide import Color
from pydantic import BaseModel, field_validator

from alleys.rules.errors import AlleysError, quoted

# WCAG 2's least contrast, for text and for marks.
_TEXT, _MARK = 4.5, 3.0
# Those that css/base.css sets and an owner cannot.
_CHALK, _BUTTON_TEXT, _FAULT, _DARK_SHEET = "#f6f2e4", "#2a2008", "#ad1f26", "#1b2724"


class Colours(BaseModel, extra="forbid"):
    page: str = "#f7f3ea"
    text: str = "#1d2623"
    link: str = "#14604a"
    felt: str = "#1a6b52"
    button: str = "#f3cb6b"

    @field_validator("*")
    @classmethod
    def _as_hex(cls, text: str) -> str:
        found = Color.match(text.strip(), fullmatch=True)
        if not found or found.color.alpha() < 1:
            raise ValueError(f'{quoted(text)} is not a solid colour, such as "#1a6b52" or "navy"')
        return found.color.convert("srgb").to_string(hex=True)

    @property
    def felt_edge(self) -> str:
        return _mixed(self.felt, "black", 0.32)

    def check(self) -> None:
        for what, (front, back, least) in {
            "text on page": (self.text, self.page, _TEXT),
            "link on page": (self.link, self.page, _TEXT),
            "red warnings on page": (_FAULT, self.page, _TEXT),
            "white words and cards on felt": (_CHALK, self.felt, _TEXT),
            "black words on button": (_BUTTON_TEXT, self.button, _TEXT),
            "button on felt": (self.button, self.felt, _MARK),
        }.items():
            if (contrast := Color(front).contrast(back)) < least:
                raise AlleysError(
                    f"colours: {what} would be unreadable. The contrast of {front} with {back} is "
                    f"{int(contrast * 10) / 10} to 1, and must be at least {least:g} to 1"
                )

    def style_sheet(self) -> str:
        """It sets css/base.css's variables, whose --light and --dark choose between two values."""
        dark_felt = _mixed(self.felt, "#0b0e12", 0.52)
        themes = {
            "page": (self.page, "#111a18"),
            "sheet": (_mixed(self.page, "white", 0.6), _DARK_SHEET),
            "ink": (self.text, "#ece8dc"),
            "quiet": (
                _readable(_mixed(self.text, self.page, 0.3), self.page, self.text),
                "#a9b6b0",
            ),
            "line": (_mixed(self.page, self.text, 0.14), "#33433e"),
            "accent": (self.link, _readable(_mixed(self.link, "white", 0.5), _DARK_SHEET, "white")),
            "felt": (self.felt, dark_felt),
            "felt-edge": (self.felt_edge, _mixed(dark_felt, "black", 0.32)),
            "gold": (self.button, self.button),
        }
        lines = (
            f"--{name}: var(--light, {a}) var(--dark, {b});" for name, (a, b) in themes.items()
        )
        cloth = f"--usual-cloth: {self.felt};"
        return "\n".join(["@media screen { :root {", *lines, cloth, "} }", ""])


def _mixed(first: str, second: str, share: float) -> str:
    return Color(first).mix(second, share, space="srgb").to_string(hex=True)


def _readable(colour: str, background: str, towards: str) -> str:
    """The first shade on the way from `colour` that can be read on `background`."""
    shades = (_mixed(colour, towards, step / 10) for step in range(11))
    return next(shade for shade in shades if Color(shade).contrast(background) >= _TEXT)
