"""In words: a character's wounds, conditions, bonds and sheet."""

from tachiai.core.events import Event
from tachiai.games.dream.narration import calculations, words
from tachiai.games.dream.rules.events import characters as events
from tachiai.text import Message


def tell(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.DamageDealt(name, power, changes, damage):
            sum_ = calculations.working(Message("power {power}", power=power), power, changes, "damage", "damage_taken")
            return Message("{name} takes {damage} damage [{working}].", name=name, damage=damage, working=sum_)
        case events.Covered(name, other):
            return Message("{name} takes the blow for {other}.", name=name, other=other)
        case events.Healed(name, amount):
            return Message("{name} heals up to {amount} HP.", name=name, amount=amount)
        case events.StatChanged(name, stat, before, after, skill):
            whose: object = Message("{name}'s {stat}", name=name, stat=skill) if skill else name
            values = {"name": whose, "stat": words.STAT_NAMES[stat], "before": before, "after": after}
            return Message("{name}'s {stat}: {before} → {after}.", **values)
        case events.Fell(name, True):
            return Message("{name} is out of the battle.", name=name)
        case events.Fell(name):
            return Message("{name} is standing again.", name=name)
        case events.ConditionChanged(name, condition, True):
            return Message("{name} gains {condition}.", name=name, condition=calculations.describe_condition(condition))
        case events.ConditionChanged(name, condition):
            return Message("{name} is rid of {condition}.", name=name, condition=condition.name)
        case events.BondChanged(name, other, True):
            return Message("{name} forms a bond: {other}.", name=name, other=other)
        case events.BondChanged(name, other):
            return Message("{name} lets go of a bond: {other}.", name=name, other=other)
        case events.BondLinked(name, bond, other):
            return Message("{name}'s bond with {bond} is with {other}.", name=name, bond=bond, other=other)
        case events.SheetRewritten(name):
            return Message("{name}'s sheet is rewritten.", name=name)
        case events.Renamed(before, after):
            return Message("{before} is now called {after}.", before=before, after=after)
        case events.ExpressionsRevised(name):
            return Message("{name}'s list of expressions is changed.", name=name)
        case events.ExpressionShown(name):
            return Message("{name}'s expression changes.", name=name)
        case events.SheetRevised(name):
            return Message("{name}'s picture or palette is changed.", name=name)
    return None
