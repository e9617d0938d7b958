"""The talk around a post's orders: what is only courtesy, and what means an order and must not be passed over."""

import re

ENVELOPE = frozenset(
    "from to cc subject date sent re name player pilot plan 件名 差出人 送信者 送信日時 宛先 名前 投稿者 投稿日 "  # noqa: SIM905
    "日付 日時 題名 プレイヤー プレイヤー名 プレーヤー パイロット パイロット名 ハンドル hn pl 行動計画 計画".split()
)
POSTSCRIPT = re.compile(r"^(?:追伸|p\.? ?s\b\.?) ?:? ?")
GREETING = re.compile(
    r"よろしく|宜しく|ヨロシク|お世話|お疲れ|おつかれ|こんにち[はわ]|こんばん[はわ]|おはよう|ありがとう|失礼|すみません"
    r"|^以上|^では|^それでは|^お願い|^(?:hi|hello|thanks?|cheers|regards|best regards|good luck|sorry)\b"
)
COURTESY = re.compile(
    r"(?:です|(?:を|と|に)?(?:します|する)|で(?:お願いします|[い行]きます)|以上|(?:どうぞ)?(?:よろしく|宜しく)"
    r"|お願い(?:いた|致)?します|please\b|thanks\b|[\s,、。.!♪]|\(?\^[_o-]?\^[;)ゞv]*|m\(_ ?_\)m|\(笑\))+"
)
"""What may follow an answer on its line."""
ACTIVITIES = (
    "前進|直進|後退|移動|旋回|加速|減速|上昇|降下|射撃|格闘|攻撃|発射|照準|防御|回避|体当た?り|変形|合体|分離|ドッキング"
    "|弾倉交換|武器交換|格納|装備|リロード|投了"
)
MENTION = re.compile(f"{ACTIVITIES}|連射|シールド|盾")
ARMS = re.compile(r"ライフル|サーベル|バズーカ|武器|シールド|盾|\b(?:rifle|sab(?:re|er)|gun|weapon|shield)\b")
PAST = re.compile("前回|さっき|[しっれ]た|[でま]した")
CHANGE_OF_MIND = re.compile(r"やっぱり|訂正|変更|間違|\b(?:instead|correction|make that)\b")
DROPPING_OR_RAMMING = (
    "(?:捨て|手放し|ぶつ[けか]り?)(?:ます|る|て)|(?:投棄|放棄|破棄|体当た?り)を?(?:します|する)|[投放破]棄$"
)
FOR_THE_MEMO = re.compile(DROPPING_OR_RAMMING)
INTENT = re.compile(
    rf"(?:{ACTIVITIES})[をはも]?(?:します|しま[ー〜~]+す|行います|する(?:[。!]|$)|に変更|で(?:お願い|[い行]きます))"
    rf"|(?:撃ち|斬り|切り|殴り|蹴り|進み|構え|持ち替え)(?:ておき)?ます|撃つ(?:[。!]|$)|{DROPPING_OR_RAMMING}"
    r"|\b(?:i|we|i'll|we'll|will|please|also|then) (?:fire|shoot|drop|ram|block|evade|reload|transform|dock|resign)\b"
)
"""What the writer will do. What has happened is only talk."""
OF_THE_GAME = re.compile(rf"[0-9]|{ACTIVITIES}|[左右]|シールド|\b(?:left|right|forward|fire|aim|shield)\b")
TURN_ANNOUNCED = re.compile(
    r"第? ?(\d{1,3}) ?(?:イニング|ターン)目?の?(?:行動)?計画(?:です|になります|を(?:送|提出|投稿))"
)
SENTENCE = re.compile(r"(?:[.!?。]|ます|ません|です|でした|ました|ください|[ねよ])$")


def is_greeting(text: str) -> bool:
    return bool(GREETING.search(text)) and not OF_THE_GAME.search(text) and not INTENT.search(text)


def is_about_arms(text: str, names_a_weapon: bool) -> bool:
    return bool(names_a_weapon or ARMS.search(text)) and not PAST.search(text)


def means_an_order(text: str, is_among_orders: bool, names_a_weapon: bool) -> bool:
    """Whether a line that has no label, and that no label would make an order, still seems to give one."""
    if INTENT.search(text):
        return True
    if not is_among_orders or PAST.search(text):
        return False
    has_figures = any(char.isdigit() for char in text)
    if CHANGE_OF_MIND.search(text):
        return has_figures or names_a_weapon or bool(MENTION.search(text))
    return bool(names_a_weapon or MENTION.search(text)) and (has_figures or looks_like_an_order(text))


def looks_like_an_order(text: str) -> bool:
    is_sentence = SENTENCE.search(text) or len(text.split()) > 6
    return not is_sentence and (len(text.split()) <= 2 or any(char.isdigit() for char in text))
