"""The duel as a PettingZoo parallel environment. Public; it needs the `pettingzoo` extra."""

try:
    from tachiai.games.gamebook.environment.duel import DuelEnv
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(f"{missing}. Install it with: pip install pettingzoo") from missing

parallel_env = DuelEnv

__all__ = ["DuelEnv", "parallel_env"]
