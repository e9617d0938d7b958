# -*- coding: utf-8 -*-
"""Makes .venv for the Makefile, or mends one that an earlier try left. With the argument `dev`, it has the tools too.

Any Python can run this, so that one that is too old can say so. Keep to what Python 2.7 understands.
"""

from __future__ import unicode_literals

import os
import subprocess
import sys

OLDEST = (3, 11)
VENV = ".venv"
PYTHON = os.path.join(VENV, "Scripts" if os.name == "nt" else "bin", "python")
UNFINISHED = os.path.join(VENV, "installing")
TOO_OLD = """\
tachiai needs Python {0}.{1} or later, and this is Python {2}.{3}. Nothing was changed.
Install a newer one from https://www.python.org/downloads/ and try again.
If you have one already, name it: make run PYTHON=python{0}.{1}

tachiai には Python {0}.{1} 以降が必要ですが、これは Python {2}.{3} です。何も変更していません。
https://www.python.org/downloads/ から新しい Python を入れて、もう一度お試しください。
すでに入っているなら、名前を指定します: make run PYTHON=python{0}.{1}
"""
NO_PIP = """\
This Python cannot install packages yet. On Debian or Ubuntu, run this and try again: sudo apt install python3-venv
この Python では、まだパッケージを入れられません。Debian や Ubuntu では、上のコマンドを実行してからやり直してください。
"""
NOT_INSTALLED = """\
Installing failed, for the reason above. Check the internet connection, and try again.
上の理由で、インストールできませんでした。インターネット接続を確かめて、もう一度お試しください。
"""


def fail(message):
    os.write(2, message.encode(sys.stderr.encoding or "utf-8", "replace"))
    sys.exit(1)


def succeeds(*arguments):
    """Whether .venv's own Python can do this."""
    try:
        with open(os.devnull, "w") as nowhere:
            return subprocess.call([PYTHON] + list(arguments), stdout=nowhere, stderr=nowhere) == 0
    except OSError:
        return False


def is_sound():
    """An install that was cut short may have left half a package, which pip would take for a whole one."""
    check = "import sys; sys.exit(sys.version_info < {0} or sys.prefix == sys.base_prefix)".format(OLDEST)
    return not os.path.exists(UNFINISHED) and succeeds("-c", check)


def start_afresh():
    if sys.version_info[:2] < OLDEST:
        fail(TOO_OLD.format(*(OLDEST + sys.version_info[:2])))
    import venv

    venv.create(VENV, clear=True, symlinks=os.name != "nt")


def install(target):
    touch(UNFINISHED)
    if not succeeds("-m", "pip", "--version") and not succeeds("-m", "ensurepip", "--default-pip"):
        fail(NO_PIP)
    status = subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", target])
    # When pip fails by itself, and not by a signal, what was installed before still works.
    if status >= 0:
        os.remove(UNFINISHED)
    if status:
        fail(NOT_INSTALLED)


def touch(path):
    with open(path, "w") as file:
        file.write("done\n")


def main(is_for_development):
    if not is_sound():
        start_afresh()
    names = ["installed", "installed-dev"] if is_for_development else ["installed"]
    stamps = [os.path.join(VENV, name) for name in names]
    if not os.path.exists(stamps[-1]) or os.path.getmtime(stamps[-1]) < os.path.getmtime("pyproject.toml"):
        print("Installing tachiai in .venv, which may take a few minutes...")
        sys.stdout.flush()
        install(".[dev]" if is_for_development else ".")
        for stamp in stamps:
            touch(stamp)


if __name__ == "__main__":
    try:
        main(sys.argv[1:] == ["dev"])
    except KeyboardInterrupt:
        sys.exit(130)
