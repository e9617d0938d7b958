"""Units of our own that carry a printed card's number, and the things that its errata name."""

from tests.games.mecha.rules.sortie import Sortie, machine, unit_like

SIDES = ("front", "right", "left", "rear")


def stand_in(card, like="kestrel", guns=(), blades=(), **changes):
    """Each gun is on the body, with destruction 1. Each blade is on the right arm, with a sabre's reach."""
    unit = unit_like(like, card=card, **changes)
    gun = {"hit": [8] * 6, "power": [7], "destruction": 1, "shots": 1, "ammunition": 4, "spots": ["body.body"]}
    blade = {"hit": 8, "power": 5, "destruction": 1, "reach": "sabre", "limbs": ["right_arm"]}
    unit["weapons"] = [*unit["weapons"], *(gun | {"id": name} for name in guns)]
    unit["melee"] = [*unit["melee"], *(blade | {"id": name} for name in blades)]
    return unit


def part_of(unit, name):
    return next(part for part in unit["parts"] if part["id"] == name)


def with_spots(unit, part, *spots):
    """They take the rolls 11, 12, … from every side, and the part's own spot takes the rest."""
    own = next(spot for spot in part_of(unit, part)["spots"] if spot["id"] == part)
    others = [spot for spot in part_of(unit, part)["spots"] if spot is not own]
    bounds = [*range(11, 11 + len(spots)), *[0] * len(others), 66]
    part_of(unit, part).update(spots=[*spots, *others, own], bounds=dict.fromkeys(SIDES, bounds))
    return unit


def attacking(unit, distance=3, facing=1, more_units=None, **options):
    """The stand-in is a, in 1020, and a kestrel is straight above it."""
    machines = machine("a", "1020", facing, "card"), machine("b", f"10{20 - distance}", 4)
    return Sortie(*machines, units={"card": unit, **(more_units or {})}, **options)


def attacked(unit, facing=4, without=(), **options):
    """The stand-in is b, three hexes above a kestrel."""
    machines = machine("a", "1020"), machine("b", "1017", facing, "card", without=list(without))
    return Sortie(*machines, units={"card": unit}, **options)
