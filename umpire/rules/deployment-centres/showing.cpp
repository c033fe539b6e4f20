#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/tile.hpp"
#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/rules/deployment-centres/position.hpp"

// What the seats and the umpire are shown. A side's picture takes only the board, the centres, and its own
// records.

namespace kriegsspiel::deployment_centres {
namespace {

std::string word_for(const Unit& unit) { return as_word(unit.id.text); }

/// The owner of a hidden unit sees it where it is, as a pale counter.
void print_counters(const Position& position, std::vector<KnownUnit>& units) {
  for (KnownUnit& known : units) {
    const Unit& unit = position.situation.unit(known.id);
    const auto* hiding = position.world().find<Hiding>(unit.id);
    known.symbol.marking =
        marking_of({position.counter(unit).sign, figures_on(position, unit), hiding != nullptr});
    known.full_strength = known.strength;
    if (hiding == nullptr) continue;
    known.off_map = false;
    known.at = position.board.centre(position.whereabouts(*hiding));
  }
}

void mark_the_board(const Position& position, std::vector<Mark>& marks, std::vector<std::string>& notices) {
  const Board& board = position.board;
  for (const SideEntry& side : position.situation.scenario().sides) {
    const std::set<Hex> usable = position.usable_centres(side.id);
    for (const Centre* centre : position.centres_of(side.id)) {
      const Point middle = board.centre(centre->hex);
      // Wider than its hex, so that it shows round the counters; an invader's goes round the defender's.
      const double spread = position.world().get<Army>(side.id).bases.empty() ? 1.3 : 1.6;
      Polyline ring;
      for (const Point corner : board.corners(centre->hex)) ring.push_back(between(middle, corner, spread));
      ring.push_back(ring.front());
      marks.push_back({.shape = MarkShape::stroke,
                       .points = ring,
                       .text = std::to_string(centre->number),
                       .livery = position.situation.livery_of(side.id),
                       .tentative = !usable.contains(centre->hex)});
    }
  }
  for (const Fight& fight : position.world().get<Sequence>().fights) {
    marks.push_back({.shape = MarkShape::clash, .points = {board.centre(fight.hex)}});
    notices.push_back(tr("Attack on {}: {} against {}.", position.name(fight.hex), numeral(fight.attack),
                         numeral(fight.defence)));
  }
  std::set<Hex> surprised;
  for (const Activity& activity : position.world().all<Activity>()) {
    const Unit& unit = position.situation.unit(activity.id);
    if (activity.surprised && unit.on_map()) surprised.insert(position.hex_of(unit));
  }
  for (const Hex hex : surprised) {
    notices.push_back(tr("The units turned out at {} defend at {}% of their strength.", position.name(hex),
                         numeral(100 * position.terms.surprised, 0)));
  }
}

void show_secrets(const Position& position, const SideId& side, std::vector<Mark>& marks,
                  std::vector<Listing>& listings) {
  Listing coming{tr("On the way"), {for_tr("Unit"), for_tr("To"), for_tr("Due")}};
  for (const Unit* unit : position.situation.roster()) {
    if (unit->side != side) continue;
    if (const auto& hiding = position.world().get<Hiding>(unit->id); hiding.in_transit()) {
      coming.rows.push_back({unit->name, std::to_string(own_centre(position, side, hiding.centre).number),
                             position.due_after(*unit, hiding.way.cost() - hiding.travelled)});
      marks.push_back({.shape = MarkShape::arrow,
                       .points = points_of(position.board,
                                           {std::ranges::find(hiding.way.hexes, position.whereabouts(hiding)),
                                            hiding.way.hexes.end()}),
                       .livery = position.situation.livery_of(side),
                       .tentative = true});
    } else if (const auto* waiting = position.world().find<Reinforcement>(unit->id)) {
      coming.rows.push_back(
          {unit->name, position.board.name(waiting->entry), tr("turn {}", waiting->due.number)});
    }
  }
  Listing lodged{tr("In the centres"), {for_tr("Centre"), for_tr("Units")}};
  for (const Centre* centre : position.centres_of(side)) {
    std::vector<std::string> names;
    for (const Unit* unit : position.hidden_in(*centre)) names.push_back(unit->name);
    if (!names.empty())
      lodged.rows.push_back(
          {fmt::format("{} {}", centre->number, position.board.name(centre->hex)), listed(names, "and")});
  }
  for (const Listing& listing : {coming, transit_table(position, side), lodged}) {
    if (!listing.rows.empty()) listings.push_back(listing);
  }
}

void add_set_up(const Position& position, std::vector<Matter>& matters) {
  for (const SideEntry& side : position.situation.scenario().sides) {
    const auto spare = position.world().get<Army>(side.id).centres - std::ssize(position.centres_of(side.id));
    if (spare > 0)
      matters.push_back({.text = tr("{} can place {} more: Umpire, Place a centre", side.name,
                                    tr_n("{} centre", "{} centres", static_cast<int>(spare)))});
  }
}

void add_moves(const Position& position, std::vector<Matter>& matters) {
  const SideId& side = position.side_to_play();
  const auto& sequence = position.world().get<Sequence>();
  const std::set<Hex> usable = position.usable_centres(side);
  if (sequence.may_fly && !sequence.anybody_moved)
    matters.push_back({.text = tr("{} can fly over one enemy centre: Orders, Air reconnaissance",
                                  position.situation.name_of(side)),
                       .urgent = true});
  int rested = 0;
  for (const Unit* unit : position.situation.roster()) {
    if (unit->side != side) continue;
    if (position.world().get<Hiding>(unit->id).rested) ++rested;
    if (const auto* waiting = position.world().find<Reinforcement>(unit->id);
        waiting != nullptr && waiting->due <= position.situation.now()) {
      matters.push_back({tr("{} is due at {}", unit->name, position.name(waiting->entry)),
                         position.board.centre(waiting->entry), unit->id, "enter " + word_for(*unit),
                         tr_in("the board", "Enter")});
    } else if (unit->on_map() && usable.contains(position.hex_of(*unit))) {
      matters.push_back({tr("{} stands on a centre", unit->name), unit->at, unit->id,
                         "hide " + word_for(*unit), tr_in("in a centre", "Hide")});
    }
  }
  if (rested > 0 && position.phase() == Phase::first_movement && !sequence.anybody_moved)
    matters.push_back({.text = tr("{} can return before any move: select one, and right-click its centre",
                                  tr_n("{} unit", "{} units", rested))});
}

}  // namespace

Polyline points_of(const Board& board, const std::vector<Hex>& hexes) {
  Polyline points;
  for (const Hex hex : hexes) points.push_back(board.centre(hex));
  return points;
}

std::string figures_on(const Position& position, const Unit& unit) {
  return fmt::format("{}-{}", unit.strength, position.counter(unit).allowance);
}

Listing transit_table(const Position& position, const SideId& side) {
  const std::vector<const Centre*> centres = position.centres_of(side);
  const std::set<Hex> controlled = position.controlled_against(side);
  Listing table{tr("Transit table: {}", position.situation.name_of(side)), {for_tr("No.")}};
  bool any_cut = false;
  for (std::size_t from = 0; from + 1 < centres.size(); ++from) {
    table.columns.push_back(std::to_string(centres[from + 1]->number));
    std::vector<std::string>& row = table.rows.emplace_back(from + 1);
    row.front() = std::to_string(centres[from]->number);
    for (std::size_t to = from + 1; to < centres.size(); ++to) {
      const std::optional<HexWay> line = position.line_between(side, centres[from]->hex, centres[to]->hex);
      const bool cut = line && cut_in(*line, controlled);
      any_cut = any_cut || cut;
      row.push_back(!line ? "–" : cut ? "×" : describe(line->cost()));
    }
  }
  if (any_cut) table.title = tr("{} (× cut)", table.title);
  return table;
}

void show_side(const Position& position, const SideId& side, Shown& shown) {
  shown.stage = position.stage();
  print_counters(position, shown.units);
  for (Contact& contact : shown.contacts) {
    const auto counter = position.terms.counters.find(KindId(contact.kind));
    if (counter != position.terms.counters.end() && contact.in_sight)
      contact.symbol.marking = marking_of({counter->second.sign, contact.holds});
  }
  mark_the_board(position, shown.marks, shown.notices);
  const auto& sequence = position.world().get<Sequence>();
  if (side == position.side_to_play() && sequence.may_fly && !sequence.anybody_moved)
    shown.notices.emplace_back(tr("Your aircraft can fly. Name one enemy centre."));
  show_secrets(position, side, shown.marks, shown.listings);
}

void show_all(const Position& position, Picture& picture) {
  picture.stage = position.stage();
  print_counters(position, picture.units);
  mark_the_board(position, picture.marks, picture.notices);
  for (const SideEntry& side : position.situation.scenario().sides)
    show_secrets(position, side.id, picture.marks, picture.listings);
}

std::vector<Matter> unfinished_in(const Position& position) {
  std::vector<Matter> matters;
  std::map<Hex, int> stacks;
  for (const Unit* unit : position.situation.living()) {
    if (position.phase() == Phase::set_up || unit->side != position.side_to_play()) continue;
    const Hex hex = position.hex_of(*unit);
    ++stacks[hex];
    const std::optional<Hex> target = position.world().get<Activity>(unit->id).must_attack;
    if (position.phase() != Phase::combat || !target || position.board.apart(hex, *target) != 1 ||
        position.enemies_in(*target, unit->side).empty())
      continue;
    matters.push_back({tr("{} must attack {}", unit->name, position.name(*target)), unit->at, unit->id,
                       fmt::format("attack {} {}", word_for(*unit), position.board.name(*target)),
                       tr("Attack"), true});
  }
  for (const auto& [hex, count] : stacks) {
    if (count <= position.terms.stack || position.phase() == Phase::combat) continue;
    matters.push_back({.text = tr("{} holds {} units, and must be down to {} by the end of this phase",
                                  position.name(hex), count, position.terms.stack),
                       .at = position.board.centre(hex),
                       .urgent = true});
  }
  return matters;
}

std::vector<Matter> matters_in(const Position& position) {
  std::vector<Matter> matters = unfinished_in(position);
  matters.push_back({.text = position.stage(), .line = "step", .button = tr("Next phase")});
  if (position.phase() == Phase::set_up) add_set_up(position, matters);
  if (position.is_moving(position.side_to_play())) add_moves(position, matters);
  for (const Fight& fight : position.world().get<Sequence>().fights) {
    matters.push_back({.text = tr("{}: {} against {}. Enter the outcome: Orders, Retreat or Eliminate",
                                  position.name(fight.hex), numeral(fight.attack), numeral(fight.defence)),
                       .at = position.board.centre(fight.hex)});
  }
  return matters;
}

}  // namespace kriegsspiel::deployment_centres
