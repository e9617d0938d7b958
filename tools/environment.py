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
NO_SOLVER = """\
tachiai is installed, but not its solver: numba {0}.
Everything can be played. With new books and grown fighters, the expert bot and the coach will search ahead.
To try again: {2} -m pip install numba

tachiai は入りましたが、解析機能は使えません。numba {1}。
すべて遊べます。新しい本や成長したキャラクターでは、達人ボットと講評は先読みを使います。
やり直すには: {2} -m pip install numba
"""
NO_WHEEL = ("could not be installed, for the reason above", "を、上の理由でインストールできませんでした")
WILL_NOT_LOAD = ("will not load on this computer", "をこのパソコンでは読み込めません")
# Building numba would take a compiler and a long time, and nearly always fails.
WHEELS_ONLY = ("--only-binary", "numba,llvmlite,numpy")


def warn(message):
    os.write(2, message.encode(sys.stderr.encoding or "utf-8", "replace"))


def fail(message):
    warn(message)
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


def installs(target, *options):
    touch(UNFINISHED)
    if not succeeds("-m", "pip", "--version") and not succeeds("-m", "ensurepip", "--default-pip"):
        fail(NO_PIP)
    status = subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", target] + list(options))
    # When pip fails by itself, and not by a signal, what was installed before still works.
    if status < 0:
        fail(NOT_INSTALLED)
    os.remove(UNFINISHED)
    return status == 0


def install_to_run():
    """The site needs no solver, so it is installed without one where numba has no wheel."""
    if installs(".[solver]", *WHEELS_ONLY):
        reason = None if succeeds("-c", "import numba") else WILL_NOT_LOAD
    elif installs("."):
        reason = NO_WHEEL
    else:
        fail(NOT_INSTALLED)
    if reason:
        warn(NO_SOLVER.format(reason[0], reason[1], PYTHON))


def touch(path):
    with open(path, "w") as file:
        file.write("done\n")


def main(is_for_development):
    if not is_sound():
        start_afresh()
    names = ["installed-solver", "installed-dev"] if is_for_development else ["installed-solver"]
    stamps = [os.path.join(VENV, name) for name in names]
    if not os.path.exists(stamps[-1]) or os.path.getmtime(stamps[-1]) < os.path.getmtime("pyproject.toml"):
        print("Installing tachiai in .venv, which may take a few minutes...")
        sys.stdout.flush()
        if not is_for_development:
            install_to_run()
        elif not installs(".[dev]"):
            fail(NOT_INSTALLED)
        for stamp in stamps:
            touch(stamp)


if __name__ == "__main__":
    try:
        main(sys.argv[1:] == ["dev"])
    except KeyboardInterrupt:
        sys.exit(130)
