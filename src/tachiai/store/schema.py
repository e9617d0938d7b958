"""The tables as they are today. A change here needs a migration, and a test checks that the two agree."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, LargeBinary, MetaData, Table

from tachiai.store.columns import Integer, Text

metadata = MetaData()


def _match_id(primary_key: bool = True) -> Column[str]:
    return Column(
        "match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False
    )


site = Table(
    "site",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("pulse_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("series", Text, nullable=False, index=True),
    Column("creator", Text, index=True),
    Column("secret", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("chat_revision", Integer, nullable=False),
    Column("seat_revision", Integer, nullable=False),
    Column("entry_count", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Column("table_state", Text, nullable=False),
    Column("sealed", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("phase", Text, nullable=False),
    Column("referred", Boolean, nullable=False),
    Column("due_at", Double, index=True),
    Column("created_at", Double, nullable=False),
    Column("moved_at", Double, nullable=False),
    Column("seat_names", Text),
    Column("progress", Text),
)
entries = Table(
    "entries",
    metadata,
    _match_id(),
    Column("number", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)
seats = Table(
    "seats",
    metadata,
    _match_id(),
    Column("seat", Text, primary_key=True),
    Column("invite_hash", Text),
    Column("invite_nonce", Text),
    Column("claim_hash", Text),
    Column("player", Text, index=True),
    Column("awaited", Boolean),
    Column("draft", Text),
)
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _match_id(primary_key=False),
    Column("actor", Text),
    Index("ix_tokens_match_id", "match_id"),
)
receipts = Table(
    "receipts",
    metadata,
    _match_id(),
    Column("actor", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("status", Integer, nullable=False),
    Column("body", Text, nullable=False),
)
chat = Table(
    "chat",
    metadata,
    _match_id(),
    Column("id", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_chat_order", "match_id", "number"),
)
ledger = Table(
    "ledger",
    metadata,
    Column("id", Integer, primary_key=True),
    _match_id(primary_key=False),
    Column("seat", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("amount", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Index("ix_ledger_match_id", "match_id"),
)
aliases = Table(
    "aliases",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
)
contacts = Table(
    "contacts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("address", Text, nullable=False),
    Column("mention", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("code_hash", Text),
    Column("set_at", Double, nullable=False),
)
outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
)
silences = Table(
    "silences",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("address", Text, primary_key=True),
    Column("until", Double, nullable=False),
)
greetings = Table(
    "greetings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("address_hash", Text, nullable=False),
    Column("at", Double, nullable=False),
)
administrators = Table(
    "administrators",
    metadata,
    Column("hash", Text, primary_key=True),
)
administrator_players = Table(
    "administrator_players",
    metadata,
    Column("administrator", Text, ForeignKey("administrators.hash", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True),
)
media = Table(
    "media",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("kind", Text, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("name", Text),
    Column("width", Integer),
    Column("height", Integer),
    Column("added_at", Double, nullable=False),
    Column("content", LargeBinary, nullable=False),
)
match_media = Table(
    "match_media",
    metadata,
    _match_id(),
    Column("file", Text, ForeignKey("media.id", ondelete="CASCADE"), primary_key=True, index=True),
)
shelf_items = Table(
    "shelf_items",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("share_secret", Text, index=True),
    Column("changed_at", Double, nullable=False),
)
shelf_files = Table(
    "shelf_files",
    metadata,
    Column("item", Text, ForeignKey("shelf_items.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("filename", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("content", LargeBinary, nullable=False),
)
fighters = Table(
    "fighters",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("journal", Text, nullable=False),
    Column("added_at", Double, nullable=False),
)
campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
)
evenings = Table(
    "evenings",
    metadata,
    _match_id(),
    Column("campaign", Text, ForeignKey("campaigns.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("scenario", Text, nullable=False),
    Index("ix_evenings_order", "campaign", "number", unique=True),
)
members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("campaign", Text, ForeignKey("campaigns.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("player", Text, index=True),
    Column("name", Text, nullable=False),
    Column("has_left", Boolean, nullable=False),
    Column("link_hash", Text),
    Column("link_nonce", Text),
)
member_seats = Table(
    "member_seats",
    metadata,
    _match_id(),
    Column("seat", Text, primary_key=True),
    Column("member", Text, ForeignKey("members.id", ondelete="CASCADE"), nullable=False, index=True),
)
enlistments = Table(
    "enlistments",
    metadata,
    _match_id(),
    Column("seat", Text, primary_key=True),
    Column("fighter", Text, ForeignKey("fighters.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("open", Boolean, nullable=False),
)
