"""Fonts. None is shipped, so a name is written in the first of its forms that this computer can draw."""

import os
from contextlib import suppress
from functools import cache

from PIL import ImageFont

FONT_VARIABLE = "TACHIAI_FONT"
# Pillow looks for these in the system's font folders.
JAPANESE_FONTS = (
    "NotoSansCJK-Regular.ttc", "NotoSansCJKjp-Regular.otf", "NotoSansCJK-VF.ttc", "NotoSansJP-Regular.ttf",
    "ipaexg.ttf", "ipag.ttf", "fonts-japanese-gothic.ttf", "TakaoGothic.ttf", "VL-Gothic-Regular.ttf",
    "YuGothM.ttc", "meiryo.ttc", "msgothic.ttc", "ヒラギノ角ゴシック W3.ttc",
    "Hiragino Sans GB.ttc", "Arial Unicode.ttf",
)  # fmt: skip
NO_SUCH_CHARACTER = "\U0010ffff"
Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


@cache
def _first_found(names: tuple[str, ...]) -> str | None:
    for name in filter(None, names):
        with suppress(OSError):
            return str(ImageFont.truetype(name).path)
    return None


def japanese_font() -> str | None:
    return _first_found((os.environ.get(FONT_VARIABLE, ""), *JAPANESE_FONTS))


class Fonts:
    """A font in each size, for one picture only, since a font is not safe to share between threads."""

    def __init__(self) -> None:
        self.path = japanese_font()
        self.font = cache(self._load)

    def _load(self, size: int) -> Font:
        return ImageFont.truetype(self.path, size) if self.path else ImageFont.load_default(size)

    def can_draw(self, text: str) -> bool:
        font = self.font(16)
        missing = bytes(font.getmask(NO_SUCH_CHARACTER))
        signs = set(text) - {" "}
        return text.isprintable() and all(bytes(font.getmask(char)) != missing for char in signs)
