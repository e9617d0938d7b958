"""Nothing that the browser follows may start at the host's root, or it would leave a site that has a path prefix."""

import re

import pytest

from tests.paths import ROOT

PACKAGE = ROOT / "src" / "tachiai"
LINK = re.compile(r"""(?<![\w-])(?:href|src|srcset|action|formaction|poster)=["']\s*(/|\{\{.*?\}\})""")
# These give a whole address, or one that has the root already.
WHOLE = re.compile(r"\{\{ (root\b|static\(|(\w+\.)?address\(|[\w.]*(link|qr_code|data_uri) \}\})")
IN_SCRIPTS = re.compile(
    r"""(fetch|assign|location\.replace|\.open|register|import|Worker|EventSource|URL|sendBeacon)\(\s*["'`]/"""
    r"""|\b(href|src|location|action)\s*[=:]\s*["'`]/|from\s+["']/|"(href|src)",\s*["'`]/"""
    r"""|\bcall\(\s*(`\$\{)?location\.pathname|call\(address\("""
)
IN_STYLES = re.compile(r"""(url\(|@import)\s*["']?/""")


def strays_in_template(line):
    return any(not WHOLE.match(start) for start in LINK.findall(line))


KINDS = {
    "templates": ("*.html", strays_in_template),
    "scripts": ("*.js", IN_SCRIPTS.search),
    "styles": ("*.css", IN_STYLES.search),
    "python": ("*.py", re.compile(r"""(href=\\?["']|RedirectResponse\(f?")/""").search),
}


@pytest.mark.parametrize("kind", KINDS)
def test_no_link_leaves_the_prefix(kind):
    pattern, strays = KINDS[kind]
    lines = [
        (f"{path.relative_to(PACKAGE)}:{number}", line)
        for path in PACKAGE.rglob(pattern)
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    ]
    assert lines
    assert [place for place, line in lines if strays(line)] == [], "use {{ root }} or address()"


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("templates", '<a href="/rules">'),
        ("templates", '<a href="{{ board.api }}/record">'),
        ("scripts", "location.assign(`/m/${id}`);"),
        ("scripts", 'image.src = "/api/pictures/1";'),
        ("scripts", 'call(location.pathname, "PUT")'),
        ("styles", "background: url(/static/icon.svg);"),
        ("python", 'return RedirectResponse("/me")'),
    ],
)
def test_a_stray_link_is_caught(kind, line):
    assert KINDS[kind][1](line)
