"""Tables of our own, set out as cards print them."""

ROCKETS = """\
| 距離 | １ | ２ | ３ | ４ | ５ | ６ | 7・8 | 9・10 | 11・12 | 13～15 | 回数 | 総数 | 射界 |
| 命中率 | ８ | 8 | 7 | 7 | 6 | 5 | 4 | 3 | - | － | ③ | 6×2 | 胴体 |
| 威力 | 6 | 6 | 6 | 5 | 5 | 5 | 4 | 4 | - | - | 破壊力 | ２ |
"""
ROCKETS_MEANT = {
    "hit": [8, 8, 7, 7, 6, 5, 4, 3, 0, 0],
    "power": [6, 6, 6, 5, 5, 5, 4, 4, 0, 0],
    "shots": "③",
    "ammunition": "6×2",
    "arc": ["body"],
    "destruction": 2,
}
LEG = """\
| 脚 | 関節 | 脚 |
| 正面 | 21 | 66 |
| 右側面 | ２３ | 66 |
| 左側面 | 24 | 66 |
| 背面 | - | 66 |
| DCP | 3 | 5 |
| 装甲 | 4 | 4 |
"""
SIDES = ("正面", "右側面", "左側面", "背面")
PARTS = "頭部\t頭部\t右腕\t右腕\t胴体\t胴体\t胴体\t左腕\t右脚\t左脚\t左脚"
HIT_TABLE = "".join(f"{side}\t{PARTS}\r\n" for side in SIDES)


def plain_part(name):
    """A part whose only spot is itself."""
    spot = name.removeprefix("右").removeprefix("左")
    return "".join([f"| {name} | {spot} |\n", *(f"| {side} | 66 |\n" for side in SIDES), "| DCP | 6 |\n"])
