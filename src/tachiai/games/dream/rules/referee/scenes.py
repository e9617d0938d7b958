"""Scenes, which follow one another in one lasting room, and the cues that lead a GM through the prepared ones."""

from msgspec.structs import replace

from tachiai.games.dream.content.scenes import Scene
from tachiai.games.dream.rules.events.rooms import RoomEnded, SceneOpened
from tachiai.games.dream.rules.referee import battles, conditions, roster
from tachiai.games.dream.rules.referee.calls import call_check
from tachiai.games.dream.rules.referee.effects import apply_effects
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.sources import Source
from tachiai.games.dream.rules.state import Cue, Victor


def next_scene(room: RoomReader) -> Scene | None:
    scenes, last = list(room.library.scenes), room.state.last_prepared
    following = scenes[scenes.index(last) + 1 :] if last in scenes else scenes
    return next((room.library.scenes[key] for key in following if not room.library.scenes[key].past), None)


def next_cue(room: RoomReader) -> Cue:
    if room.state.battle:
        return "battle"
    return room.state.cues[0] if room.state.cues else "scene" if next_scene(room) else "end"


def follow_cue(room: RoomWriter) -> None:
    if battle := room.state.battle:
        room.change(battle=replace(battle, paused=False))
        return
    cue, scene = next_cue(room), room.scene
    room.change(cues=room.state.cues[1:])
    if cue == "check" and scene and scene.check and (rolling := [each for each in room.pcs if not each.out]):
        call_check(room, rolling, scene.check)
    elif cue == "battle":
        battles.begin_battle(room)
    elif cue == "scene" and (following := next_scene(room)):
        open_scene(room, following.id)
    elif cue == "end":
        end_room(room, room.state.victor)


def open_scene(room: RoomWriter, written: str | Scene, keep_npcs: bool = False) -> None:
    """Begin a scene. Each after the first has dice of its own, so that the last one's can be checked (table-12)."""
    if room.state.battle:
        battles.end_battle(room, "nobody", rule="dream-1")
    if room.state.beat:
        room.step.new_scene()
    scene = room.library.scenes[written] if isinstance(written, str) else written
    cues = _cues_of(scene)
    last = written if isinstance(written, str) and not scene.past else room.state.last_prepared
    if isinstance(written, str) and written not in room.state.opened:
        room.change(opened=(*room.state.opened, written))
    room.drop_chain()
    room.change(scene=written, scene_number=room.state.scene_number + 1, last_prepared=last, cues=cues, calls=())
    room.change(music=None)
    for figure in room.state.figures:
        if is_pc(figure):
            room.change_figure(figure.id, depth=min(scene.depth, room.options.deepest))
        elif not keep_npcs:
            roster.dismiss(room, figure.id)
    conditions.renew(room, "round", "battle", "scene")
    room.log(SceneOpened(room.state.scene_number, scene.name, scene.text, scene.picture))
    apply_effects(room, scene.effects, Source(scene.name), [figure.id for figure in room.pcs if not figure.away])
    entrances = [entrance for entrance in scene.npcs for _ in range(entrance.count)]
    for entrance in entrances[: roster.MOST_NPCS - len(room.state.figures) + len(room.pcs)]:
        roster.add_npc(room, entrance.npc, entrance.depth, entrance.side, entrance.hidden)


def follow_change(room: RoomWriter, old: Scene, new: Scene) -> None:
    """The open scene has been rewritten. A check or a battle that it has gained is yet to come."""
    cues = (cue for cue in _cues_of(new) if cue in room.state.cues or cue not in _cues_of(old))
    room.change(cues=tuple(cues))


def let_go_of(room: RoomWriter, scene: Scene) -> None:
    """A prepared scene is being deleted. If it is open it stays so, and the next is still the one after it."""
    if room.state.scene == scene.id:
        room.change(scene=scene)
    if room.state.last_prepared == scene.id:
        order = [None, *room.library.scenes]
        room.change(last_prepared=order[order.index(scene.id) - 1])


def _cues_of(scene: Scene) -> tuple[Cue, ...]:
    parts: dict[Cue, object] = {"check": scene.check, "battle": scene.battle}
    return tuple(cue for cue, is_wanted in parts.items() if is_wanted)


def end_room(room: RoomWriter, victor: Victor) -> None:
    room.drop_chain()
    room.change(ended=True, victor=victor, battle=None, calls=())
    room.log(RoomEnded(victor))
