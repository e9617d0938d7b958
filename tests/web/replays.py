"""Reading a replay as a person does, by its links."""

import html
import re


def every_frame(get, match_page):
    """Each page of a replay, first to last. `get` takes a path, and gives a response."""
    pages, address = [], f"{match_page}/replay"
    while True:
        pages.append(page := get(address).raise_for_status().text)
        last, steps = re.search(r'data-last="(\d+)" data-steps="(\d+)"', page).groups()
        if last == steps:
            return pages
        address = html.unescape(re.search(r'href="([^"]*)" rel="next"', page)[1])


def whole_replay(get, match_page):
    return "".join(every_frame(get, match_page))
