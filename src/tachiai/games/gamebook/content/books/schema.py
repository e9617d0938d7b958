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
    "moves": Message("section::moves"),
    "pages": Message("section::pages"),
    "pages.key": PAGE,
    "matrix": Message("section::matrix"),
    "matrix.key": Message("column::opponent's move"),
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
