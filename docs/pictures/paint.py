"""Turns an emulated terminal's screen into a picture."""

import unicodedata
from functools import cache
from typing import NamedTuple

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

Colour = tuple[int, ...]

WIDTH, HEIGHT = 9, 18
BLOCKS = {"▀": (0, 4), **{glyph: (7 - eighths, 8) for eighths, glyph in enumerate("▁▂▃▄▅▆▇█")}}
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}
BRAILLE_DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
ARMS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
NAMED = {
    "black": "000000", "red": "cd3131", "green": "0dbc79", "brown": "c9b400", "blue": "2456c8",
    "magenta": "bc3fbc", "cyan": "11a8cd", "white": "c0c0c0", "brightblack": "666666", "brightred": "f14c4c",
    "brightbrown": "f5f543", "brightmagenta": "e670e6", "bfightmagenta": "e670e6", "brightcyan": "69e0f5",
    "brightwhite": "ffffff",
}  # fmt: skip


class Palette(NamedTuple):
    text: str
    background: str


DARK, LIGHT = Palette("d4d7dc", "16181d"), Palette("202020", "ffffff")


@cache
def font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 15)


def draw_box(draw: ImageDraw.ImageDraw, words: list[str], ink: Colour) -> None:
    """Fonts leave gaps between box-drawing characters, which terminals close by drawing them themselves."""
    words = words + ["UP", "DOWN"] * ("VERTICAL" in words) + ["LEFT", "RIGHT"] * ("HORIZONTAL" in words)
    x, y, spread = WIDTH // 2, HEIGHT // 2, int("HEAVY" in words)
    for dx, dy in (ARMS[word] for word in words if word in ARMS):
        (left, right), (top, bottom) = sorted((x, x + dx * WIDTH)), sorted((y, y + dy * HEIGHT))
        draw.rectangle((left - spread, top - spread, right + spread, bottom + spread), ink)


@cache
def tile(glyph: str, ink: Colour, paper: Colour, bold: bool, underlined: bool) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), paper)
    draw, words = ImageDraw.Draw(image), unicodedata.name(glyph, "").split()
    if glyph in BLOCKS:
        top, bottom = BLOCKS[glyph]
        draw.rectangle((0, top * HEIGHT // 8, WIDTH, bottom * HEIGHT // 8 - 1), ink)
    elif glyph in SHADES:
        return Image.blend(image, Image.new("RGB", image.size, ink), SHADES[glyph])
    elif "BRAILLE" in words:
        for x, y in (dot for bit, dot in enumerate(BRAILLE_DOTS) if ord(glyph) >> bit & 1):
            draw.rectangle((1 + x * 4, 1 + y * 4.5, 3 + x * 4, 3 + y * 4.5), ink)
    elif "BOX" in words and not {"DOUBLE", "DIAGONAL"} & set(words):
        draw_box(draw, words, ink)
    else:
        draw.text((0, 0), glyph, ink, font(bold and "BOX" not in words))
    if underlined:
        draw.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), ink)
    return image


def paint(screen: pyte.Screen, palette: Palette = DARK) -> Image.Image:
    def colour(name: str, default: str) -> Colour:
        return ImageColor.getrgb("#" + (default if name == "default" else NAMED.get(name, name)))

    size = ((screen.columns + 2) * WIDTH, (screen.lines + 1) * HEIGHT)
    image = Image.new("RGB", size, "#" + palette.background)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = colour(cell.fg, palette.text), colour(cell.bg, palette.background)
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            drawn = tile(cell.data[:1] or " ", ink, paper, cell.bold, cell.underscore)
            image.paste(drawn, ((x + 1) * WIDTH, y * HEIGHT + HEIGHT // 2))
    return image
