import pytest

from tachiai.core.errors import ContentError
from tachiai.core.files import MAX_BYTES, decode_text

TEXTS = [
    'name = "朝霧 ユイ"\nbody = １２\n',
    'name = "槍兵"\n',
    'name = "やり"\n',
    "表示　能力　ソ　　\n",
    "body = 12\n",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "euc_jp"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_ending_gives_the_same_text(encoding, ending):
    for text in TEXTS:
        assert decode_text(text.replace("\n", ending).encode(encoding)) == text


def test_windows_only_characters_and_half_width_kana_survive():
    text = 'name = "髙橋① ｽﾏｯｼｭ"\n'
    assert decode_text(text.encode("cp932")) == text


def test_damaged_utf8_names_its_line_and_is_not_read_as_shift_jis():
    with pytest.raises(ContentError, match="line 2: A character on this line is damaged"):
        decode_text('name = "槍兵の本"\nabout = "'.encode() + b'\xe6\xa7"\n')


def test_a_western_encoding_is_refused_rather_than_read_as_kanji():
    with pytest.raises(ContentError, match="Save it as UTF-8"):
        decode_text('name = "Pépin"\n'.encode("cp1252"))


@pytest.mark.parametrize("content", [b'name = "a\0b"\n', b'name = "a\0bc"\n', b"PK\3\4\0\0\0\0\xff\xfe", b"\0" * 8])
def test_binary_files_are_refused(content):
    with pytest.raises(ContentError, match="not a text file"):
        decode_text(content)


def test_the_size_limit_is_exact():
    assert len(decode_text(b"a" * MAX_BYTES)) == 1_000_000
    with pytest.raises(ContentError, match="too large"):
        decode_text(b"a" * (MAX_BYTES + 1))
