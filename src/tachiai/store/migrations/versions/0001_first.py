"""The first version."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, LargeBinary

from tachiai.store.columns import Integer, Text

revision = "0001"
down_revision = None

ANNOUNCE_CHANGES = """
    CREATE OR REPLACE FUNCTION announce_match() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN PERFORM pg_notify('tachiai_matches', OLD.id); RETURN NULL; END $$;
    CREATE TRIGGER announce AFTER DELETE OR UPDATE OF revision, chat_revision ON matches
    FOR EACH ROW EXECUTE FUNCTION announce_match()
"""


def _match_id(primary_key: bool = True) -> Column[str]:
    return Column(
        "match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False
    )


def upgrade() -> None:
    op.create_table(
        "site",
        Column("id", Integer, primary_key=True),
        Column("pulse_at", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
    op.create_table(
        "matches",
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
    )
    op.create_table(
        "entries",
        _match_id(),
        Column("number", Integer, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "seats",
        _match_id(),
        Column("seat", Text, primary_key=True),
        Column("invite_hash", Text),
        Column("invite_nonce", Text),
        Column("claim_hash", Text),
        Column("player", Text, index=True),
        Column("awaited", Boolean),
        Column("draft", Text),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        _match_id(primary_key=False),
        Column("actor", Text),
        Index("ix_tokens_match_id", "match_id"),
    )
    op.create_table(
        "receipts",
        _match_id(),
        Column("actor", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("status", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "chat",
        _match_id(),
        Column("id", Text, primary_key=True),
        Column("number", Integer, nullable=False),
        Column("body", Text, nullable=False),
        Index("ix_chat_order", "match_id", "number"),
    )
    op.create_table(
        "ledger",
        Column("id", Integer, primary_key=True),
        _match_id(primary_key=False),
        Column("seat", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("amount", Integer, nullable=False),
        Column("at", Double, nullable=False),
        Index("ix_ledger_match_id", "match_id"),
    )
    op.create_table(
        "aliases",
        Column("code_hash", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
    )
    op.create_table(
        "contacts",
        Column("player", Text, primary_key=True),
        Column("channel", Text, primary_key=True),
        Column("address", Text, nullable=False),
        Column("mention", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("code_hash", Text),
        Column("set_at", Double, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("id", Integer, primary_key=True),
        Column("player", Text, nullable=False),
        Column("channel", Text, nullable=False),
        Column("body", Text, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("due_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "silences",
        Column("channel", Text, primary_key=True),
        Column("address", Text, primary_key=True),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "greetings",
        Column("id", Integer, primary_key=True),
        Column("channel", Text, nullable=False),
        Column("address_hash", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "administrators",
        Column("hash", Text, primary_key=True),
    )
    op.create_table(
        "administrator_players",
        Column("administrator", Text, ForeignKey("administrators.hash", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, primary_key=True),
    )
    op.create_table(
        "pictures",
        Column("id", Text, primary_key=True),
        Column("player", Text, index=True),
        Column("width", Integer, nullable=False),
        Column("height", Integer, nullable=False),
        Column("size", Integer, nullable=False),
        Column("added_at", Double, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "match_pictures",
        _match_id(),
        Column("picture", Text, ForeignKey("pictures.id", ondelete="CASCADE"), primary_key=True, index=True),
    )
    op.create_table(
        "shelf_items",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("kind", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("share_secret", Text, index=True),
        Column("changed_at", Double, nullable=False),
    )
    op.create_table(
        "shelf_files",
        Column("item", Text, ForeignKey("shelf_items.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("filename", Text, nullable=False),
        Column("size", Integer, nullable=False),
        Column("saved_at", Double, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "fighters",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("journal", Text, nullable=False),
        Column("added_at", Double, nullable=False),
    )
    op.create_table(
        "enlistments",
        _match_id(),
        Column("seat", Text, primary_key=True),
        Column("fighter", Text, ForeignKey("fighters.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("open", Boolean, nullable=False),
    )
    if op.get_context().dialect.name == "postgresql":
        op.execute(ANNOUNCE_CHANGES)
