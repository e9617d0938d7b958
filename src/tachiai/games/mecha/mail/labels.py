"""Every label that a post may have: its headings, a plan's, the answers to a turn's questions, and acts."""

from tachiai.games.mecha.content.unit import SHIELD
from tachiai.games.mecha.mail.grammar import Label, Term
from tachiai.games.mecha.mail.plan_labels import (
    DAZZLE,
    DIRECTION,
    EVADING,
    FACING,
    FLAG,
    MOVE_LABEL,
    PLAN_LABELS,
    POSITIVE,
    TO,
    placing,
)
from tachiai.games.mecha.mail.scanner import Word, by_spelling
from tachiai.games.mecha.mail.values import NO, YES, HexNumber, Named, Number, OneOf, RemoteName, Several

HEADING, ACT, WITH_PLANS = "heading", "act", "order"
"""The sections that are not a kind of request."""
ANSWER = OneOf({True: YES, False: NO}, nothing=False)

TURN = Label(HEADING, Word("Turn", "イニング", "ターン", "inning"), Term("turn", Number(1, 999), bare=True))
MACHINE = Label(HEADING, Word("Machine", "機体", "機体名", "unit"), Term("machine", Named("machine"), bare=True))
TARGET = Label(
    "targets",
    Word("Target", "攻撃目標", "目標", "攻撃目標宣言", "targets"),
    Term("target", Named("machine"), bare=True),
    Term("hexes", Several(HexNumber()), Word("hex", "ＨＥＸ", "hexes", "指定HEX"), bare=True),
    Term("use", POSITIVE, Word("use", "回数", "×")),
    Term("building", HexNumber(), Word("building", "建物")),
    Term("remote", RemoteName(), Word("remote", "端末")),
    declined_by=("cancel", "キャンセル", "攻撃キャンセル"),
)
STAYING = ("stay", "その場", "動かない", "動きません")
DESTINATION = (
    Term("to", HexNumber(), TO, bare=True),
    Term("facing", DIRECTION, FACING, bare=True, shows_word=True),
)
REACTION = Label("reactions", Word("Reaction move", "反応移動", "reaction"), *DESTINATION, declined_by=STAYING)
COVER = Label(
    "reactions",
    Word("Cover move", "カバー移動", "cover", "カバー"),
    *DESTINATION,
    Term("attacked", Named("machine", or_hex=True), Word("protect", "対象", "attacked", "for")),
    Term("attacker", Named("machine"), Word("from", "攻撃側", "attacker", "against")),
    declined_by=STAYING,
)
HAND_BEAM = placing("reactions", Word("Hand beam", "ハンドビーム", "hand beams"), "remotes.")
SHIFT = placing("shifts", Word("Shift", "追加移動", "shifts", "２ヘックス移動"), "")
PARRY = Label(
    "parries",
    Word("Parry", "受け", "受けの宣言", "parries"),
    Term("#.attacker", Named("machine"), Word("from", "攻撃側"), bare=True, is_required=True),
    Term("#.blow", POSITIVE, Word("blow", "攻撃"), bare=True, shows_word=True),
    Term(
        "#.method",
        Named("method", {SHIELD: Word("shield", "シールド")}),
        Word("with", "受け方法"),
        bare=True,
        is_required=True,
    ),
    Term("#.limb", Named("limb"), Word("limb", "受ける部分"), bare=True),
    Term("#.bonus", FLAG, Word("bonus", "修正")),
    declined_by=EVADING.spellings,
)
FLASH = Label(ACT, Word("Dazzle", "目くらまし", *DAZZLE.spellings), Term("dazzle.target", Named("machine"), bare=True))
RESIGN = Label(ACT, Word("Resign", "投了"), Term("resign", OneOf({True: YES}), bare=True))
ACCEPT = Label(ACT, Word("Accept resignation", "投了の承認", "投了承認"), Term("accept_resignation", ANSWER, bare=True))
ACCEPT_ANY = Label(
    WITH_PLANS, Word("Accept any resignation", "投了の事前承認"), Term("accept_resignation", ANSWER, bare=True)
)

LABELS = (
    TURN,
    MACHINE,
    *PLAN_LABELS,
    TARGET,
    REACTION,
    COVER,
    HAND_BEAM,
    SHIFT,
    PARRY,
    ACCEPT_ANY,
    FLASH,
    RESIGN,
    ACCEPT,
)
BY_SPELLING = by_spelling((label.word, label) for label in LABELS)
CHIEF = {label.section: label for label in (MOVE_LABEL, TARGET, REACTION, SHIFT, PARRY)}
"""For each kind of request, the label that answers it with "none"."""
