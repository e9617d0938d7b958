"""Playing a bundled scenario on another map."""

from tachiai.core.events import Data
from tachiai.games.mecha.content.bundled import SCENARIOS, bundled
from tachiai.text import Message

BATTLEFIELDS = {
    "space": Message("battlefield::Space"),
    "forest": Message("battlefield::Forest"),
    "town": Message("battlefield::Town"),
    "city": Message("battlefield::City"),
    "sea": Message("battlefield::Sea"),
}


def can_be_moved(name: str) -> bool:
    """Not if its goals or its hints are about its own map, or if its players choose one in play."""
    if name not in SCENARIOS:
        return False
    scenario = bundled(f"scenarios/{name}")
    names_hexes = any("hexes" in goal for goal in scenario.get("goals", ()))
    return not (names_hexes or scenario.get("hints") or scenario.get("guided"))


def setup_on(name: str, kind: str | None, seed: str) -> Data:
    """The ground has no inertia, and space no altitude."""
    if kind is None or not can_be_moved(name):
        return {"scenario": name}
    foreign = "altitude" if kind == "space" else "inertia"
    machines = bundled(f"scenarios/{name}")["machines"]
    fitted = [{key: value for key, value in machine.items() if key != foreign} for machine in machines]
    return {"scenario": name, "map": {"kind": kind, "seed": seed}, "machines": fitted}
