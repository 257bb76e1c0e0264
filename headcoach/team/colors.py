"""The Amiga's 4,096 colours on today's screens."""

Color = tuple[int, int, int]
"""Red, green and blue, each 0 to 15."""


def to_rgb(color: Color) -> tuple[int, int, int]:
    """The same colour with levels from 0 to 255."""
    red, green, blue = color
    return red * 17, green * 17, blue * 17


def to_hex(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*to_rgb(color))


def contrast(one: Color, other: Color) -> float:
    """The WCAG contrast ratio: 1 for equal brightness, 21 for black on white."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = (((level / 15 + 0.055) / 1.055) ** 2.4 if level else 0 for level in color)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
