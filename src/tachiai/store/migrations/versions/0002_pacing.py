"""Pace notices by address."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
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
