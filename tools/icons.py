"""Draw the icons of the installed site from icon.svg. It needs rsvg-convert (librsvg2-bin)."""

import subprocess

from alleys.web.pages.build import STATIC

# Launchers crop an icon to a circle of four fifths of its width.
PICTURE_SHARE = 0.68

for size in (192, 512):
    inner = round(size * PICTURE_SHARE)
    margin = (size - inner) // 2
    page = [f"--page-width={size}", f"--page-height={size}", "--background-color=#114a39"]
    place = [f"--width={inner}", f"--left={margin}", f"--top={margin}"]
    output = f"--output={STATIC / 'icons' / f'{size}.png'}"
    subprocess.run(["rsvg-convert", *page, *place, output, STATIC / "icon.svg"], check=True)
