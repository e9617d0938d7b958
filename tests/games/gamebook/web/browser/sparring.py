"""A book small enough to referee in one's head: a Strike (+2) that meets a Wait lands on a page with a score."""

import tomllib

STRIKE, WAIT = 50, 52


def book_text(name, body=10, score=3):
    return f"""
format = "gamebook/1"
name = "{name}"
body = {body}
height = 4
moves = [
  {{ page = 50, name = "Strike", category = "swing", colour = "red", modifier = 2 }},
  {{ page = 52, name = "Wait", category = "rest", colour = "green", modifier = 0 }},
]
pages.57 = {{ title = "Ready", range = "extended" }}
pages.35 = {{ title = "Secret wound", range = "extended", score = {score} }}
matrix.50 = {{ 50 = 57, 52 = 35 }}
matrix.52 = {{ 50 = 57, 52 = 57 }}
"""


def book_file(*arguments, **options):
    return {"name": "本.toml", "mimeType": "text/plain", "buffer": book_text(*arguments, **options).encode()}


def sparring_match(server, names=("Aoi", "Beni"), score=3, **table):
    """Body 10 each, so with the usual score of 3 two blows of 5 end it."""
    books = [tomllib.loads(book_text(names[0])), tomllib.loads(book_text(names[1], score=score))]
    setup = {"fighters": {"a": {"book": books[0]}, "b": {"book": books[1]}}}
    created = server.http.post("/api/matches", json={"game": "gamebook", "setup": setup, "table": table})
    return created.raise_for_status().json()


def seated(visit, server, created, seats="ab"):
    return [visit(server.url).join(created["links"][seat]) for seat in seats]
