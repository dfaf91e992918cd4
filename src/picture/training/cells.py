"""Renders Sudoku cells as a camera or a screen shows them, each with what it holds."""

import random
import re
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels = NDArray[np.float32]
Font = list[Pixels]

SIDE = 32
CANVAS = 64
# Classes 1 to 9 are the printed digits.
EMPTY, MARKS, OTHER = 0, 10, 11
CLASSES = 12
NOT_TEXT = re.compile("D050000L|Symbols|Z003|Hairline|Thin")
SLANTED = re.compile("Italic|Oblique|It\\.")


def floats(array: object) -> Pixels:
    return np.asarray(array, np.float32)


def resized(pixels: Pixels, width: float, height: float) -> Pixels:
    size = max(1, round(width)), max(1, round(height))
    method = cv2.INTER_AREA if size[1] < len(pixels) else cv2.INTER_LINEAR
    return floats(cv2.resize(pixels, size, interpolation=method))


def cropped(pixels: Pixels, level: float) -> Pixels:
    x, y, width, height = cv2.boundingRect((pixels > level * pixels.max()).astype(np.uint8))
    return pixels[y : y + height, x : x + width] if width else pixels


def digits_of(path: Path) -> Font:
    font = ImageFont.truetype(path, 64)
    digits = []
    for digit in "123456789":
        image = Image.new("L", (128, 128))
        ImageDraw.Draw(image).text((30, 20), digit, 255, font)
        digits.append(cropped(floats(image) / np.float32(255), 0.2))
    return digits


def normalised(cell: Pixels, least_contrast: float) -> Pixels:
    """Paper becomes 0 and ink 1, whatever their colours. `Patch::for_net` does the same."""
    cell = cell - np.sort(cell[3:-3, 3:-3], axis=None)[26 * 26 // 2]
    middle = cell[6:-6, 6:-6].ravel()
    ink = middle[np.argsort(-np.abs(middle))[7]]
    return floats(np.clip(cell / np.copysign(max(abs(ink), least_contrast), ink), -1, 1.5))


class Press:
    """An endless, seeded supply of cells."""

    def __init__(self, packages: Path, seed: int) -> None:
        self.random = random.Random(seed)
        self.noise = floats(np.random.default_rng(seed).normal(size=(512, 512)))
        self.printed: list[Font] = []
        self.written: list[Font] = []
        for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
            kind, package = line.split()
            paths = sorted((packages / package).rglob("*.[ot]tf"))
            paths = [path for path in paths if path.is_file() and not NOT_TEXT.search(path.name)]
            if not paths:
                raise SystemExit(f"no fonts in {packages / package}")
            for path in paths:
                if kind == "hand":
                    self.written.append(digits_of(path))
                else:
                    # Most puzzles are set upright, and in a face like Helvetica.
                    weight = 4 if re.search("NimbusSans|LiberationSans", path.name) else 1
                    # Few other faces have a 4 that is open at the top.
                    weight *= 10 if package == "fonts-opendin" else 1
                    weight *= 1 if SLANTED.search(path.name) else 6
                    self.printed += [digits_of(path)] * weight

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def grain(self, coarse: int, side: int) -> Pixels:
        x, y = self.random.randrange(448), self.random.randrange(448)
        return resized(self.noise[y : y + coarse, x : x + coarse], side, side)

    def stamp(self, ink: Pixels, glyph: Pixels, x: float, y: float, height: float) -> None:
        aspect = glyph.shape[1] / glyph.shape[0]
        # A condensed face stands in for its wider kin.
        width = height * aspect * self.between(0.85, 1.15 if aspect > 0.55 else 1.5)
        glyph = resized(glyph, width * CANVAS, height * CANVAS)
        left, top = x * CANVAS - glyph.shape[1] / 2, y * CANVAS - glyph.shape[0] / 2
        shift = floats([[1, 0, left], [0, 1, top]])
        np.maximum(ink, floats(cv2.warpAffine(glyph, shift, (CANVAS, CANVAS))), out=ink)

    def handwriting(self) -> Pixels:
        glyph = self.random.choice(self.random.choice(self.written))
        glyph = resized(glyph, 44 * glyph.shape[1] / len(glyph) * self.between(0.8, 1.4), 44)
        x, y = np.meshgrid(floats(range(80)), floats(range(80)))
        x = x - 40 + glyph.shape[1] / 2 + (y - 40) * self.between(-0.15, 0.4)
        x, y = x + 3 * self.grain(5, 80), y - 18 + 3 * self.grain(5, 80)
        return cropped(floats(cv2.remap(glyph, x, y, cv2.INTER_LINEAR)), 0.2)

    def marks(self, ink: Pixels, font: Font) -> None:
        digits = sorted(self.random.sample(range(9), self.random.choice([1, 1, 2, 2, 3, 4, 6, 9])))
        height = self.between(0.14, 0.27)
        if self.chance(0.55):
            step = self.between(0.26, 0.33)
            for digit in digits:
                x, y = 0.5 + (digit % 3 - 1) * step, 0.5 + (digit // 3 - 1) * step
                self.stamp(ink, font[digit], x, y, height)
            return
        step = height * self.between(0.7, 0.95)
        across = min(len(digits), int(0.9 / step))
        left = self.random.choice([0.17, 0.5 - step * (across - 1) / 2])
        top = self.between(0.18, 0.8 if across == len(digits) else 0.4)
        for place, digit in enumerate(digits):
            x, y = left + place % across * step, top + place // across * height * 1.3
            self.stamp(ink, font[digit], x, y, height)

    def content(self, label: int) -> Pixels:
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        font = self.random.choice(self.printed)
        x, y = self.random.gauss(0.5, 0.045), self.random.gauss(0.5, 0.055)
        height = self.between(0.36, 0.8)
        if label == MARKS:
            self.marks(ink, font if self.chance(0.85) else self.random.choice(self.written))
        elif label == OTHER and self.chance(0.7):
            self.stamp(ink, self.handwriting(), x, y, self.between(0.45, 0.9))
        elif label == OTHER:
            turns = self.random.choice([1, 2, 3])
            # The other digits still look like digits when they are upside down.
            digit = self.random.choice([2, 4, 5, 7] if turns == 2 else range(1, 10))
            glyph = np.ascontiguousarray(np.rot90(font[digit - 1], turns))
            self.stamp(ink, glyph, x, y, height * len(glyph) / len(font[digit - 1]))
        elif label != EMPTY:
            self.stamp(ink, font[label - 1], x, y, height)
        return ink

    def rule(self, cell: Pixels, slack: float, tone: float) -> None:
        """Draws the lines around a cell, which was cut out up to `slack` pixels amiss."""
        for turns in range(4):
            side = np.rot90(cell, turns)
            middle, half = self.random.gauss(0, slack), self.random.choice([0.6, 1, 1, 2, 3.5])
            start, end = max(0, round(middle - half)), max(0, round(middle + half))
            side[start:end] = tone * self.between(0.25, 1.3)

    def flaw(self, is_empty: bool) -> Pixels:
        """Perhaps a crease, a speck or a stain. A bad one would leave a digit in doubt."""
        flaw = np.zeros((CANVAS, CANVAS), np.float32)
        if not self.chance(0.45 if is_empty else 0.2):
            return flaw
        x, y = self.random.randrange(4, CANVAS - 4), self.random.randrange(4, CANVAS - 4)
        tone, kind = self.between(-0.5, 1.2 if is_empty else 0.7), self.random.randrange(3)
        if kind == 0:
            end = round(x + self.between(-3, 3)), round(y + self.between(-3, 3))
            return floats(cv2.line(flaw, (x, y), end, (tone,), self.random.randrange(2, 5)))
        if kind == 1:
            slope = round(self.random.gauss(0, 25))
            cv2.line(flaw, (x - 90, y - slope), (x + 90, y + slope), (tone * 0.6,), 3)
            return floats(flaw if self.chance(0.5) else flaw.T)
        for _ in range(3):
            middle = round(self.random.gauss(x, 7)), round(self.random.gauss(y, 7))
            cv2.circle(flaw, middle, self.random.randrange(3, 8), (tone * 0.55,), -1)
        return floats(cv2.GaussianBlur(flaw, (0, 0), self.between(1.5, 4)))

    def photographed(self, label: int) -> Pixels:
        cell = self.content(label)
        if self.chance(0.25):
            cell = floats(cv2.dilate(cell, np.ones((2, 2), np.uint8)))
        cell *= np.clip(1 + self.grain(8, CANVAS) * self.between(0, 0.22), 0.3, 1.4)
        if self.chance(0.3):
            # Print shows through from the back of the page.
            cell += self.content(self.random.randrange(1, 11))[:, ::-1] * self.between(0, 0.17)
        cell += self.flaw(label == EMPTY)
        self.rule(cell, 2.5, 1)
        turn = cv2.getRotationMatrix2D((32, 32), self.random.gauss(0, 2.2), 1)
        cell = floats(cv2.warpAffine(cell, turn, (CANVAS, CANVAS), borderMode=cv2.BORDER_REPLICATE))
        cell = resized(cell, SIDE, SIDE)
        blur = self.between(0.3, 1.0 if self.chance(0.5) else 1.9)
        across, down = (blur * self.between(0.7, 1.2) for _ in range(2))
        cell = floats(cv2.GaussianBlur(cell, (0, 0), sigmaX=across, sigmaY=down))
        if self.chance(0.4):
            # Cameras sharpen.
            cell += (cell - floats(cv2.GaussianBlur(cell, (0, 0), 2))) * self.between(0, 1.2)
        strength = float(cell[6:-6, 6:-6].max()) if label != EMPTY else self.between(0.45, 1)
        strength = max(strength, 0.2)
        for coarse, most in [(2, 0.14), (10, 0.05), (24, 0.09)]:
            cell += self.grain(coarse, SIDE) * self.between(0, most) * strength
        return normalised(cell, strength * self.between(0.5, 1.25 if label != EMPTY else 1))

    def on_screen(self, label: int) -> Pixels:
        cell = np.zeros((CANVAS, CANVAS), np.float32)
        if self.chance(0.3):
            # A disc or a tile behind the digit.
            cell += self.between(-1, 1)
            radius = self.random.randrange(26, 33)
            if self.chance(0.5):
                cv2.circle(cell, (32, 32), radius, (0,), -1)
            else:
                cell[32 - radius : 32 + radius, 32 - radius : 32 + radius] = 0
        cell += self.content(label) * (1 - cell)
        self.rule(cell, 1.3, self.between(-1, 2))
        side = self.random.randrange(22, 64)
        cell = resized(resized(cell, side, side), SIDE, SIDE)
        cell += self.grain(24, SIDE) * self.between(0, 0.02)
        return normalised(cell, self.between(0.15, 0.6))

    def cut_out(self, label: int) -> Pixels:
        """One pencil mark, enlarged as `Glyph::likelihoods` enlarges it; or two that touch."""
        font = self.random.choice(self.printed)
        glyph = font[label - 1] if label != OTHER else self.random.choice(font)
        if label == OTHER:
            second = self.random.choice(font)
            glyph = np.hstack([glyph, resized(second, second.shape[1], len(glyph))])
        scale = self.between(6, 10 if self.chance(0.5) else 24) / len(glyph)
        glyph = np.pad(glyph, [(self.random.randrange(8, 16), 12) for _ in range(2)])
        height, width = len(glyph) * scale, glyph.shape[1] * scale * self.between(0.85, 1.15)
        glyph = resized(glyph, width, height) ** self.between(0.6, 1.4)
        glyph = cropped(resized(glyph, glyph.shape[1] * 3, len(glyph) * 3), self.between(0.25, 0.5))
        if self.chance(0.12):
            # What is left of a plate that picks the mark out.
            glyph = np.maximum(glyph, self.between(0, 0.35) * glyph.max())
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        self.stamp(ink, glyph, self.between(0.48, 0.52), 0.5, self.between(0.58, 0.66))
        return normalised(resized(ink, SIDE, SIDE), 0.01)

    def cell(self) -> tuple[Pixels, int]:
        label = self.random.choice([*range(CLASSES), EMPTY, OTHER])
        if label not in (EMPTY, MARKS) and self.chance(0.2):
            return self.cut_out(label), label
        return self.photographed(label) if self.chance(0.75) else self.on_screen(label), label
