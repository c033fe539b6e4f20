#include "umpire/rules/markers/markers.hpp"

#include <algorithm>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::markers {
namespace {

constexpr const char* look = "marker";

/// Only what stands on the table has a number, or the gaps would count what another rule keeps off it.
void number_what_is_shown(Referee& referee) {
  Blocks shown;
  Blocks unnumbered;
  bool leaves_a_gap = false;
  for (const Unit* marker : pieces(referee, look)) {
    const bool has_number = !referee.blind_over(*marker)->number.empty();
    if (shown_by_rules(referee, *marker) == true) {
      shown.push_back(marker);
      if (!has_number) unnumbered.push_back(marker);
    } else if (has_number) {
      referee.change().edit<Blind>(marker->blind).number.clear();
      leaves_a_gap = true;
    }
  }
  deal_numbers(referee, leaves_a_gap ? shown : unnumbered);
}

/// All are judged before any is lifted or taken away.
void lift_what_is_seen(Referee& referee) {
  number_what_is_shown(referee);
  std::vector<std::pair<const Unit*, const Unit*>> seen;
  for (const Unit* marker : pieces(referee, look)) {
    if (const Unit* watcher = watcher_of(referee, *marker)) seen.emplace_back(marker, watcher);
  }
  std::ranges::sort(seen, {}, [&](const auto& each) { return referee.blind_over(*each.first)->number; });
  for (const auto& [marker, watcher] : seen) {
    const std::string number = referee.blind_over(*marker)->number;
    const bool dummy = referee.is_false(*marker);
    const std::string range = referee.describe(distance(watcher->at, marker->at));
    referee.log(dummy
                    ? tr("{} sights marker {} at {}: it is a dummy, and goes.", watcher->name, number, range)
                    : tr("{} sights marker {} at {}: it is {}.", watcher->name, number, range, marker->name),
                true);
    if (dummy) {
      referee.bookmark(BookmarkKind::decoy, tr("{} found that marker {} was a dummy.", watcher->name, number),
                       marker->at);
      referee.happenings().occurrences.push_back({watcher->id, tr("Marker {} was a dummy.", number)});
      discard(referee, *marker);
    } else {
      referee.change().edit<Blind>(marker->blind).lifted = true;
    }
  }
}

class Markers final : public Rule {
 public:
  Markers(Reader& figures, const Setting& /*setting*/)
      : most_dummies_(figures.required("most-dummies").integer(0, 1000)) {}

  void deploy(Referee& referee, Claims& claims) const override {
    for (const Unit* unit : referee.roster()) {
      if (referee.kind_of(*unit).fixed) continue;
      cover(referee,
            {.id = unit->id, .look = look, .is_false = claim_flag(claims, unit->id, "dummy"), .idle = false},
            {unit});
    }
    limit_false_pieces(referee, claims, pieces(referee, look), "dummy",
                       [&](const SideId&, int) { return most_dummies_; });
  }

  /// Before fire, so that nobody shoots at a marker; and again after it, since firing gives a unit away.
  void arrange(Steps& steps) const override {
    insert_after(steps, "move", {"lift before fire", lift_what_is_seen});
    insert_after(steps, "recover", {"lift", lift_what_is_seen, true});
  }

  std::optional<bool> shows(const Situation& /*situation*/, const Unit& /*unit*/) const override {
    return true;
  }

  std::vector<Command> commands() const override {
    return {umpires_edit(
        {.name = "add-dummy",
         .title = tr("Add a dummy marker"),
         .shortcut = "Ctrl+Shift+N",
         .help = tr("Puts a new dummy with a marker, and deals the two their numbers afresh."),
         .parameters = {unit_parameter()}},
        [this](Referee& referee, const Call& call) { add_dummy(referee, call.get<UnitId>("unit")); })};
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const std::optional<SideId> side = command == "add-dummy" ? side_in(situation, wording) : std::nullopt;
    if (!side) return std::nullopt;
    return Shading{unwatched_ground(situation, *side), tr("No enemy sees a marker here")};
  }

  void show(const Situation& /*situation*/, const Knowledge& knowledge, Shown& shown) const override {
    Listing key{tr("Key to the markers"), {for_tr("Number"), for_tr("Unit"), for_tr("Kind")}};
    for (const UnitNews* news : numbered_pieces(knowledge, look)) {
      if (news->state == UnitState::destroyed || news->piece->number.empty()) continue;
      key.rows.push_back(
          {news->piece->number, news->name, news->piece->is_false ? tr("dummy") : term_for(news->kind.text)});
    }
    if (!key.rows.empty()) shown.listings.push_back(key);
  }

 private:
  void add_dummy(Referee& referee, const UnitId& id) const {
    const Unit* model = referee.world().find<Unit>(id);
    const Blocks markers = pieces(referee, look);
    if (std::ranges::count(markers, model) == 0)
      throw Refused{tr("\"{}\" is no marker; name one unit that the enemy has not sighted", id.text)};
    if (const Unit* watcher = watcher_of(referee, *model)) {
      referee.object(tr("{} sees that place, at {}; choose a marker that is out of sight", watcher->name,
                        referee.describe(distance(watcher->at, model->at))));
    }
    const auto dummies = std::ranges::count_if(markers, [&](const Unit* marker) {
      return marker->side == model->side && referee.is_false(*marker);
    });
    if (dummies >= most_dummies_) {
      referee.object(tr("{} has {} dummies, and may have {}; wait until one has gone",
                        referee.name_of(model->side), dummies, most_dummies_));
    }
    const Unit& dummy = referee.change().put(Unit{.id = new_dummy_id(referee.world(), model->side.text),
                                                  .name = tr("Dummy"),
                                                  .kind = model->kind,
                                                  .side = model->side,
                                                  .seat = model->seat,
                                                  .rank = referee.roster().back()->rank + 1,
                                                  .strength = referee.kind_of(*model).strength});
    cover(referee, {.id = dummy.id, .look = look, .is_false = true, .idle = false}, {&dummy});
    put_with(referee, dummy, *model);
    deal_numbers(referee, {model, &dummy});
    referee.log(tr("{} is now marker {}, and the dummy \"{}\" beside it marker {}.", model->name,
                   referee.blind_over(*model)->number, dummy.id.text, referee.blind_over(dummy)->number));
  }

  int most_dummies_;
};

}  // namespace

RuleListing listing() {
  return {.id = "markers",
          .summary = tr("Unseen units stand on the table as numbered markers, among dummies"),
          .make = make_rule<Markers>};
}

}  // namespace kriegsspiel::markers
