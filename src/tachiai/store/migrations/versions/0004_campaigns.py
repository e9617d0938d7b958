"""Campaigns, with their evenings, their members, and the seat that each member has in each evening."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey

from tachiai.store.columns import Integer, Text

revision = "0004"
down_revision = "0003"


def _belongs_to(name: str, table: str, primary_key: bool = False) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "campaigns",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "evenings",
        _belongs_to("match_id", "matches", primary_key=True),
        _belongs_to("campaign", "campaigns"),
        Column("number", Integer, nullable=False),
        Column("scenario", Text, nullable=False),
    )
    op.create_table(
        "members",
        Column("id", Text, primary_key=True),
        _belongs_to("campaign", "campaigns"),
        Column("player", Text),
        Column("name", Text, nullable=False),
        Column("has_left", Boolean, nullable=False),
        Column("link_hash", Text),
        Column("link_nonce", Text),
    )
    op.create_table(
        "member_seats",
        _belongs_to("match_id", "matches", primary_key=True),
        Column("seat", Text, primary_key=True),
        _belongs_to("member", "members"),
    )
    op.create_index("ix_campaigns_player", "campaigns", ["player"])
    op.create_index("ix_evenings_order", "evenings", ["campaign", "number"], unique=True)
    op.create_index("ix_members_campaign", "members", ["campaign"])
    op.create_index("ix_members_player", "members", ["player"])
    op.create_index("ix_member_seats_member", "member_seats", ["member"])
