"""Column types that hold, and sort, the same values on either database."""

import re

import sqlalchemy
from sqlalchemy import Dialect, TypeDecorator

ESCAPES = {"\x00": "\x01\x01", "\x01": "\x01\x02"}
_ESCAPING = str.maketrans(ESCAPES)
_UNESCAPED = {escape: character for character, escape in ESCAPES.items()}

Integer = sqlalchemy.BigInteger().with_variant(sqlalchemy.Integer(), "sqlite")


def escaped(text: str) -> str:
    return text.translate(_ESCAPING) if "\x00" in text or "\x01" in text else text


class Text(TypeDecorator[str]):
    """Text with NUL escaped. PostgreSQL refuses it, and anyone can put it in a key, a name or an address."""

    impl = sqlalchemy.Text
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> sqlalchemy.Text:
        return sqlalchemy.Text(collation="C" if dialect.name == "postgresql" else None)

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and escaped(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        if value is None or "\x01" not in value:
            return value
        return re.sub("\x01[\x01\x02]", lambda escape: _UNESCAPED[escape[0]], value)
