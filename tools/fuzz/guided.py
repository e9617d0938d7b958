"""Coverage-guided fuzzing of one parser. It needs atheris, which runs on Linux and macOS.

python -m tools.fuzz.guided TARGET FOLDER -max_total_time=600

The folder holds the corpus and any input that fails. Other options go to libFuzzer.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tachiai"]):
    from tools.fuzz.mutation import WORDS
    from tools.fuzz.targets import TARGETS, Target
    from tools.fuzz.trials import is_understood

LONGEST_KEYWORD = 60


def main(target: Target, folder: Path, options: list[str]) -> None:
    corpus, dictionary = folder / "corpus", folder / "keywords"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(target.starts()):
        (corpus / f"start-{number}").write_bytes(content)
    # Regular expressions hide their branches from the fuzzer, so it is given the keywords.
    escaped = ("".join(f"\\x{byte:02x}" for byte in word) for word in WORDS if len(word) <= LONGEST_KEYWORD)
    dictionary.write_text("".join(f'"{word}"\n' for word in escaped), encoding="ascii")
    places = [str(corpus), f"-dict={dictionary}", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], *places, "-timeout=30", *options], lambda data: is_understood(target.parse, data))
    atheris.Fuzz()


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    main(TARGETS[sys.argv[1]], Path(sys.argv[2]), sys.argv[3:])
