"""The duel as a PettingZoo parallel environment. Public; it needs the extra `tachiai[pettingzoo]`."""

try:
    from tachiai.analysis.environment.duel import DuelEnv
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(f"{missing}. Install it with: pip install 'tachiai[pettingzoo]'") from missing

parallel_env = DuelEnv

__all__ = ["DuelEnv", "parallel_env"]
