"""A book's labels in a spreadsheet and in the editor. Sections and columns stand in the order of their labels."""

from tachiai.editor.folds import Fold
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema
from tachiai.files.spreadsheets.labels import FORMAT_LABEL, REMARK_LABELS
from tachiai.games.gamebook.content.books.model import FORMAT, Book
from tachiai.text import Message
from tachiai.text.spelling import fold, whole_number

PAGE, NAME, MODIFIER = Message("column::page"), Message("column::name"), Message("column::modifier")
NEEDS, COSTS, DOUBLE = Message("column::needs"), Message("column::costs"), Message("column::double")
ONLY, NO = Message("column::only"), Message("column::no")
LOSE, LASTS = Message("column::lose"), Message("column::lasts")
FOR_MOVES, SECOND_MODIFIER = Message("column::for moves"), Message("column::second modifier")
OF_AN_EFFECT = {
    "name": NAME,
    "lasts": LASTS,
    "for_good": Message("column::for good"),
    "if_hit": Message("column::only on a hit"),
    "modifier": MODIFIER,
    "double": DOUBLE,
    "on": FOR_MOVES,
    "only": ONLY,
    "no": NO,
    "damage": Message("column::damage"),
    "lose": LOSE,
    "score": Message("column::added score"),
    "pages": Message("column::on pages"),
    "times": Message("column::piles up to"),
}
OF_A_CONDITION = {
    "on": Message("column::own move"),
    "against": Message("column::opponent's move"),
    "has": Message("column::has"),
    "lacks": Message("column::lacks"),
    "opponent_has": Message("column::opponent has"),
    "opponent_lacks": Message("column::opponent lacks"),
}
OF_A_SECOND_COLUMN = {"modifier": MODIFIER, "gear": Message("column::without"), "needs": NEEDS, "double": DOUBLE}
GROUPS = {
    "without": (SECOND_MODIFIER, OF_A_SECOND_COLUMN),
    "effect": (Message("column::effect"), OF_AN_EFFECT),
    "inflict": (Message("column::inflict"), OF_AN_EFFECT),
    "if": (Message("column::if"), OF_A_CONDITION),
}
"""A group's label and those of its values. A column has both, as in `effect: modifier`."""


def _of_the_group(key: str) -> dict[str, Message]:
    group, values = GROUPS[key]
    both = {name: Message("column::{group}: {value}", group=group, value=value) for name, value in values.items()}
    return {key: group} | {f"{key}.{name}": label for name, label in both.items()}


LABELS = {
    "format": FORMAT_LABEL,
    "page": PAGE,
    "name": NAME,
    "about": Message("column::about"),
    "body": Message("column::body"),
    "height": Message("column::height"),
    "attacks": Message("column::attacks"),
    "attributes": Message("column::attributes"),
    "gear": Message("column::gear"),
    "category": Message("column::category"),
    "colour": Message("column::colour"),
    "modifier": MODIFIER,
    "tags": Message("column::tags"),
    "needs": NEEDS,
    "x": Message("column::x"),
    "costs": COSTS,
    "title": Message("column::title"),
    "range": Message("column::range"),
    "score": Message("column::score"),
    "only": ONLY,
    "no": NO,
    "lasts": LASTS,
    "lose": LOSE,
    "regain": Message("column::regain"),
    "heal": Message("column::heal"),
    **dict.fromkeys(("bonus", "amount"), Message("column::bonus")),
    "on": Message("column::bonus on"),
    **dict.fromkeys(("redirect", "to"), Message("column::redirect to")),
    "from": Message("column::redirect from"),
    **dict.fromkeys(("critical", "at"), Message("column::critical at")),
    "Critical.no": Message("column::critical no"),
    "Critical.lose": Message("column::critical lose"),
    "note": Message("column::note"),
    "picture": Message("column::picture"),
    **_of_the_group("without"),
    "without.modifier": SECOND_MODIFIER,
    **_of_the_group("effect"),
    **_of_the_group("inflict"),
    **_of_the_group("if"),
    "otherwise": Message("column::otherwise"),
    "redirect.always": Message("column::redirect always"),
    "gain": Message("column::gain"),
    "double": DOUBLE,
    "recoil": Message("column::recoil"),
    "critical.modifier": Message("column::critical modifier"),
    "critical.on": Message("column::critical on"),
    "moves": Message("section::moves"),
    "pages": Message("section::pages"),
    "pages.key": PAGE,
    "matrix": Message("section::matrix"),
    "matrix.key": Message("column::opponent's move"),
    "words": Message("section::words"),
    "words.key": Message("column::word"),
    "words.value": NAME,
    "boosts": Message("section::boosts"),
    "boosts.key": NAME,
    "Boost.costs": COSTS,
    "Boost.modifier": MODIFIER,
    "Boost.guard": Message("column::guard"),
    "Boost.frees": Message("column::frees"),
    "Boost.on": FOR_MOVES,
}
FOLDS = {
    "moves": (
        Fold("without", Message("fold::Second column"), (("without",),)),
        Fold("force", Message("fold::Doubling, recoil"), (("double",), ("recoil",))),
    ),
    "pages": (
        Fold("effect", Message("fold::Lasting effect"), (("effect",),)),
        Fold("inflict", Message("fold::Effect on the opponent"), (("inflict",),)),
        Fold("if", Message("fold::Condition"), (("if",), ("otherwise",), ("redirect", "always"))),
        Fold("gain", Message("fold::Counts, doubling, recoil"), (("gain",), ("double",), ("recoil",))),
        Fold("critical", Message("fold::Critical's modifier"), (("critical", "modifier"), ("critical", "on"))),
    ),
}
NAMES = ("名称", "キャラクター名", "行動名")
OTHER_SPELLINGS = {
    "Book": ("ゲームブック", "キャラクター"),
    "moves": ("キャラクターシート",),
    "name": NAMES,
    "Move.name": (*NAMES, "行動"),
    **dict.fromkeys(("page", "pages.key"), ("ページ数", "ページ番号", "頁", "番号", "number")),
    **dict.fromkeys(("about", "note"), REMARK_LABELS),
    "body": ("体力", "最大体力", "最大体力値", "初期体力値", "body points"),
    "attacks": ("攻撃回数",),
    "category": ("種類",),
    "colour": ("色グループ", "color"),
    "modifier": ("ダメージ修正値", "ダメージ修正", "修正", "mod"),
    "without.modifier": ("第二修正値", "second column"),
    "double": ("二倍", "doubled"),
    "boosts.key": ("ブースト", "boost", "用語", "word"),
}
RANGES = {"close": Message("column::close"), "extended": Message("column::extended")}


class BookSchema(Schema):
    format = FORMAT
    top_label = Message("section::book")
    labels, other_spellings, keywords, folds = LABELS, OTHER_SPELLINGS, RANGES, FOLDS
    is_flat = True

    def read(self, place: Place, text: str) -> object:
        """The letter x is a tick to some and a cross to others, so it is left for the checker to ask about."""
        return text if place.is_flag and fold(text) == "x" else super().read(place, text)

    def matrix_columns(self, matrix: Place) -> list[str]:
        """Each move has its column, even if no cell is filled in yet."""
        numbers = (whole_number(move.get("page")) for move in matrix.top.child("moves").value or ())
        return [str(number) for number in numbers if number is not None]


BOOK_SCHEMA = BookSchema(Book)
