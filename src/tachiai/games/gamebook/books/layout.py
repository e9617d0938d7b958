"""A book as a spreadsheet."""

from tachiai.core.files.tables.columns import Column
from tachiai.core.files.tables.layout import FORMAT_COLUMN, Layout, Section
from tachiai.text import Message

NAME = Column(Message("column::name"), ("name",), "name")
NUMBER = Column(Message("column::page"), ("page",))
NOTE = Column(Message("column::note"), ("note",), "name")
PICTURE = Column(Message("column::picture"), ("picture",), "text")
RANGES = {"close": Message("column::close"), "extended": Message("column::extended")}

FACTS = (
    FORMAT_COLUMN,
    NAME,
    Column(Message("column::about"), ("about",), "name"),
    Column(Message("column::body"), ("body",)),
    Column(Message("column::height"), ("height",)),
    Column(Message("column::attacks"), ("attacks",)),
    Column(Message("column::attributes"), ("attributes",), "points"),
)
MOVES = (
    NUMBER,
    NAME,
    Column(Message("column::category"), ("category",), "text"),
    Column(Message("column::colour"), ("colour",), "text"),
    Column(Message("column::modifier"), ("modifier",)),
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
    Section(Message("section::book"), "facts", None, FACTS),
    Section(Message("section::moves"), "list", "moves", MOVES),
    Section(Message("section::pages"), "keyed", "pages", PAGES),
    Section(Message("section::matrix"), "grid", "matrix", (Column(Message("column::opponent's move"), ()),)),
    Section(Message("section::words"), "keyed", "words", WORDS),
)
