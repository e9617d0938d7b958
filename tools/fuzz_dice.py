"""Coverage-guided fuzzing of dice commands and palettes. It needs atheris, which runs on Linux and macOS.

python -m tools.fuzz_dice FOLDER -max_total_time=600

The folder holds the corpus and any input that fails. Other options go to libFuzzer.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tachiai.dice"]):
    from tests.dice.invariants import check_line, check_palette

# Regular expressions hide their branches from the fuzzer, so it is given every kind of command, and every keyword.
STARTS = [
    "(1+2)D8KH2*3/2R-D4>=7 hit",
    "s２ｄ６＋１＞＝？　攻撃",
    "1d100 <= 50",
    "3B6+2B8<>4",
    "3R6+1R8[>4]>=5",
    "3R6>=5@<2",
    "3U6+1U8[5]-2>=9",
    "9TZ6",
    "D66A",
    "C(7/2U)",
    "choice2[a,b,c] which",
    "choice(1-9)",
    "choice a b",
    "x3 rep2 2D66",
    "x100 100D10000",
    "//a={b}+1\n//b=2\n:HP-{a}D6 ouch",
    "(" * 50 + "1D6" + ")" * 50,
    "x99 " + "D9*" * 660 + "1",
]
KEYWORDS = "KH KL DH DL MAX MIN TY TZ D66 choice repeat >= <= <> != == 200 10000 /0 {HP} // ー ｛ ［ ，"
OPTIONS = ["-max_len=6000", "-timeout=5"]


def try_one(data: bytes) -> None:
    text = data.decode("utf-8", "surrogateescape")
    check_line(text, seed=len(data))
    check_palette(text, seed=len(data))


def main(folder: Path, options: list[str]) -> None:
    corpus, dictionary = folder / "corpus", folder / "keywords"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, line in enumerate(STARTS):
        (corpus / f"start-{number}").write_text(line, encoding="utf-8")
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in KEYWORDS.split())
    dictionary.write_text("".join(f'"{word}"\n' for word in escaped), encoding="ascii")
    places = [str(corpus), f"-dict={dictionary}", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], *places, *OPTIONS, *options], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
