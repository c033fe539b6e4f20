#include "umpire/rules/secret-setup/secret_setup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/ground/plane.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/rules/secret-setup/throws.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::secret_setup {

struct Thrown {
  static constexpr const char* table = "secret_throws";
  Id<Thrown> id;
  int total = 0;
};

/// A unit that a table names.
struct Fate {
  static constexpr const char* table = "secret_fates";
  UnitId id;
  /// Where the scenario put it. It waits off the map until the throw, or a change would be seen.
  std::optional<Point> home;
  bool fixed = false;
  bool hidden = false;
  /// Who has found it.
  SideId finder;
};

KRIEGSSPIEL_STORED(Thrown, id, total)
KRIEGSSPIEL_STORED(Fate, id, home, fixed, hidden, finder)

namespace {

using Type = ParameterType;

const Fate& fate_of(const Situation& situation, const Unit& unit) {
  return situation.world().get<Fate>(unit.id);
}

const Thrown* result_of(const Situation& situation, const SecretThrow& table) {
  return situation.world().find<Thrown>(Id<Thrown>(table.id));
}

std::string names_of(const std::vector<Zone>& zones) {
  std::vector<std::string> names;
  for (const Zone& zone : zones) {
    if (std::ranges::count(names, zone.name) == 0) names.push_back(zone.name);
  }
  return listed(names);
}

const Zone* zone_at(const std::vector<Zone>& zones, Point point) {
  const auto found = std::ranges::find_if(zones, [&](const Zone& zone) { return zone.contains(point); });
  return found == zones.end() ? nullptr : &*found;
}

bool enters(const Zone& zone, const Track& track) {
  for (std::size_t i = 1; i < track.size(); ++i) {
    for (std::size_t edge = 0; edge < zone.outline.size(); ++edge) {
      if (plane::meeting({track[i - 1].at, track[i].at},
                         {zone.outline[edge], zone.outline[(edge + 1) % zone.outline.size()]}))
        return true;
    }
  }
  return false;
}

/// The game has not begun, so its commanders need no rider to learn how their own unit stands.
void tell_its_side(Referee& referee, const Unit& unit) {
  for (const SeatEntry& seat : referee.scenario().seats) {
    if (seat.side != unit.side) continue;
    for (UnitNews& news : referee.change().edit<Knowledge>(seat.id).units) {
      if (news.id == unit.id) news = news_of(referee, unit);
    }
  }
}

/// The side waits to see what it has thrown or chosen.
Command released_at_once(CommandSpec spec, decltype(Command::act) act) {
  Command command = umpires_edit(std::move(spec), std::move(act));
  command.act = [edit = command.act](Referee& referee, const Call& call) {
    edit(referee, call);
    if (!referee.desk().holding) judge_and_release(referee);
  };
  return command;
}

void take_effect(Referee& referee, const Effect& effect) {
  Unit& unit = referee.change(referee.unit(effect.unit));
  if (!effect.name.empty()) unit.name = effect.name;
  if (!effect.kind.empty()) unit.kind = effect.kind;
  if (unit.alive())
    unit.strength =
        effect.strength.value_or(effect.kind.empty() ? unit.strength : referee.kind_of(unit).strength);
  auto& fate = referee.change().edit<Fate>(unit.id);
  fate.fixed = effect.fixed;
  fate.hidden = effect.hidden;
  if (!effect.starts_in.empty()) fate.home.reset();
}

bool plays_time(const std::string& command) {
  return command == "advance" || command == "step" || command == "run-on";
}

class SecretSetup final : public Rule, public KeepsPosition {
 public:
  SecretSetup(Reader& figures, const Setting& setting) : tables_(read_throws(figures, setting)) {}

  void declare_tables(World& world) const override {
    declare_table<Thrown>(world);
    declare_table<Fate>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    for (const SecretThrow& table : tables_) {
      if (table.thrown) {
        referee.change().put(Thrown{Id<Thrown>(table.id), *table.thrown});
        for (const Effect& effect : table.entry_for(*table.thrown).effects) {
          referee.change().put(Fate{.id = effect.unit,
                                    .fixed = !claim_flag(claims, effect.unit, "freed") && effect.fixed,
                                    .hidden = !claim_flag(claims, effect.unit, "found") && effect.hidden});
        }
        continue;
      }
      for (const UnitId& id : table.units) {
        const Unit& unit = referee.unit(id);
        referee.change().put(Fate{id, unit.off_map ? std::nullopt : std::optional(unit.at)});
        take_off_map(referee, unit);
      }
    }
  }

  void arrange(Steps& steps) const override {
    const auto search = [this](Referee& referee) { find_the_hidden(referee); };
    insert_after(steps, "keep up", {"lie still", keep_the_fixed_still});
    insert_after(steps, "move", {"search before fire", search});
    insert_after(steps, "recover", {"search", search, true});
  }

  std::vector<Command> commands() const override {
    const auto unit_that = [](std::function<bool(const Situation&, const Unit&)> counts) {
      Parameter parameter = unit_parameter();
      parameter.offers = [counts](const Situation& situation, const Wording&) {
        std::vector<Offer> offers;
        for (const Unit* unit : situation.roster()) {
          if (unit->alive() && counts(situation, *unit)) offers.push_back({unit->id.text, unit->name});
        }
        return offers;
      };
      return parameter;
    };
    const auto unthrown = [this](const Situation& situation, const Wording&) {
      std::vector<Offer> offers;
      for (const SecretThrow& table : tables_) {
        if (result_of(situation, table) == nullptr) offers.push_back({table.id, table.name});
      }
      return offers;
    };
    const auto chooses = [this](const Situation& now, const Unit& unit) {
      return !zones_of(now, unit).empty();
    };
    const auto hides = [](const Situation& now, const Unit& unit) { return fate_of(now, unit).hidden; };
    return {released_at_once(
                {.name = "secret-throw",
                 .title = "Make a secret throw",
                 .help = "Throws on one of the scenario's tables, and tells only the side that throws.",
                 .parameters = {{.name = "throw", .prompt = "Which throw?", .offers = unthrown}}},
                [this](Referee& referee, const Call& call) { make_throw(referee, call); }),
            released_at_once(
                {.name = "set-up",
                 .title = "Set up in secret",
                 .help = "Puts a unit where its owner chooses, within the limits of its secret throw.",
                 .parameters = {unit_that(chooses), {"point", Type::point, "at", "Where does it start?"}}},
                [this](Referee& referee, const Call& call) { set_up(referee, call); }),
            umpires_edit({.name = "discover",
                          .title = "Give away a hidden unit",
                          .help = "Ends the hiding that a secret throw gave a unit.",
                          .parameters = {unit_that(hides)}},
                         discover)};
  }

  void permit(Referee& referee, const Call& call) const override {
    const CommandSpec& spec = call.command->spec;
    if (plays_time(spec.name) && referee.now() == Turn()) {
      for (const Matter& matter : attention(referee)) referee.object(matter.text + "; see to that first");
    }
    if (!call.command->gives_task || spec.name == "halt" || spec.name == "ambush") return;
    for (const Unit* block : call.blocks) {
      if (!fate_of(referee, *block).fixed) continue;
      referee.object(
          fmt::format("{} is fixed in place by a secret throw; give the order to others", block->name),
          "We cannot move.");
      referee.change().edit<Fate>(block->id).fixed = false;
    }
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Unit* unit = situation.world().find<Unit>(unit_on_form(wording));
    if (unit == nullptr || (command != "set-up" && (command != "march" || !waits(situation, *unit))))
      return std::nullopt;
    const std::vector<Zone>& zones = zones_of(situation, *unit);
    if (zones.empty()) return std::nullopt;
    const auto legal = [&](Point point) {
      return zone_at(zones, point) != nullptr && !situation.terrain().is_in(point, AreaKind::mountain);
    };
    return Shading{mask_where(situation.map(), legal), names_of(zones) + ", at no cost"};
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit == nullptr || !waits(situation, *unit)) return std::nullopt;
    return fmt::format("set-up {} at {}", as_word(id.text), as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    if (call.command->spec.name != "set-up") return std::nullopt;
    const std::vector<Zone>& zones = zones_for(situation, call);
    const Point point = call.get<Point>("point");
    if (const auto objection = objection_to(situation, zones, point)) throw Refused{*objection};
    const Zone& zone = *zone_at(zones, point);
    return Prospect{{outline_mark(situation, zone)}, zone.name + ", at no cost"};
  }

  bool judges_pairs() const override { return true; }

  /// Nobody runs into him through the wall of his room.
  std::optional<Encounter> encounter(const Situation& situation, const Unit& piece,
                                     const Unit& /*enemy*/) const override {
    if (!fate_of(situation, piece).hidden || room_of(situation, piece) == nullptr) return std::nullopt;
    return Encounter{Length(0), false};
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    return fate_of(situation, unit).hidden ? std::optional(false) : std::nullopt;
  }

  std::optional<bool> spots(const Situation& situation, const Unit& observer,
                            const Unit& enemy) const override {
    const Fate& fate = fate_of(situation, enemy);
    if (fate.hidden) return false;
    const Zone* room = fate.finder.empty() ? nullptr : room_of(situation, enemy);
    return room != nullptr && !observer.off_map && room->contains(observer.at) ? std::optional(true)
                                                                               : std::nullopt;
  }

  void depict(const Situation& situation, const Unit& observer, const Unit& enemy,
              Sighting& sighting) const override {
    if (fate_of(situation, enemy).finder == observer.side) sighting.holds = enemy.name;
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    for (const SecretThrow& table : tables_) {
      if (const Thrown* thrown = table.side == side ? result_of(situation, table) : nullptr) {
        shown.notices.push_back(fmt::format("{}: you threw {}. {}", table.name, thrown->total,
                                            table.entry_for(thrown->total).text));
      }
    }
    for (const Fate& fate : situation.world().all<Fate>()) {
      const Unit& unit = situation.unit(fate.id);
      if (unit.side == side) mark_choice(situation, unit, shown.marks);
      // Where word must travel, the finder's report tells it.
      if (fate.finder == side && !word_travels(situation))
        shown.notices.push_back(fmt::format("You have found {}.", unit.name));
    }
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    for (const Fate& fate : situation.world().all<Fate>())
      mark_choice(situation, situation.unit(fate.id), picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const SecretThrow& table : tables_) {
      const std::string& side = situation.name_of(table.side);
      if (result_of(situation, table) == nullptr) {
        matters.push_back(
            {.text = fmt::format("{}: the secret throw of {} is still to be made", table.name, side),
             .line = "secret-throw " + as_word(table.id),
             .button = "Throw",
             .urgent = true});
      }
      for (const UnitId& id : table.units) {
        if (!waits(situation, situation.unit(id))) continue;
        matters.push_back(
            {.text = fmt::format("{} has no place yet: select it, and right-click where {} chooses",
                                 situation.name_of(id), side),
             .unit = id,
             .urgent = true});
      }
    }
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const SecretThrow& table : tables_) {
      const Thrown* thrown = result_of(situation, table);
      if (thrown == nullptr) continue;
      saved.push_back({"throw", table.id, "thrown", std::to_string(thrown->total)});
      for (const Effect& effect : table.entry_for(thrown->total).effects) {
        const auto& fate = situation.world().get<Fate>(effect.unit);
        saved.push_back({"force", effect.unit.text, "freed", effect.fixed && !fate.fixed ? "true" : ""});
        saved.push_back({"force", effect.unit.text, "found", effect.hidden && !fate.hidden ? "true" : ""});
      }
    }
    for (const Fate& fate : situation.world().all<Fate>()) {
      if (!fate.home || !situation.unit(fate.id).off_map) continue;
      saved.push_back({"force", fate.id.text, "off-map", ""});
      saved.push_back({"force", fate.id.text, "x", format_number(fate.home->x, 4)});
      saved.push_back({"force", fate.id.text, "y", format_number(fate.home->y, 4)});
    }
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const Fate& fate = fate_of(situation, unit);
    std::vector<std::string> states;
    if (fate.hidden) states.emplace_back("hidden");
    if (fate.fixed) states.emplace_back("fixed");
    if (states.empty()) return {};
    const std::string words = listed(states, "and");
    return {{.name = "secret-setup", .label = "By a secret throw", .value = words, .caption = words}};
  }

 private:
  /// Where the throw lets it start. Empty before the throw, or if that leaves no choice.
  const std::vector<Zone>& zones_of(const Situation& situation, const Unit& unit) const {
    static const std::vector<Zone> none;
    for (const SecretThrow& table : tables_) {
      const Thrown* thrown = result_of(situation, table);
      if (thrown == nullptr) continue;
      for (const Effect& effect : table.entry_for(thrown->total).effects) {
        if (effect.unit == unit.id) return effect.starts_in;
      }
    }
    return none;
  }

  const Zone* room_of(const Situation& situation, const Unit& unit) const {
    return zone_at(zones_of(situation, unit), unit.at);
  }

  bool waits(const Situation& situation, const Unit& unit) const {
    return unit.alive() && unit.off_map && !zones_of(situation, unit).empty();
  }

  void mark_choice(const Situation& situation, const Unit& unit, std::vector<Mark>& marks) const {
    if (!waits(situation, unit)) return;
    for (const Zone& zone : zones_of(situation, unit))
      marks.push_back(outline_mark(situation, {.side = unit.side, .outline = zone.outline}));
  }

  void make_throw(Referee& referee, const Call& call) const {
    const auto& id = call.get<std::string>("throw");
    const auto table =
        std::ranges::find_if(tables_, [&](const SecretThrow& each) { return same_word(each.id, id); });
    if (table == tables_.end()) {
      std::vector<std::string> ids;
      for (const SecretThrow& each : tables_) ids.push_back(each.id);
      throw Refused{fmt::format("there is no secret throw {}; {}", in_quotes(id), suggestion(id, ids))};
    }
    if (const Thrown* thrown = result_of(referee, *table))
      throw Refused{
          fmt::format("\"{}\" has been thrown, and was {}; undo that to change it", id, thrown->total)};
    Hearing hearing(referee, "secret throw", table->name,
                    {referee.map().width.value / 2, referee.map().height.value / 2});
    int total = 0;
    for (int die = 1; die <= table->dice; ++die) {
      total += hearing.throw_die("secret-setup", table->id,
                                 table->dice == 1 ? "The die" : fmt::format("Die {}", die), table->faces);
    }
    const Entry& entry = table->entry_for(total);
    const std::string sentence =
        fmt::format("{}: {} is thrown in secret. {}", table->name, total, entry.text);
    hearing.explain(sentence);
    hearing.close();
    referee.bookmark(BookmarkKind::umpire, sentence, std::nullopt);
    referee.change().put(Thrown{Id<Thrown>(table->id), total});
    for (const Effect& effect : entry.effects) take_effect(referee, effect);
    for (const UnitId& named : table->units) {
      const Unit& unit = referee.unit(named);
      if (const auto home = fate_of(referee, unit).home; home && unit.off_map)
        put_on_map(referee, unit, *home);
      tell_its_side(referee, unit);
    }
  }

  const std::vector<Zone>& zones_for(const Situation& situation, const Call& call) const {
    const auto& id = call.get<UnitId>("unit");
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit == nullptr || !unit->alive() || zones_of(situation, *unit).empty()) {
      throw Refused{
          fmt::format(R"(no secret throw has given {} a choice of place; throw first, or use "place")",
                      situation.name_of(id))};
    }
    return zones_of(situation, *unit);
  }

  static std::optional<std::string> objection_to(const Situation& situation, const std::vector<Zone>& zones,
                                                 Point point) {
    if (zone_at(zones, point) == nullptr) {
      const Zone nearest =
          std::ranges::min(zones, {}, [&](const Zone& zone) { return zone.distance_to(point); });
      return fmt::format("the point is {} outside {}; choose one in {}",
                         situation.describe(nearest.distance_to(point)), nearest.name, names_of(zones));
    }
    if (situation.terrain().is_in(point, AreaKind::mountain))
      return "the point is in a wall or on a mountain; choose shaded ground";
    return std::nullopt;
  }

  void set_up(Referee& referee, const Call& call) const {
    const std::vector<Zone>& zones = zones_for(referee, call);
    const Unit& unit = referee.unit(call.get<UnitId>("unit"));
    const Point point = call.get<Point>("point");
    if (!unit.off_map && referee.now() > Turn())
      referee.object(unit.name + " has been set up, and the game has begun; leave it where it is");
    if (const auto objection = objection_to(referee, zones, point)) referee.object(*objection);
    stand_down(referee, unit);
    put_on_map(referee, unit, point);
    const Zone* zone = zone_at(zones, point);
    referee.log(fmt::format("{} starts {}.", unit.name,
                            zone != nullptr ? "in " + zone->name : referee.whereabouts(point)));
    tell_its_side(referee, unit);
  }

  static void discover(Referee& referee, const Call& call) {
    const auto& id = call.get<UnitId>("unit");
    if (!referee.world().get<Fate>(id).hidden)
      throw Refused{fmt::format("no secret throw hides {}; name a unit that one does", referee.name_of(id))};
    referee.change().edit<Fate>(id).hidden = false;
    referee.log(referee.name_of(id) + " is no longer hidden, and is seen like any other.");
  }

  /// Not even a lost fight drives it back.
  static void keep_the_fixed_still(Referee& referee) {
    for (const Unit* unit : referee.living()) {
      if (fate_of(referee, *unit).fixed && !referee.has_duty(*unit, Duty::ambush)) stand_down(referee, *unit);
    }
  }

  const Unit* finder_of(Referee& referee, const Unit& unit) const {
    const Zone* room = room_of(referee, unit);
    const std::map<UnitId, Track>& tracks = referee.happenings().tracks;
    return nearest_enemy(referee, unit.side, unit.at, [&](const Unit& enemy) {
      if (room == nullptr) return within(distance(enemy.at, unit.at), referee.figures().touch);
      return room->contains(enemy.at) || (tracks.contains(enemy.id) && enters(*room, tracks.at(enemy.id)));
    });
  }

  void find_the_hidden(Referee& referee) const {
    for (const Unit* unit : referee.living()) {
      if (!fate_of(referee, *unit).hidden) continue;
      const Unit* finder = finder_of(referee, *unit);
      if (finder == nullptr && !unit->fired) continue;
      auto& fate = referee.change().edit<Fate>(unit->id);
      fate.hidden = false;
      std::string sentence = unit->name + " fires, and is no longer hidden.";
      if (finder != nullptr) {
        fate.finder = finder->side;
        const Zone* room = room_of(referee, *unit);
        const std::string where = room != nullptr ? "in " + room->name : referee.whereabouts(unit->at);
        sentence = fmt::format("{} finds {} {}.", finder->name, unit->name, where);
        // Troops that only pass through have seen him too.
        referee.happenings().glimpses.emplace(finder->id, sighting_of(referee, *unit, Length(0)));
        referee.happenings().occurrences.push_back(
            {finder->id, fmt::format("We have found a hiding place {}.", where)});
      }
      referee.log(sentence, true);
      referee.bookmark(BookmarkKind::sighting, sentence, unit->at);
    }
  }

  std::vector<SecretThrow> tables_;
};

}  // namespace

RuleListing listing() {
  return {.id = "secret-setup",
          .summary = "A throw that only one side sees changes, fixes, places or hides its units",
          .make = make_rule<SecretSetup>};
}

}  // namespace kriegsspiel::secret_setup
