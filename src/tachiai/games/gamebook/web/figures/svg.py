"""Fits shapes to the frame and writes them as compact SVG."""

from tachiai.games.gamebook.web.figures.geometry import Axes
from tachiai.games.gamebook.web.figures.shapes import Finish, Shape

SIZE = 400
MARGIN = 7
GROUND = 372
CLOSE_SCALE = 1.16
DISTANT_SHARE = 0.78
DISTANT_GROUND = 345
STEPS_PER_UNIT = 2.5  # paths are written in whole steps, which are shorter than decimals
BOLD_WIDTH = 3.1
FINE_WIDTH = 1.6
INK = "#221c18"


def write_svg(shapes: list[Shape], *, turned: bool, extended: bool) -> str:
    camera = _camera(shapes, turned=turned, extended=extended)
    zoom = abs(camera.x_axis)
    paths = "".join(_path(shape.placed(camera), zoom) for shape in shapes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}">'
        f'<g transform="scale({1 / STEPS_PER_UNIT})" stroke="{INK}" stroke-width="{BOLD_WIDTH * zoom:.1f}" '
        f'stroke-linecap="round" stroke-linejoin="round">{paths}</g></svg>'
    )


def _camera(shapes: list[Shape], *, turned: bool, extended: bool) -> Axes:
    """Centres the picture on a steady ground line, and steps back only as far as it must to take everything in."""
    points = [point for shape in shapes for point in shape.outline()]
    left, right = min(point.real for point in points), max(point.real for point in points)
    top, bottom = min(point.imag for point in points), max(point.imag for point in points)
    room = SIZE - 2 * MARGIN
    scale = min(CLOSE_SCALE, room / (right - left), room / (bottom - top), (GROUND - MARGIN) / -top)
    ground = min(GROUND, SIZE - MARGIN - bottom * scale)
    if extended:
        scale, ground = scale * DISTANT_SHARE, DISTANT_GROUND
    across = scale if turned else -scale
    origin = complex(SIZE / 2 - across * (left + right) / 2, ground)
    return Axes(origin * STEPS_PER_UNIT, across * STEPS_PER_UNIT, scale * STEPS_PER_UNIT * 1j)


def _path(shape: Shape, zoom: float) -> str:
    fine = f' stroke-width="{FINE_WIDTH * zoom:.0f}"'
    stroke = {
        Finish.BOLD: "",
        Finish.FINE: fine,
        Finish.FLAT: ' stroke="none"',
        Finish.LINE: f' fill="none"{fine}',
        Finish.BAND: ' fill="none"',
    }[shape.finish]
    return f'<path{stroke}{_paint(shape)} d="{_path_data(shape)}"/>'


def _paint(shape: Shape) -> str:
    if shape.finish not in (Finish.LINE, Finish.BAND):
        return f' fill="{shape.colour}"'
    return "" if shape.colour == INK else f' stroke="{shape.colour}"'


def _path_data(shape: Shape) -> str:
    pen = start = 0j
    previous = ""
    words = []
    for segment in shape.segments:
        points = [complex(round(point.real), round(point.imag)) for point in segment.points]
        steps = (point - pen for point in points)
        words.append(" " if segment.command == previous else segment.command.lower())
        words.append(" ".join(f"{int(step.real)} {int(step.imag)}" for step in steps))
        pen = points[-1] if points else start
        if segment.command == "M":
            start = pen
        previous = segment.command
    return "".join(words).replace(" -", "-")
