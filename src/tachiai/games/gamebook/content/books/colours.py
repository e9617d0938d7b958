"""The usual colours of moves, and what they are called in Japanese."""

JAPANESE_NAMES = {
    "orange": ("オレンジ", "橙", "だいだい"),
    "red": ("赤", "あか", "レッド"),
    "blue": ("青", "あお", "ブルー"),
    "green": ("緑", "みどり", "グリーン"),
    "yellow": ("黄", "きいろ", "イエロー"),
    "white": ("白", "しろ", "ホワイト"),
    "black": ("黒", "くろ", "ブラック"),
    "brown": ("茶", "ちゃいろ", "ブラウン"),
}
USUAL_COLOURS = tuple(JAPANESE_NAMES)
COLOURS_BY_NAME = {
    spelling: colour for colour, names in JAPANESE_NAMES.items() for name in names for spelling in (name, f"{name}色")
}
