"""A database that cannot be used at all. One that fails for a while raises SQLAlchemy's OperationalError."""

from tachiai.core.errors import TachiaiError


class StoreError(TachiaiError):
    code = "bad_database"
