"""The one reader of files that users write: bytes to text, text to loose data, loose data to typed values. Internal."""

from tachiai.core.files.conforming import conform
from tachiai.core.files.decoding import decode_text
from tachiai.core.files.document import Document, read_document
from tachiai.core.files.limits import MAX_BYTES
from tachiai.core.files.spelling import closest, fold, whole_number

__all__ = ["MAX_BYTES", "Document", "closest", "conform", "decode_text", "fold", "read_document", "whole_number"]
