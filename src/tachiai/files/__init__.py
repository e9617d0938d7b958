"""The one reader of files that users write: bytes to text, text to loose data, loose data to typed values. Internal."""

from tachiai.files.document import Document, read_document
from tachiai.files.encoding import decode_text
from tachiai.files.limits import MAX_BYTES
from tachiai.files.validation import conform

__all__ = ["MAX_BYTES", "Document", "conform", "decode_text", "read_document"]
