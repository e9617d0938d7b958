"""Teaching the game as it goes: a tip for the situation, and what each standard move is good for."""

from tachiai.games.gamebook.content.fighters.actions import ACTIONS, Stroke
from tachiai.games.gamebook.rules.view import DuelView, FighterView
from tachiai.text import Message

STROKES = {
    Stroke.DOWN: Message("blows from above"),
    Stroke.HIGH_SWING: Message("high swings"),
    Stroke.WAIST_SWING: Message("wild swings"),
    Stroke.LOW_SWING: Message("low swings"),
    Stroke.HIGH_THRUST: Message("high thrusts"),
    Stroke.LOW_THRUST: Message("low thrusts"),
    Stroke.KICK: Message("kicks"),
    Stroke.RUSH: Message("charges"),
}
SPEEDS = (
    Message("The slowest kind of blow."),
    Message("A slow blow."),
    Message("A slowish blow."),
    Message("A quick blow."),
    Message("The fastest kind of blow."),
)
GENERAL_TIPS = (
    Message("A page with a score is a hit. The damage is that score plus the number on the striker's move."),
    Message("A faster blow stops a slower one, a block stops blows at its height, and a fake goes round a block."),
    Message("A fighter falls at 0 body. The history shows the working of every ruling, with a link to its rule."),
)
LOW_BODY = 4


def hint_for(move: int) -> list[Message]:
    """From the model that made the bundled books, so it is true of them."""
    action = ACTIONS.get(move)
    if action is None:
        return []
    hints = [SPEEDS[action.speed]] if action.stroke else []
    if action.heavy:
        hints.append(Message("Hard to stop, but a miss leaves you open."))
    if action.fake:
        hints.append(Message("Goes round a block."))
    if action.covers:
        hints.append(Message("Stops {strokes}.", strokes=[STROKES[stroke] for stroke in action.covers]))
    if action.disarms:
        hints.append(Message("Disarms whoever it stops."))
    if action.evades:
        hints.append(Message("Avoids {strokes}.", strokes=[STROKES[stroke] for stroke in action.evades]))
    if action.step < 0:
        hints.append(Message("Opens the range."))
    return hints


def tip_for(duel: DuelView, own: FighterView, opponent: FighterView) -> Message:
    """The most pressing thing that a newcomer would not know."""
    sheet = own.sheet or ()
    if len(own.facings) > 1 and duel.exchanges < 2:
        return Message("Your one move meets every opponent, but it damages only those at whom you aim.")
    if duel.exchanges == 0:
        return Message(
            "Pick a move and seal it. Your opponent chooses in secret too, and both are revealed together. You start "
            "far apart, so close in or strike from a distance."
        )
    if own.lost:
        return Message("You have lost some gear, which bars the moves that need it. Pick it up at close range.")
    if own.may_escape and own.body <= LOW_BODY:
        return Message("You may escape now. You lose the duel, but not your life.")
    if any(line.bar and line.bar.reason in ("only", "no") for line in sheet):
        return Message("The page that you are on restricts your next move. Each greyed move says why it is barred.")
    if opponent.comment and opponent.comment.only:
        return Message("Your opponent's next move is restricted, as the caption says. This is your chance to hit hard.")
    if any(line.bonus and not line.bar for line in sheet):
        return Message("Your page gives some blows a bonus this time. It is included in their numbers.")
    return GENERAL_TIPS[(duel.exchanges - 1) % len(GENERAL_TIPS)]
