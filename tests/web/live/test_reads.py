import gc
import weakref

from tachiai.web.live.reads import ReadRecorder


class Board:
    def opened(self, name):
        return 0


def test_a_board_that_has_been_read_is_freed_without_the_collector():
    board = Board()
    gc.disable()
    try:
        ReadRecorder(board, []).opened("log")
        watched, board = weakref.ref(board), None
        assert watched() is None
    finally:
        gc.enable()
