#include "umpire/rules/minefields/minefields.hpp"

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::minefields {
namespace {

constexpr const char* look = "minefield";

struct Stand {
  static constexpr const char* table = "minefields.stands";
  UnitId id;
  /// Nothing for a stand that joined in play, which has the rule's.
  std::optional<int> cohesion;
  /// It has no marker on the table.
  bool recorded = false;
  /// Where the umpire has recorded it against the rule. It stays hidden there until it fires.
  std::optional<Point> excused_at;
  /// The fields that it has thrown its way out of, and has not yet left.
  std::vector<UnitId> leaving;
};
KRIEGSSPIEL_STORED(Stand, id, cohesion, recorded, excused_at, leaving)

bool is_field(const Situation& situation, const Unit& unit) {
  return situation.kind_of(unit).arm.text == look;
}

/// The same for all, or its size would tell one field from another.
Length radius(const Situation& situation) { return piece_symbol(situation, look).front / 2; }

/// Why the stand cannot be recorded where it is, or nothing if it can.
std::optional<std::string> bar_to_recording(const Situation& situation, const Unit& stand) {
  if (const Unit* watcher = watcher_of(situation, stand)) {
    return tr("{} sees {}, at {}", watcher->name, stand.name,
              situation.describe(distance(watcher->at, stand.at)));
  }
  if (!situation.in_cover(stand.at)) return tr("{} is in no wood or village", stand.name);
  return std::nullopt;
}

void reveal_what_is_seen(Referee& referee) {
  for (const Unit* unit : referee.standing()) {
    const auto& stand = referee.world().get<Stand>(unit->id);
    if (!stand.recorded || (stand.excused_at == unit->at && !unit->fired) ||
        !bar_to_recording(referee, *unit))
      continue;
    referee.log(tr("{} goes on the table: {}.", unit->name, *bar_to_recording(referee, *unit)), true);
    referee.change().edit<Stand>(unit->id).recorded = false;
  }
}

void note_entries(Referee& referee) {
  for (const Touch& touch : referee.happenings().touches) {
    if (!touch.fresh || !touch.claimed || !is_field(referee, *touch.one)) continue;
    const std::string& number = referee.world().get<Blind>(touch.one->blind).number;
    referee.log(tr("{} enters minefield {}, and stops.", referee.name_of({touch.other}), number), true);
    referee.happenings().occurrences.push_back(
        {touch.other->id, tr("We have run into minefield {}.", number)});
  }
}

void record(Referee& referee, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  const Unit* stand = referee.world().find<Unit>(id);
  if (stand == nullptr || !stand->alive() || is_field(referee, *stand) ||
      referee.with_carried({stand}).size() > 1) {
    throw Refused{tr("\"{}\" is not one stand; name a single unit", id.text)};
  }
  if (referee.now() > Turn())
    referee.object(tr("stands are recorded at the set-up, and this is turn {}; leave it on the table",
                      referee.now().number));
  Unit there = *stand;
  there.at = call.maybe<Point>("place").value_or(stand->at);
  there.moved = false;
  const std::optional<std::string> bar = bar_to_recording(referee, there);
  if (bar) referee.object(tr("{}; choose cover that is out of sight", *bar));
  put_with(referee, *stand, there);
  auto& kept = referee.change().edit<Stand>(id);
  kept.recorded = true;
  kept.excused_at = bar ? std::optional(there.at) : std::nullopt;
  referee.log(tr("{} is recorded in secret, {}.", stand->name, referee.whereabouts(there.at)));
}

class Minefields final : public Rule {
 public:
  Minefields(Reader& figures, const Setting& /*setting*/)
      : where_(figures.element().where),
        cohesion_(figures.required("cohesion").integer(0, 100)),
        faces_(figures.required("faces").integer(2, 100)),
        modifier_(figures.required("modifier").integer(-100, 100)) {
    if (const auto attack = figures.optional("attack")) {
      for (const double points : attack->numbers()) {
        if (points < 0 || points > greatest_strength || points != std::floor(points))
          attack->refuse(tr("must list whole points, one for each face of a die"));
        attack_.push_back(static_cast<int>(points));
      }
    }
    for (const Element* child : figures.children({"dummies"})) {
      Reader row(*child);
      row.required("id");
      dummies_[row.required("from").integer(0, 100)] = row.required("per-real").number(0, 100);
      row.finish();
    }
  }

  void declare_tables(World& world) const override { declare_table<Stand>(world); }

  void deploy(Referee& referee, Claims& claims) const override {
    const auto cohesion_in = [](Reader& reader, int otherwise) {
      const std::optional<Value> value = reader.optional("cohesion");
      return value ? value->integer(0, 100) : otherwise;
    };
    const auto cohesion_of = [&](const SideId& side) {
      return cohesion_in(claims.sides.at(side), cohesion_);
    };
    for (const Unit* unit : referee.roster()) {
      const int cohesion = cohesion_of(unit->side);
      if (is_field(referee, *unit)) {
        cover(referee, {.id = unit->id, .look = look, .is_false = claim_flag(claims, unit->id, "dummy")},
              {unit});
        if (referee.is_false(*unit) || !attack_.empty()) continue;
        throw InputError(
            where_,
            tr(R"(real minefields need their column of the combat table; add the points by face, as in attack="0 0 5 10 20 30")"));
      }
      Reader& reader = claims.forces.at(unit->id);
      const bool recorded =
          referee.change()
              .put(Stand{unit->id, cohesion_in(reader, cohesion), claim_flag(claims, unit->id, "recorded")})
              .recorded;
      if (const auto bar = recorded ? bar_to_recording(referee, *unit) : std::nullopt) {
        reader.required("recorded")
            .refuse(tr("cannot be, as {}; put it in cover that is out of sight", *bar));
      }
    }
    limit_false_pieces(referee, claims, pieces(referee, look), "dummy", [&](const SideId& side, int real) {
      const auto above = dummies_.upper_bound(cohesion_of(side));
      return above == dummies_.begin() ? 0
                                       : static_cast<int>(std::floor(real * std::prev(above)->second + 1e-9));
    });
    deal_numbers(referee, pieces(referee, look));
  }

  void arrange(Steps& steps) const override {
    insert_after(steps, "clock", {"leave minefields", [this](Referee& referee) { try_to_leave(referee); }});
    insert_after(steps, "move", {"enter minefields", note_entries});
    insert_after(steps, "recover", {"reveal stands", reveal_what_is_seen, true});
  }

  bool judges_pairs() const override { return true; }

  std::optional<Encounter> encounter(const Situation& situation, const Unit& piece,
                                     const Unit& enemy) const override {
    if (!is_field(situation, piece) || is_field(situation, enemy)) return std::nullopt;
    if (std::ranges::count(situation.world().get<Stand>(enemy.id).leaving, piece.id) > 0) return std::nullopt;
    return Encounter{radius(situation)};
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    return !situation.world().get<Stand>(unit.id).recorded;
  }

  std::vector<Command> commands() const override {
    return {umpires_edit(
        {.name = "record",
         .title = tr("Record a stand in secret"),
         .shortcut = "Ctrl+Shift+I",
         .help = tr("At the set-up, takes a stand off the table and records it in cover that no enemy can "
                    "see into."),
         .parameters = {unit_parameter(), {"place", ParameterType::point, "at", tr("Hidden where?"), true}}},
        record)};
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const std::optional<SideId> side = command == "record" ? side_in(situation, wording) : std::nullopt;
    if (!side) return std::nullopt;
    return Shading{unwatched_ground(situation, *side, true), tr("A stand can be recorded here")};
  }

  void show(const Situation& /*situation*/, const Knowledge& knowledge, Shown& shown) const override {
    Listing sheet{tr("Minefield record"), {for_tr("Number"), for_tr("Place"), for_tr("Field")}};
    for (const UnitNews* news : numbered_pieces(knowledge, look)) {
      const bool removed = news->state == UnitState::destroyed;
      const std::string field = news->piece->is_false ? tr("dummy") : tr("real");
      sheet.rows.push_back(
          {news->piece->number, as_subject(news->at), removed ? tr("{}, removed", field) : field});
    }
    if (!sheet.rows.empty()) shown.listings.push_back(sheet);
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    if (is_field(situation, unit)) return {};
    const auto& stand = situation.world().get<Stand>(unit.id);
    std::vector<Particular> all{
        {"cohesion", tr("Cohesion"), std::to_string(stand.cohesion.value_or(cohesion_))}};
    if (stand.recorded)
      all.push_back(
          {.name = "recorded", .label = tr("Recorded"), .value = "true", .caption = tr("recorded")});
    return all;
  }

 private:
  void try_to_leave(Referee& referee) const {
    Blocks fields = pieces(referee, look);
    std::ranges::sort(fields, {}, [&](const Unit* field) { return referee.blind_over(*field)->number; });
    for (const Unit* unit : referee.standing()) {
      const auto lies_in = [&](const UnitId& field) {
        return within(distance(unit->at, referee.unit(field).at), radius(referee));
      };
      if (!referee.world().get<Stand>(unit->id).leaving.empty())
        std::erase_if(referee.change().edit<Stand>(unit->id).leaving, std::not_fn(lies_in));
      for (const Unit* field : fields) {
        const bool moves = !unit->task.empty() && !referee.has_duty(*unit, Duty::ambush);
        if (!moves || !field->alive() || field->side == unit->side || !lies_in(field->id) ||
            !encounter(referee, *field, *unit))
          continue;
        if (throw_to_leave(referee, *unit, *field)) continue;
        referee.happenings().held.push_back(unit->id);
        break;
      }
    }
  }

  bool throw_to_leave(Referee& referee, const Unit& unit, const Unit& field) const {
    const std::string number = referee.blind_over(field)->number;
    const int cohesion = referee.world().get<Stand>(unit.id).cohesion.value_or(cohesion_);
    const std::string subject = as_subject(unit.at) + " " + number;
    Hearing hearing(referee, for_tr("minefield"), tr("{} in minefield {}", referee.name_of({&unit}), number),
                    field.at);
    const int thrown = hearing.throw_die("minefields", subject, tr("Cohesion roll"), faces_);
    const bool passes = thrown + modifier_ <= cohesion;
    hearing.explain(
        tr("{} throws {}, which {:+} makes {}, against its cohesion of {}: {}.", referee.name_of({&unit}),
           thrown, modifier_, thrown + modifier_, cohesion,
           passes ? tr("it can leave minefield {}", number) : tr("it stays, and learns nothing")));
    std::string report = tr("We are held up in minefield {}.", number);
    if (passes) report = learn_the_truth(referee, hearing, unit, field, subject);
    // A false piece finds nothing out, and so has nothing to write.
    if (has_eyes(referee, unit)) referee.happenings().occurrences.push_back({unit.id, report});
    hearing.close();
    return passes;
  }

  std::string learn_the_truth(Referee& referee, Hearing& hearing, const Unit& unit, const Unit& field,
                              const std::string& subject) const {
    const std::string number = referee.blind_over(field)->number;
    referee.change().edit<Stand>(unit.id).leaving.push_back(field.id);
    if (!has_eyes(referee, unit)) return "";
    if (referee.is_false(field)) {
      hearing.explain(tr("The field is a dummy, and is removed."));
      referee.bookmark(BookmarkKind::decoy, tr("{} found that minefield {} was a dummy.", unit.name, number),
                       field.at);
      discard(referee, field);
      return tr("Minefield {} was a dummy.", number);
    }
    Sighting live = sighting_of(referee, field, Length(0));
    live.holds = tr("live mines");
    referee.happenings().glimpses.emplace(unit.id, live);
    const int face = hearing.throw_die("minefields attack", subject, tr("The field's attack"),
                                       static_cast<int>(attack_.size()));
    const int loss = std::min(attack_[static_cast<std::size_t>(face - 1)], unit.strength);
    referee.change(unit).strength -= loss;
    if (loss > 0 && unit.strength == 0) destroy_block(referee, unit);
    const std::string points = tr_n("{} point", "{} points", loss);
    hearing.explain(
        unit.alive()
            ? tr("The field is real. It throws {}, and {} loses {}.", face, unit.name, points)
            : tr("The field is real. It throws {}, and {} loses {}, its last.", face, unit.name, points));
    return tr("Minefield {} is real, and has cost us {}.", number, points);
  }

  Where where_;
  int cohesion_;
  int faces_;
  int modifier_;
  std::vector<int> attack_;
  /// For each real field, from each cohesion upwards.
  std::map<int, double> dummies_;
};

}  // namespace

RuleListing listing() {
  return {.id = "minefields",
          .summary = tr("Real and dummy minefields, and stands that are recorded in secret"),
          .make = make_rule<Minefields>};
}

}  // namespace kriegsspiel::minefields
