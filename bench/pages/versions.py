"""The two versions of tachiai that are compared. Both run on this Python and its packages."""

import io
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

CHECKOUT = Path(__file__).parents[2]
RELEASED = "afeded2"
TACHIAI = (sys.executable, "-m", "tachiai")


@dataclass(frozen=True)
class Version:
    name: str
    source: Path

    @property
    def environment(self) -> dict[str, str]:
        """In which `TACHIAI` runs this version."""
        return os.environ | {"PYTHONPATH": str(self.source), "PYTHONIOENCODING": "utf-8"}

    def repeats(self, wanted: int, of_the_release: int) -> range:
        """The release's figures are large and steady, and take long, so it gets fewer."""
        return range(of_the_release if self.name == RELEASED else wanted)


def checkout() -> Version:
    return Version("now", CHECKOUT / "src")


def released(folder: Path) -> Version:
    command = ["git", "archive", "--format=zip", RELEASED, "src", "docs/rules"]
    archive = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, check=True).stdout
    ZipFile(io.BytesIO(archive)).extractall(folder / RELEASED)
    return Version(RELEASED, folder / RELEASED / "src")
