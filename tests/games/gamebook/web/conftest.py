from tests.games.gamebook.solver.conftest import cache_folder

__all__ = ["cache_folder"]
