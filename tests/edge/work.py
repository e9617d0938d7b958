"""Jobs for the tests. A worker imports this, so it imports little."""

import time


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


def note(path, word):
    with path.open("a") as file:
        file.write(word)
