"""A book's labels in a spreadsheet and in the editor. Sections and columns stand in the order of their labels."""

from tachiai.editor.place import Place
from tachiai.editor.schema import Schema
from tachiai.files.spreadsheets.labels import FORMAT_LABEL, REMARK_LABELS
from tachiai.games.gamebook.content.books.model import FORMAT, Book
from tachiai.text import Message
from tachiai.text.spelling import whole_number

PAGE, NAME = Message("column::page"), Message("column::name")
LABELS = {
    "format": FORMAT_LABEL,
    "page": PAGE,
    "name": NAME,
    "about": Message("column::about"),
    "body": Message("column::body"),
    "height": Message("column::height"),
    "attacks": Message("column::attacks"),
    "attributes": Message("column::attributes"),
    "category": Message("column::category"),
    "colour": Message("column::colour"),
    "modifier": Message("column::modifier"),
    "tags": Message("column::tags"),
    "needs": Message("column::needs"),
    "x": Message("column::x"),
    "costs": Message("column::costs"),
    "title": Message("column::title"),
    "range": Message("column::range"),
    "score": Message("column::score"),
    "only": Message("column::only"),
    "no": Message("column::no"),
    "lasts": Message("column::lasts"),
    "lose": Message("column::lose"),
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
    "gear": Message("column::gear"),
    "without": Message("column::second modifier"),
    "without.modifier": Message("column::second modifier"),
    "without.gear": Message("column::second without"),
    "without.needs": Message("column::second needs"),
    "without.double": Message("column::second double"),
    "critical.modifier": Message("column::critical modifier"),
    "critical.on": Message("column::critical on"),
    "always": Message("column::redirect always"),
    "double": Message("column::double"),
    "recoil": Message("column::recoil"),
    "gain": Message("column::gain"),
    "if": Message("column::if on"),
    "if.on": Message("column::if on"),
    "if.against": Message("column::if against"),
    "if.has": Message("column::if has"),
    "if.lacks": Message("column::if lacks"),
    "if.opponent_has": Message("column::if opponent has"),
    "if.opponent_lacks": Message("column::if opponent lacks"),
    "otherwise": Message("column::otherwise"),
    "effect": Message("column::effect name"),
    "effect.name": Message("column::effect name"),
    "effect.if_hit": Message("column::effect if hit"),
    "effect.modifier": Message("column::effect modifier"),
    "effect.double": Message("column::effect double"),
    "effect.on": Message("column::effect on"),
    "effect.score": Message("column::effect score"),
    "effect.pages": Message("column::effect pages"),
    "effect.only": Message("column::effect only"),
    "effect.no": Message("column::effect no"),
    "effect.damage": Message("column::effect damage"),
    "effect.lose": Message("column::effect lose"),
    "effect.lasts": Message("column::effect lasts"),
    "effect.for_good": Message("column::effect for good"),
    "effect.times": Message("column::effect times"),
    "inflict": Message("column::inflict name"),
    "inflict.name": Message("column::inflict name"),
    "inflict.if_hit": Message("column::inflict if hit"),
    "inflict.modifier": Message("column::inflict modifier"),
    "inflict.double": Message("column::inflict double"),
    "inflict.on": Message("column::inflict on"),
    "inflict.score": Message("column::inflict score"),
    "inflict.pages": Message("column::inflict pages"),
    "inflict.only": Message("column::inflict only"),
    "inflict.no": Message("column::inflict no"),
    "inflict.damage": Message("column::inflict damage"),
    "inflict.lose": Message("column::inflict lose"),
    "inflict.lasts": Message("column::inflict lasts"),
    "inflict.for_good": Message("column::inflict for good"),
    "inflict.times": Message("column::inflict times"),
    "guard": Message("column::guard"),
    "frees": Message("column::frees"),
    "Boost.on": Message("column::for moves"),
    "moves": Message("section::moves"),
    "pages": Message("section::pages"),
    "pages.key": PAGE,
    "matrix": Message("section::matrix"),
    "matrix.key": Message("column::opponent's move"),
    "boosts": Message("section::boosts"),
    "boosts.key": Message("column::word"),
    "words": Message("section::words"),
    "words.key": Message("column::word"),
    "words.value": NAME,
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
}
RANGES = {"close": Message("column::close"), "extended": Message("column::extended")}


class BookSchema(Schema):
    format = FORMAT
    top_label = Message("section::book")
    labels, other_spellings, keywords = LABELS, OTHER_SPELLINGS, RANGES
    is_flat = True

    def matrix_columns(self, matrix: Place) -> list[str]:
        """Each move has its column, even if no cell is filled in yet."""
        numbers = (whole_number(move.get("page")) for move in matrix.top.child("moves").value or ())
        return [str(number) for number in numbers if number is not None]


BOOK_SCHEMA = BookSchema(Book)
