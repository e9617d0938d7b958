"""Jinja's `~` and `string` turn a message into text in the server's language, and not in the reader's."""

from pathlib import Path

from jinja2 import Environment, nodes

import tachiai


def is_a_message(node):
    return isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and node.node.name == "_"


def spoils_a_message(node):
    if isinstance(node, nodes.Filter):
        return node.name == "string" and is_a_message(node.node)
    return any(map(is_a_message, node.nodes))


def test_no_template_makes_text_of_a_message_without_its_language():
    parser = Environment(autoescape=True, extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])
    sources = {path: path.read_text() for path in Path(tachiai.__file__).parent.rglob("*.html")}
    spoilt = [
        f"{path}:{node.lineno}"
        for path, source in sources.items()
        if ") ~" in source or "~ _(" in source or "string" in source
        for node in parser.parse(source).find_all((nodes.Concat, nodes.Filter))
        if spoils_a_message(node)
    ]
    assert spoilt == []
