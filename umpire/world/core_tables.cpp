#include "umpire/world/desk.hpp"
#include "umpire/world/post.hpp"
#include "umpire/world/removal.hpp"
#include "umpire/world/stored_form.hpp"
#include "umpire/world/unannounced.hpp"
#include "umpire/world/word.hpp"

namespace kriegsspiel {

KRIEGSSPIEL_STORED_VALUES(UnitState, ready, repulsed, defeated, routed, destroyed)
KRIEGSSPIEL_STORED_VALUES(Source, sight, report)
KRIEGSSPIEL_STORED_VALUES(Duty, march, attack, ambush, withdraw, fall_back, form)
KRIEGSSPIEL_STORED_VALUES(BookmarkKind, umpire, sighting, fight, ambush, decoy, lost_rider, correction)
KRIEGSSPIEL_STORED_VALUES(Reaction, carry_on, halt, attack, withdraw)
KRIEGSSPIEL_STORED_VALUES(DispatchKind, report, order, letter)

KRIEGSSPIEL_STORED(WeatherChange, from, weather)
KRIEGSSPIEL_STORED(PreparedAnswer, question, choice)
KRIEGSSPIEL_STORED(Desk, id, seed, turn, holding, unreleased, serial, dice, answers, weather, step, accepted)
KRIEGSSPIEL_STORED(Bookmark, id, turn, number, kind, text, at)
KRIEGSSPIEL_STORED(SightRuled, id, sees)

KRIEGSSPIEL_STORED(Unit, id, name, kind, side, seat, formation, rank, at, facing, strength, state, ready_at,
                   moved, in_column, fired, waded, blind, task, last_order, last_heard, bridges, off_map)
KRIEGSSPIEL_STORED(Removal, id, turn)
KRIEGSSPIEL_STORED(Formation, id, name, side, seat, formation)
KRIEGSSPIEL_STORED(Blind, id, look, members, is_false, making, number, lifted, idle, moves_as, pace)
KRIEGSSPIEL_STORED(Member, unit, progress, enemy, guard)
KRIEGSSPIEL_STORED(Keeping, friends, distance, last_seen)
KRIEGSSPIEL_STORED(Via, point, road, passed_after)
KRIEGSSPIEL_STORED(Ambush, within, trigger, lets_patrols_pass)
KRIEGSSPIEL_STORED(Task, id, duty, members, place, via, on_sight, gallops, ambush, enemies, until, lead,
                   keeping, front, patrols)
KRIEGSSPIEL_STORED(Obstacle, id, name, line)
KRIEGSSPIEL_STORED(Way, id, route)
KRIEGSSPIEL_STORED(Trail, id, route)
KRIEGSSPIEL_STORED(Waiting, id, line, written, blocks, from, after_task)

KRIEGSSPIEL_STORED(Symbol, marking, front, depth)
KRIEGSSPIEL_STORED(KnownPiece, id, name, symbol, number, is_false)
KRIEGSSPIEL_STORED(Watch, subject, id, since)
KRIEGSSPIEL_STORED(View, id, watches)
KRIEGSSPIEL_STORED(Sighting, subject, watch, side, kind, size, at, heading, seen, look, number, holds,
                   in_crowd, on_table)
KRIEGSSPIEL_STORED(UnitNews, id, name, kind, seat, at, facing, strength, state, as_of, piece, last_heard,
                   busy, off_map)
KRIEGSSPIEL_STORED(Gunfire, heard_at, bearing, turn)
KRIEGSSPIEL_STORED(Report, turn, lookouts, range, enemies, friends, bridges, gunfire)
KRIEGSSPIEL_STORED(Dispatch, id, kind, side, from, from_name, to_name, origin, destination, seat, blocks,
                   text, particulars, line, report, sent, arrived, lost, entered, acted, slip, held_until,
                   captor, unedited)
KRIEGSSPIEL_STORED(Postbag, id, backdated_to, stopped_short_of)
KRIEGSSPIEL_STORED(Footing, unit, at, facing)
KRIEGSSPIEL_STORED(Footsteps, id, turn, starts)
KRIEGSSPIEL_STORED(Merger, id, into, forces)
KRIEGSSPIEL_STORED(Belief, label, sighting, watches, known, source, in_sight, found_gone, noticed)
KRIEGSSPIEL_STORED(Knowledge, id, units, contacts, labels_used, bridges, gunfire, dispatches)

KRIEGSSPIEL_STORED(KnownUnit, id, name, kind, symbol, livery, at, facing, strength, state, as_of, commanded,
                   full_strength, piece, off_map)
KRIEGSSPIEL_STORED(Contact, label, kind, symbol, livery, at, heading, size, seen, known, source, in_sight,
                   gone, noticed, holds)
KRIEGSSPIEL_STORED(ReceivedDispatch, from, from_name, sent, arrived, text)
KRIEGSSPIEL_STORED(Listing, title, columns, rows)
KRIEGSSPIEL_STORED(Intention, id, seat, blocks, way)
KRIEGSSPIEL_STORED(UnannouncedSeat, id)
KRIEGSSPIEL_STORED(InboxEntry, id, dispatch)
KRIEGSSPIEL_STORED(Shown, id, turn, units, contacts, dispatches, marks, notices, listings, stage, chart)

void declare_core_tables(World& world) {
  declare_table<Desk>(world);
  declare_table<Bookmark>(world);
  declare_table<SightRuled>(world);
  declare_table<BridgeState>(world);
  declare_table<Obstacle>(world);
  declare_table<Unit>(world);
  declare_table<Removal>(world);
  declare_table<Formation>(world);
  declare_table<Blind>(world);
  declare_table<Task>(world);
  declare_table<Way>(world);
  declare_table<Trail>(world);
  declare_table<Waiting>(world);
  declare_table<View>(world);
  declare_table<Dispatch>(world);
  declare_table<Postbag>(world);
  declare_table<Footsteps>(world);
  declare_table<Merger>(world);
  declare_table<UnannouncedSeat>(world);
  declare_table<Knowledge>(world);
  declare_table<Intention>(world);
  declare_table<InboxEntry>(world);
  declare_table<Shown>(world);
}

}  // namespace kriegsspiel
