"""The standard numbering, which lets any two books meet, and a plain name for each number."""

from tachiai.text import Message, Name, as_name

OPENING_PAGE = 57

MOVE_NAMES = {
    24: Message("Smash"),
    36: Message("Bash"),
    28: Message("Strong swing"),
    10: Message("High swing"),
    2: Message("Low swing"),
    32: Message("High thrust"),
    14: Message("Low thrust"),
    42: Message("High fake"),
    12: Message("Low fake"),
    22: Message("Fake swing"),
    38: Message("Fake thrust"),
    44: Message("Protected down swing"),
    48: Message("Protected side swing"),
    6: Message("Protected thrust"),
    34: Message("Kick"),
    40: Message("Wild swing"),
    30: Message("Dislodge"),
    46: Message("Retrieve"),
    26: Message("High block"),
    4: Message("Low block"),
    18: Message("Jump up"),
    8: Message("Dodge"),
    20: Message("Duck"),
    16: Message("Jump away"),
    50: Message("Charge"),
    64: Message("High swing at range"),
    58: Message("Low swing at range"),
    54: Message("High thrust at range"),
    60: Message("Low thrust at range"),
    56: Message("Block and close"),
    52: Message("Dodge at range"),
    62: Message("Jump back"),
}

PAGE_TITLES = {
    1: Message("Jumping away"),
    3: Message("Swinging high"),
    5: Message("Swinging low"),
    7: Message("Dazed"),
    9: Message("Thrusting high"),
    11: Message("Thrusting low"),
    13: Message("Leg wound"),
    15: Message("Swinging down"),
    17: Message("Blocking"),
    19: Message("Off balance"),
    21: Message("Turned around"),
    23: Message("Behind you"),
    25: Message("Kicking"),
    27: Message("Weapon dislodged"),
    29: Message("Ducking"),
    31: Message("Arm wound"),
    33: Message("Dodging"),
    35: Message("Body wound at range"),
    37: Message("Jumping up"),
    39: Message("Charging"),
    41: Message("Knocked down"),
    43: Message("Retrieving"),
    45: Message("Parrying high"),
    47: Message("Leg wound at range"),
    49: Message("Parrying low"),
    51: Message("Overreaching at range"),
    53: Message("Body wound"),
    55: Message("Shield smashed"),
    57: Message("Stance at range"),
    59: Message("Off balance at range"),
    61: Message("Dodging at range"),
    63: Message("Blocking at range"),
}


def standard_name(move: int) -> Name:
    return as_name(MOVE_NAMES.get(move, Message("Move {number}", number=move)))


def standard_title(page: int) -> Name:
    return as_name(PAGE_TITLES.get(page, Message("page::Untitled")))
