"""Fighters who are kept from duel to duel, and grow. `Career` is public; the modules below are internal."""

from tachiai.games.gamebook.careers.career import Career

__all__ = ["Career"]
