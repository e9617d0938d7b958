"""The drawn portrait of a character who has no picture. One name always gives one face."""

from hashlib import sha256

SKIES = ("#f4c9a0", "#a9d3e8", "#c9b8ec", "#b6dfc0", "#f2b8c6", "#f1df9c")
HAIRS = ("#2b2540", "#5a3526", "#dfe3ee", "#27406b", "#a8452e", "#c99a45", "#3c5a52")
SKINS = ("#fde3cf", "#f6d2b5", "#dfae88")
COATS = ("#27406b", "#7d2f3c", "#2f5f50", "#3b3550", "#8a5a22")
NIGHTS = ("#a8486a", "#7a55b5", "#3f8792", "#b0603c")
GLOWS = ("#ffe27a", "#8ff5e4", "#ffb3c4")
HAIRCUTS = 5
SHADOWS = 4
COPY_NUMBER = "0123456789 "
SALT = 307383
"""With this one the starter set's characters differ from one another, and its hound has ears."""


class Likeness:
    """Numbered copies of one NPC look alike."""

    def __init__(self, name: str) -> None:
        lots = iter(sha256(f"{SALT} {name.rstrip(COPY_NUMBER)}".encode()).digest())

        def drawn(colours: tuple[str, ...]) -> str:
            return colours[next(lots) % len(colours)]

        self.sky, self.hair, self.skin, self.coat = map(drawn, (SKIES, HAIRS, SKINS, COATS))
        self.haircut = next(lots) % HAIRCUTS
        self.night, self.glow = map(drawn, (NIGHTS, GLOWS))
        self.shadow = next(lots) % SHADOWS
