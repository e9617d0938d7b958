"""The styles, scripts and icons of the site and its games, which browsers keep for good.

They are served as one folder, named by a hash of them all, so modules can import each other by relative paths.
"""

import gzip
import mimetypes
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from tachiai.web.game_pages import all_game_pages

STATIC = Path(__file__).parent / "static"
FOR_GOOD = "public, max-age=31536000, immutable"
# Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;"']*\sfrom\s)?\s*["'](\.[^"']+)["']""", re.MULTILINE)


@dataclass(frozen=True)
class StaticFile:
    path: str
    content: bytes

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    @cached_property
    def imports(self) -> list[str]:
        """The paths of the modules that this one imports."""
        folder = posixpath.dirname(self.path)
        return [posixpath.normpath(f"{folder or '.'}/{each}") for each in IMPORT.findall(self.content.decode())]

    def response(self, request: Request, cache_control: str) -> Response:
        headers = {"Cache-Control": cache_control}
        text_type = TEXT_TYPES.get(posixpath.splitext(self.path)[1])
        if text_type and "gzip" in request.headers.get("Accept-Encoding", ""):
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
            return Response(self.compressed, headers=headers, media_type=text_type)
        media_type = text_type or mimetypes.guess_type(self.path)[0] or "application/octet-stream"
        return Response(self.content, headers=headers, media_type=media_type)


class StaticFolder:
    """The files are read once, so what is served under a hash is always what was hashed."""

    def __init__(self, folders: Mapping[str, Path]) -> None:
        """Take the folders on the disk, by what is put before their files' paths."""
        self._files: dict[str, StaticFile] = {}
        for prefix, folder in folders.items():
            for file in filter(Path.is_file, folder.rglob("*")):
                path = prefix + file.relative_to(folder).as_posix()
                self._files[path] = StaticFile(path, file.read_bytes())
        listing = sorted((path, sha256(file.content).hexdigest()) for path, file in self._files.items())
        self.hash = sha256(repr(listing).encode()).hexdigest()[:12]

    def address(self, root: str, path: str) -> str:
        return f"{root}/static/{self.hash}/{self._files[path].path}"

    def script(self, root: str, path: str) -> Markup:
        """The tags that run a module, and fetch all that it needs at once rather than an import at a time."""
        needed = [path]
        for module in needed:
            needed += [each for each in dict.fromkeys(self._files[module].imports) if each not in needed]
        tags = [Markup('<script type="module" src="{}"></script>').format(self.address(root, path))]
        tags += [Markup('<link rel="modulepreload" href="{}">').format(self.address(root, each)) for each in needed[1:]]
        return Markup("").join(tags)

    def mount(self) -> Mount:
        return Mount("/static", routes=[Route("/{path:path}", self._serve)])

    async def _serve(self, request: Request) -> Response:
        """Without the hash a file is not kept, as a service worker needs. Under another hash there is nothing."""
        asked = request.path_params["path"]
        path = asked.removeprefix(f"{self.hash}/")
        if path not in self._files:
            raise HTTPException(404)
        return self._files[path].response(request, "no-cache" if path == asked else FOR_GOOD)


@cache
def static_folder() -> StaticFolder:
    return StaticFolder({"": STATIC} | {f"games/{game.name}/": game.static_folder for game in all_game_pages()})
