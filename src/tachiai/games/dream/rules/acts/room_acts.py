"""The GM running the room: scenes, battles, checks, NPCs, seats, content and handouts."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.additions import Addition, addition_in
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.library import ItemKey, Shelf, overlaid
from tachiai.games.dream.content.loader import loaded_shelf, trial_problems
from tachiai.games.dream.content.sheets.skill_lists import read_pasted
from tachiai.games.dream.content.unusable_skills import never_offered, unknown_summons
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.rules.acts import lookups, types
from tachiai.games.dream.rules.events.rooms import ContentDoubted, HandoutShown, MusicChanged, SeatAdded
from tachiai.games.dream.rules.referee import battles, built_npcs, content_changes, roster, scenes, vitals
from tachiai.games.dream.rules.referee.calls import call_check
from tachiai.games.dream.rules.referee.room_reader import is_pc
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.setup import MOST_PLAYERS
from tachiai.games.dream.rules.state import Figure, ShownHandout
from tachiai.text import LANGUAGES, Message, Name

MOST_CALLS = 100
HANDOUTS_KEPT = 50
"""How many handouts stay on show for each set of readers. Older ones are still in the log."""


def run_room(room: RoomWriter, act: types.RoomAct) -> None:  # noqa: C901 (one case for each act)
    match act:
        case types.CallCheck():
            _call(room, act)
        case types.OpenScene(scene=str(wanted)):
            scenes.open_scene(room, lookups.named_item(room.library.scenes, wanted, "scene").id, act.keep_npcs)
        case types.OpenScene(scene=scene) if not isinstance(scene, str):
            loaded = loaded_shelf(Shelf(scenes=(scene,)), room.library, ())
            scenes.open_scene(room, loaded.scenes[0], act.keep_npcs)
        case types.PlayMusic(track=None):
            raise OrderError(Message("Upload or choose the music first."), field="track")
        case types.PlayMusic(track=track):
            room.change(music=track)
            room.log(MusicChanged(is_playing=True))
        case types.StopMusic():
            room.change(music="")
            room.log(MusicChanged(is_playing=False))
        case types.StartBattle():
            if room.state.battle or not battles.has_two_sides(room):
                message = Message("A battle needs somebody standing on each side, and no battle under way.")
                raise OrderError(message, rule="dream-24")
            battles.begin_battle(room)
        case types.EndBattle(victor=victor):
            if room.state.battle is None:
                raise OrderError(Message("There is no battle."), rule="dream-24")
            battles.end_battle(room, victor, rule="dream-1")
        case types.AddNpc():
            _add_npc(room, act)
        case types.Dismiss(character=character):
            if is_pc(lookups.named_figure(room, character)):
                raise OrderError(Message("A player's character can be replaced, but not dismissed."), field="character")
            roster.dismiss(room, character)
        case types.AddSeat():
            if room.state.seats >= MOST_PLAYERS:
                raise OrderError(Message("A room has up to {limit} players.", limit=MOST_PLAYERS))
            room.change(seats=room.state.seats + 1)
            room.log(SeatAdded(room.players[-1]))
        case types.AddContent():
            _add_content(room, act)
        case types.RemoveContent():
            _remove_content(room, act)
        case types.Show():
            _show(room, act)
        case types.ShowClovers(character=character):
            _show_clovers(room, lookups.named_figure(room, character))
        case types.End(victor=chosen):
            scenes.end_room(room, chosen or room.state.victor)


def _call(room: RoomWriter, act: types.CallCheck) -> None:
    refuse_errors(trial_problems(act.check, ("check",)))
    named = lookups.named_figures(room, act.characters)
    if away := [room.name(figure.id) for figure in named if figure.away]:
        raise OrderError(Message("{names} cannot roll while away.", names=away), field="characters", rule="table-16")
    figures = named or [figure for figure in room.pcs if not figure.out]
    if not figures or len(room.state.calls) + len(figures) > MOST_CALLS:
        raise OrderError(Message("There is nobody to roll, or too many checks are waiting."), field="characters")
    if act.secret and (act.check.success or act.check.failure):
        raise OrderError(Message("A secret check has no effects, since they would give it away."), field="check")
    call_check(room, figures, act.check, act.secret)


def _add_npc(room: RoomWriter, act: types.AddNpc) -> None:
    written = lookups.named_sheet(room, act.sheet, room.library.npcs, room.library.skills)
    if isinstance(written, Sheet):
        written = built_npcs.keep(room, written)
    for _ in range(act.count):
        roster.add_npc(room, written, act.depth, act.side, act.hidden)


def _show_clovers(room: RoomWriter, figure: Figure) -> None:
    if not figure.secret_clovers:
        raise OrderError(Message("That character has no secret clover."), field="character", rule="dream-8")
    room.change_figure(figure.id, secret_clovers=0)
    vitals.set_clovers(room, figure.id, figure.clovers + figure.secret_clovers, rule="dream-8")


def _add_content(room: RoomWriter, act: types.AddContent) -> None:
    read = addition_in(read_pasted(act.text), room.library) if act.text.strip() else Addition(Shelf(), [])
    pasted = read.content
    added = overlaid(pasted, loaded_shelf(act.content, room.library.with_added(pasted), ("content",)))
    refuse_errors(never_offered(added, room.options, ("content",)))
    refuse_errors(unknown_summons(added, room.library.with_added(added), ("content",)))
    content_changes.take_in(room, added)
    if read.warnings:
        doubts: list[Name] = [{language: each.render(language) for language in LANGUAGES} for each in read.warnings]
        room.log(ContentDoubted(tuple(doubts), audience=GM_ONLY))


def _remove_content(room: RoomWriter, act: types.RemoveContent) -> None:
    item = lookups.named_item(room.library.section(act.section), act.id, "id")
    content_changes.delete(room, ItemKey(act.section, item.id), item)


def _show(room: RoomWriter, act: types.Show) -> None:
    given = act.handout
    handout = lookups.named_item(room.library.handouts, given, "handout") if isinstance(given, str) else given
    seats = None if act.seats is None else tuple(lookups.named_seat(room, seat, "seats") for seat in act.seats)
    shown = (*room.state.handouts, ShownHandout(handout=handout.id if isinstance(given, str) else handout, seats=seats))
    # Only those with the same readers make way, or a secret handout could push an open one out of sight.
    dropped = [place for place, each in enumerate(shown) if each.seats == seats][:-HANDOUTS_KEPT]
    room.change(handouts=tuple(each for place, each in enumerate(shown) if place not in dropped))
    room.log(HandoutShown(replace(handout, id=""), audience=seats))
