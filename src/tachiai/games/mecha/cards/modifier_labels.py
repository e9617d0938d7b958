"""What editors and spreadsheets call the keys of house modifiers, of tables to roll on, and of what they name."""

from tachiai.text import Message

MODIFIER_LABELS = {
    "modifiers": Message("card::house modifiers"),
    "tests": Message("card::tests"),
    "value": Message("card::value"),
    "per": Message("card::for each point of"),
    "by": Message("card::in bands of"),
    "roll": Message("card::rolled on"),
    "HouseModifier.side": Message("card::side struck"),
    "relative_speed": Message("measure::relative speed"),
    "weapon": Message("card::weapon used"),
    "weapon_kind": Message("card::kind of weapon"),
    "stance": Message("modifier::stance"),
    "own": Message("card::own"),
    "other": Message("card::other"),
    "speed": Message("card::speed"),
    "ability": Message("card::ability"),
    "min": Message("card::at least"),
    "max": Message("card::at most"),
    "roll_tables": Message("card::tables to roll on"),
    "RollTable.rows": Message("card::results"),
    "after": Message("card::rolled after"),
    "text": Message("card::text"),
    "abilities": Message("card::abilities"),
    "Ability.value": Message("ability::value"),
    "Unit.cost": Message("unit::cost"),
}
