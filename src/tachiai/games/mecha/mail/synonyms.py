"""Everyday wording, put into the order and the words of the labels' own grammar."""

import re

NUMERALS = "一二三四五六七八九"
DOING = "(?:を?(?:する|します|行う|行います))?"
CLAUSE_END = r"(?![^\s,、。!(])"
VERBS = {
    "捨てる": "(?:投げ)?捨て(?:る|ます|(?=[,、]))|投棄|放棄|破棄|手放(?:す|します)",
    "格納": "格納|収納|しまう|しまいます",
    "弾倉交換": "弾倉を?交換|リロード",
}
IN_A_NAME = r"[^\s,、。:\]】>]"
THING = rf"(?<!{IN_A_NAME})({IN_A_NAME}{{1,80}}?)"
BOTH_WAYS = r"集中射撃[・/、]両手射撃(?:の有無 ?:?| ?:) ?"
LETTERS = {"a": "照準", "f": "射撃", "g": "格闘", "s": "確認", "w": "武器交換", "m": "弾倉交換", "c": "操縦"}
IN_LETTERS = re.compile(
    r"((?:運動(?:計画)?|actions?|action plan)[\s:=\]】>]+)((?:[afgswmc](?: ?×? ?\d)?[ ,、・/+→-]*)+)(?![a-z])"
)


def _in_words(found: re.Match[str]) -> str:
    """Actions given as letters, in words. Without an A for aim, S may be 照準 or spot, so it is left to be refused."""
    label, letters = found.groups()
    if "s" in letters and "a" not in letters:
        return found[0]
    return label + "".join(f" {LETTERS[sign]}" if sign in LETTERS else sign.strip("+-") for sign in letters)


# Japanese puts a number before its noun and an object before its verb.
REWORDINGS = (
    (re.compile(r"^#+ ?(?=machine|turn|機体|イニング|第)"), ""),
    (
        re.compile(r"^([\[【<]?)(?:第 ?(\d+) ?(?:イニング|ターン)目?|(\d+) ?(?:イニング|ターン)目?(?![^\s\]】>の]))"),
        r"\1イニング:\2\3 ",
    ),
    (re.compile(r"^([\[【<]?イニング:\d+) +の?(?:行動)?計画書?(?=[\]】>]?$)"), r"\1"),
    (re.compile(r"(?<=照準|射撃|格闘|確認|交換|操縦)(?:運動)?\([afgswmc]\)"), ""),
    *(
        (re.compile(rf"{THING}(?:[をはの]|(?<=[ァ-ヶー]))(?:{verbs}){DOING}{CLAUSE_END}"), rf"{word} \1")
        for word, verbs in VERBS.items()
    ),
    (re.compile(rf"{THING}を({IN_A_NAME}{{1,40}})[にで](?:装備{DOING}|持つ|持ちます|抜く|抜きます)"), r"装備 \1 \2"),
    (re.compile(r"(移動[前後])に?変形"), r"変形 \1"),
    (re.compile(r"((?:上中下段|構え)[ :]+[上中下])(?![^\s,、。])"), r"\1段"),
    # The source asks about both in one breath, and the answer is for both or names one.
    (re.compile(rf"{BOTH_WAYS}(?=集中|両手|$)"), ""),
    (re.compile(rf"{BOTH_WAYS}(?:どちらも|ともに|共に)?(無し?|なし)"), r"集中射撃:\1 両手射撃:\1"),
    (re.compile(rf"(?<=[^\s:])(?:で(?:射撃|格闘|攻撃)|を(?:使用|発射|攻撃|射撃)){DOING}{CLAUSE_END}"), " "),
    (re.compile(rf"(?<=[^\s:])[でを](?:撃つ|撃ちます|使う|使います){CLAUSE_END}"), " "),
)
NUMERAL = re.compile(
    f"(?<![{NUMERALS}十])[{NUMERALS}](?=回|イニング|ターン)|(?<=前進|後退|旋回|照準|射撃|格闘|確認)[{NUMERALS}]{CLAUSE_END}"
)


def reworded(text: str) -> str:
    text = NUMERAL.sub(lambda found: str(NUMERALS.index(found[0]) + 1), text)
    for pattern, replacement in REWORDINGS:
        text = pattern.sub(replacement, text)
    return IN_LETTERS.sub(_in_words, text)
