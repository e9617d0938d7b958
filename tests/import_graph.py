"""Which modules of a package import which as they load, as seen by loading them all."""

import builtins
import importlib
import importlib.util
import sys
from collections import defaultdict


def _loading_module():
    frame = sys._getframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    return frame.f_globals.get("__name__") if frame else None


def imports_on_loading(names):
    """Call it in an interpreter that has loaded none of them. It sees imports by name and in called functions too."""
    graph, statement, function = defaultdict(set), builtins.__import__, importlib.import_module

    def note(name, package, members=()):
        parts = importlib.util.resolve_name(name, package).split(".")
        graph[_loading_module()] |= {".".join(parts[:end]) for end in range(1, len(parts) + 1)}
        graph[_loading_module()] |= {".".join([*parts, member]) for member in members}

    def by_statement(name, scope=None, _locals=None, members=(), level=0, **keywords):
        scope, members = keywords.get("globals", scope), keywords.get("fromlist", members)
        note("." * level + name, (scope or {}).get("__package__"), members or ())
        return statement(name, scope, None, members, level)

    def by_function(name, package=None):
        note(name, package)
        return function(name, package)

    builtins.__import__, importlib.import_module = by_statement, by_function
    for name in names:
        function(name)
    return {name: graph[name].intersection(names) - {name} for name in names}


def on_cycles(graph):
    def leads_back(start):
        seen, ahead = set(), set(graph[start])
        while ahead and start not in ahead:
            seen |= ahead
            ahead = set().union(*(graph[name] for name in ahead)) - seen
        return start in ahead

    return [name for name in graph if leads_back(name)]
