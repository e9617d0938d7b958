"""Scenes, which follow one another in one lasting room, and the cues that lead a GM through the prepared ones."""

from msgspec.structs import replace

from tachiai.games.dream.content.scenes import Scene
from tachiai.games.dream.rules.events import RoomEnded, SceneOpened
from tachiai.games.dream.rules.referee import battles, conditions, roster
from tachiai.games.dream.rules.referee.calls import call_check
from tachiai.games.dream.rules.referee.effects import Source, apply_effects
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.state import Cue, Victor


def next_scene(stage: Stage) -> Scene | None:
    scenes, last = list(stage.library.scenes), stage.room.last_prepared
    following = scenes[scenes.index(last) + 1 :] if last in scenes else scenes
    return stage.library.scenes[following[0]] if following else None


def next_cue(stage: Stage) -> Cue:
    if stage.room.battle:
        return "battle"
    return stage.room.cues[0] if stage.room.cues else "scene" if next_scene(stage) else "end"


def follow_cue(play: Play) -> None:
    if battle := play.room.battle:
        play.change(battle=replace(battle, paused=False))
        return
    cue, scene = next_cue(play), play.scene
    play.change(cues=play.room.cues[1:])
    if cue == "check" and scene and scene.check:
        call_check(play, [figure for figure in play.pcs if not figure.out], scene.check)
    elif cue == "battle":
        battles.begin_battle(play)
    elif cue == "scene" and (following := next_scene(play)):
        open_scene(play, following.id)
    elif cue == "end":
        end_room(play, play.room.victor)


def open_scene(play: Play, written: str | Scene, keep_npcs: bool = False) -> None:
    """Each scene after the first has dice of its own, so that the last one's can be checked (table-12)."""
    if play.room.battle:
        battles.end_battle(play, "nobody", rule="dream-1")
    if play.room.beat:
        play.step.new_scene()
    scene = play.library.scenes[written] if isinstance(written, str) else written
    cues = [cue for cue, wanted in (("check", scene.check), ("battle", scene.battle)) if wanted]
    last = written if isinstance(written, str) else play.room.last_prepared
    play.drop_chain()
    play.change(scene=written, scene_number=play.room.scene_number + 1, last_prepared=last, cues=tuple(cues), calls=())
    for figure in play.room.figures:
        if is_pc(figure):
            play.change_figure(figure.id, depth=min(scene.depth, play.options.deepest))
        elif not keep_npcs:
            roster.dismiss(play, figure.id)
    conditions.renew(play, "round", "battle", "scene")
    play.log(SceneOpened(play.room.scene_number, scene.name, scene.text, scene.picture))
    apply_effects(play, scene.effects, Source(scene.name), [figure.id for figure in play.pcs])
    entrances = [entrance for entrance in scene.npcs for _ in range(entrance.count)]
    for entrance in entrances[: roster.MOST_NPCS - len(play.room.figures) + len(play.pcs)]:
        roster.add_npc(play, entrance.npc, entrance.depth, entrance.side, entrance.hidden)


def end_room(play: Play, victor: Victor) -> None:
    play.drop_chain()
    play.change(ended=True, victor=victor, battle=None, calls=())
    play.log(RoomEnded(victor))
