"""Pictures move to a table that holds music too.

They are copied, since SQLite must read through a row's whole file to reach any column that was added after it.
"""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, LargeBinary

from tachiai.store.columns import Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "media",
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
    op.create_table(
        "match_media",
        Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True, nullable=False),
        Column("file", Text, ForeignKey("media.id", ondelete="CASCADE"), primary_key=True, index=True),
    )
    op.execute(
        "INSERT INTO media (id, player, kind, media_type, size, width, height, added_at, content) "
        "SELECT id, player, 'picture', 'image/webp', size, width, height, added_at, content FROM pictures"
    )
    op.execute("INSERT INTO match_media (match_id, file) SELECT match_id, picture FROM match_pictures")
    op.drop_table("match_pictures")
    op.drop_table("pictures")
