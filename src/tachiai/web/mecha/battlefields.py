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
    """Not if its goals or its hints are about its own map."""
    scenario = bundled(f"scenarios/{name}") if name in SCENARIOS else None
    return bool(
        scenario and not scenario.get("hints") and not any("hexes" in goal for goal in scenario.get("goals", ()))
    )


def setup_on(name: str, kind: str | None, seed: str) -> Data:
    """The ground has no inertia, and space no altitude."""
    if kind is None or not can_be_moved(name):
        return {"scenario": name}
    foreign = "altitude" if kind == "space" else "inertia"
    machines = bundled(f"scenarios/{name}")["machines"]
    fitted = [{key: value for key, value in machine.items() if key != foreign} for machine in machines]
    return {"scenario": name, "map": {"kind": kind, "seed": seed}, "machines": fitted}
