"""The duel for reinforcement learning. Internal: import it from `tachiai.pettingzoo`."""
