"""What a list of seats shows of a match. A row from before is filled in when it is first listed, or changed."""

from alembic import op
from sqlalchemy import Column

from tachiai.store.columns import Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("matches", Column("seat_names", Text))
    op.add_column("matches", Column("progress", Text))
