"""The Amiga's 4,096 colours on today's screens."""

import re

Color = tuple[int, int, int]
"""Red, green and blue, each 0 to 15."""

BLACK: Color = (0, 0, 0)
WHITE: Color = (15, 15, 15)
COLORS = {
    "HJ": "home jersey",
    "HL": "home letters",
    "VJ": "visitor jersey",
    "VL": "visitor letters",
}


def to_rgb(color: Color) -> tuple[int, int, int]:
    """The same colour with levels from 0 to 255."""
    red, green, blue = color
    return red * 17, green * 17, blue * 17


def to_hex(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*to_rgb(color))


def from_hex(text: str) -> Color | None:
    """The nearest Amiga colour to `#04a` or `#0044aa`."""
    match = re.fullmatch(r"[#$]?([0-9a-f]{3}|[0-9a-f]{6})", text.strip().lower())
    if match is None:
        return None
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    red, green, blue = (round(level / 17) for level in bytes.fromhex(digits))
    return red, green, blue


def contrast(one: Color, other: Color) -> float:
    """The WCAG contrast ratio: 1 for equal brightness, 21 for black on white."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(background: Color) -> Color:
    return max(BLACK, WHITE, key=lambda letters: contrast(letters, background))


def _luminance(color: Color) -> float:
    red, green, blue = (((level / 15 + 0.055) / 1.055) ** 2.4 if level else 0 for level in color)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
