"""Making secrets, and hashing them for the store. All are random enough that a plain hash is safe."""

import hashlib
import hmac
import re
import secrets
import unicodedata

# No I, L, O or U, so that a code can be read aloud or copied by hand.
CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 24
MISREADINGS = str.maketrans("ILO", "110")


def new_token() -> str:
    return secrets.token_hex(20)


def derived_token(secret: str, *purpose: str) -> str:
    """A token that whoever has the secret can make again, so that it need not be kept anywhere."""
    return hmac.digest(secret.encode(), "\n".join(purpose).encode(), "sha256").hex()[:40]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def new_match_id() -> str:
    return new_code(16).lower()


def derived_match_id(secret: str, key: str) -> str:
    digest = bytes.fromhex(derived_token(secret, "match", key))
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:16]).lower()


def code_as_typed(text: str, length: int = CODE_LENGTH) -> str | None:
    """The code in its plain form, whatever its case, width, spaces and dashes. None if it is no code."""
    code = re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", text).upper()).translate(MISREADINGS)
    return code if len(code) == length and set(code) <= set(CODE_LETTERS) else None


def grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
