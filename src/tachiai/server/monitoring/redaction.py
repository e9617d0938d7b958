"""Taking secrets out of text that is about to be logged. Our own lines have none, but an exception's may."""

import re
from collections.abc import Iterable

HIDDEN = "[hidden]"
SECRETS = re.compile(
    r"""
      (?<=://) [^/\s]* (?=@)                            # a URL's user and password
    | (?<=password=) ('[^']*' | [^\s&]+)
    | (?<=/webhooks/) [^\s'"]+
    | (?<=\[parameters:\ ) .*                           # what a failed statement held
    | (?<=DETAIL:\ ) .*                                 # the row that PostgreSQL quotes
    | \b [0-9a-f]{32,} \b                               # tokens, invites, keys and seeds
    | \b [0-9A-HJKMNP-TV-Z]{4} (-?[0-9A-HJKMNP-TV-Z]{4}){5} \b  # recovery codes and credentials
    | \b [0-9a-hjkmnp-tv-z]{16} \b                      # a match's ID lets anyone watch it
    | (?<![\w.+-]) [\w.+-]+ @ [\w-]+ \. [\w.-]+
    """,
    re.VERBOSE,
)


def redacted(text: str, passwords: Iterable[str] = ()) -> str:
    for password in filter(None, passwords):
        text = text.replace(password, HIDDEN)
    return SECRETS.sub(HIDDEN, text)
