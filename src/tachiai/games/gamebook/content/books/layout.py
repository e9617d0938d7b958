"""A book as a spreadsheet."""

from msgspec.structs import replace

from tachiai.files.spreadsheets.columns import Column
from tachiai.files.spreadsheets.layout import FORMAT_COLUMN, Layout, Section
from tachiai.text import Message

NAME = Column(Message("column::name"), ("name",), "name", also=("名称", "キャラクター名", "行動名"))
NUMBER = Column(Message("column::page"), ("page",), also=("ページ数", "ページ番号", "頁", "番号", "number"))
NOTE = Column(Message("column::note"), ("note",), "name", also=("comment", "コメント"), takes_remarks=True)
PICTURE = Column(Message("column::picture"), ("picture",), "text")
RANGES = {"close": Message("column::close"), "extended": Message("column::extended")}

FACTS = (
    FORMAT_COLUMN,
    NAME,
    Column(Message("column::about"), ("about",), "name", also=("comment", "コメント"), takes_remarks=True),
    Column(Message("column::body"), ("body",), also=("体力", "最大体力", "最大体力値", "初期体力値", "body points")),
    Column(Message("column::height"), ("height",)),
    Column(Message("column::attacks"), ("attacks",), also=("攻撃回数",)),
    Column(Message("column::attributes"), ("attributes",), "points"),
)
MOVES = (
    NUMBER,
    replace(NAME, also=(*NAME.also, "行動")),
    Column(Message("column::category"), ("category",), "text", also=("種類",)),
    Column(Message("column::colour"), ("colour",), "text", also=("色グループ", "color")),
    Column(Message("column::modifier"), ("modifier",), also=("ダメージ修正値", "ダメージ修正", "修正", "mod")),
    Column(Message("column::tags"), ("tags",), "list"),
    Column(Message("column::needs"), ("needs",), "list"),
    Column(Message("column::x"), ("x",)),
    Column(Message("column::costs"), ("costs",), "points"),
    NOTE,
)
PAGES = (
    NUMBER,
    Column(Message("column::title"), ("title",), "name"),
    Column(Message("column::range"), ("range",), "text", RANGES),
    Column(Message("column::score"), ("score",)),
    Column(Message("column::only"), ("only",), "list"),
    Column(Message("column::no"), ("no",), "list"),
    Column(Message("column::lasts"), ("lasts",)),
    Column(Message("column::lose"), ("lose",), "list"),
    Column(Message("column::regain"), ("regain",), "list"),
    Column(Message("column::heal"), ("heal",)),
    Column(Message("column::bonus"), ("bonus", "amount")),
    Column(Message("column::bonus on"), ("bonus", "on"), "list"),
    Column(Message("column::redirect to"), ("redirect", "to")),
    Column(Message("column::redirect from"), ("redirect", "from"), "list"),
    Column(Message("column::critical at"), ("critical", "at")),
    Column(Message("column::critical no"), ("critical", "no"), "list"),
    Column(Message("column::critical lose"), ("critical", "lose"), "list"),
    NOTE,
    PICTURE,
)
WORDS = (Column(Message("column::word"), ("word",), "text"), Column(NAME.title, (), "name"))

LAYOUT: Layout = (
    Section(Message("section::book"), "facts", None, FACTS, also=("ゲームブック", "キャラクター")),
    Section(Message("section::moves"), "list", "moves", MOVES, also=("キャラクターシート",)),
    Section(Message("section::pages"), "keyed", "pages", PAGES),
    Section(Message("section::matrix"), "grid", "matrix", (Column(Message("column::opponent's move"), ()),)),
    Section(Message("section::words"), "keyed", "words", WORDS),
)
