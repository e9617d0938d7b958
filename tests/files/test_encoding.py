import subprocess
import sys

import pytest

from tachiai.core.errors import ContentError
from tachiai.files import MAX_BYTES, decode_text

TEXTS = [
    'name = "朝霧 ユイ"\nbody = １２\n',
    'name = "槍兵"\n',
    'name = "やり"\n',
    'about = "表示　能力　ソ　　"\n',
    "body = 12\n",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "euc_jp", "iso2022_jp"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_ending_gives_the_same_text(encoding, ending):
    for text in TEXTS:
        assert decode_text(text.replace("\n", ending).encode(encoding)) == text


@pytest.mark.parametrize("name", ["髙橋① ｽﾏｯｼｭ", "スケルトンウォリアー", "がいこつせんし", "竜", "１～３"])
def test_a_name_survives_shift_jis(name):
    assert decode_text(f'name = "{name}"\n'.encode("cp932")) == f'name = "{name}"\n'


@pytest.mark.parametrize("name", ["剣士", "騎士", "魔法使い", "体力値"])
def test_a_short_name_in_euc_jp_is_not_read_as_half_width_kana(name):
    assert decode_text(f'name = "{name}"\n'.encode("euc_jp")) == f'name = "{name}"\n'


@pytest.mark.parametrize("name", ["Pépin", "Knight’s sword", "Björn", "6×2"])
def test_a_western_encoding_is_refused_rather_than_read_as_kanji(name):
    with pytest.raises(ContentError, match="Save it as UTF-8"):
        decode_text(f'name = "{name}"\n'.encode("cp1252"))


def test_mail_with_half_width_kana_is_read():
    assert decode_text("射撃：ﾗｲﾌﾙ\n".encode("iso2022_jp_ext")) == "射撃：ﾗｲﾌﾙ\n"


@pytest.mark.parametrize(("encoding", "lines"), [("utf-8", 60_000), ("iso2022_jp", 60_000), ("cp932", 21_000)])
def test_japanese_is_found_after_a_long_head_of_ascii(encoding, lines):
    text = "body = 12\n" * lines + 'name = "槍兵の本"\n'
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "content",
    [
        b'name = "a\0b"\n',
        b'name = "a\0bc"\n',
        b"PK\3\4\0\0\0\0\xff\xfe",
        b"\0" * 8,
        'name = "槍兵の本"\nabout = "'.encode() + b'\xe6\xa7"\n',
        "名前：槍".encode()[:-1],
    ],
)
def test_binary_and_damaged_files_are_refused(content):
    with pytest.raises(ContentError, match=r"not a text file.*Save it as UTF-8"):
        decode_text(content)


def test_the_size_limit_is_exact():
    assert len(decode_text(b"a" * MAX_BYTES)) == 1_000_000
    with pytest.raises(ContentError, match="too large"):
        decode_text(b"a" * (MAX_BYTES + 1))


def test_the_detector_is_loaded_only_to_read_a_file():
    code = "import sys, tachiai.files; sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
