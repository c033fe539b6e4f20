#include "umpire/rules/couriers/couriers.hpp"

#include "maps/text/language.hpp"
#include "umpire/referee/contacts.hpp"
#include "umpire/referee/post_prose.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/rules/couriers/reports.hpp"
#include "umpire/rules/couriers/riders.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::couriers {

KRIEGSSPIEL_STORED(Rider, id, at, progress, ridden, passed)
KRIEGSSPIEL_STORED(RidersWay, id, route)
KRIEGSSPIEL_STORED(LastReport, id, dispatch)

namespace {

Riding read_riding(Reader& figures, const Setting& setting) {
  const auto length = [&](std::string_view name) {
    return figures.required(name).length(setting.map->scale);
  };
  const auto rate = [&](std::string_view name) {
    if (length(name) <= Length(0)) figures.required(name).refuse(tr("must be more than 0"));
    return length(name) * setting.figures.turn_share;
  };
  return {.mobility = setting.figures.going(figures.required("going")),
          .fresh_rate = rate("fresh-rate"),
          .fresh_for = length("fresh-for"),
          .tired_rate = rate("tired-rate"),
          .at_once = length("at-once"),
          .capture = figures.required("capture").flag(),
          .capture_within = length("capture-within"),
          .taken_up_to = figures.required("taken-up-to").integer(0, 6)};
}

void show_own_units(Referee& referee) {
  for (const SeatEntry& seat : referee.scenario().seats) {
    Report report{.turn = referee.now()};
    for (const Unit* unit : referee.roster()) {
      if (unit->seat == seat.id) report.friends.push_back(news_of(referee, *unit));
    }
    learn(referee, seat.id, report, Source::report);
  }
}

class Couriers final : public Rule {
 public:
  Couriers(Reader& figures, const Setting& setting)
      : riding_(read_riding(figures, setting)),
        reporting_{figures.required("again-after").integer(1, 10'000),
                   figures.required("again-moved").length(setting.map->scale)},
        shows_own_units_(figures.required("own-units").choice({"as-reported", "always"}) == 1) {
    for (const SeatEntry& seat : setting.scenario.seats) {
      if (!seat.commander.empty()) continue;
      throw InputError(
          seat.where,
          tr(R"(riders cannot find seat "{}"; name its commander's block with unit="…")", seat.id.text));
    }
  }

  void declare_tables(World& world) const override {
    declare_table<Rider>(world);
    declare_table<RidersWay>(world);
    declare_table<LastReport>(world);
  }

  void arrange(Steps& steps) const override {
    if (shows_own_units_) insert_after(steps, "sight", {"own units", show_own_units, true});
    insert_after(steps, "report", {"write", [this](Referee& referee) { write_reports(referee); }, true});
    insert_after(steps, "write", {"ride", [this](Referee& referee) { ride_on(referee); }});
  }

  bool carries_word() const override { return true; }

  bool carry(Referee& referee, const Dispatch& dispatch) const override {
    if (passes_at_once(referee, riding_, dispatch)) return false;
    send_rider(referee, riding_, dispatch);
    return true;
  }

  std::optional<Journey> foresee(const Situation& situation, const Dispatch& dispatch) const override {
    const bool interprets = !prose_in_hand(situation, situation.blocks_of(dispatch.blocks)).empty();
    if (interprets || passes_at_once(situation, riding_, dispatch)) return std::nullopt;
    return journey_ahead(situation, riding_, dispatch);
  }

  std::vector<Journey> journeys(const Situation& situation) const override {
    std::vector<Journey> all;
    for (const Rider& rider : situation.world().all<Rider>()) {
      // The record of a rider whom the umpire has lost lasts until the next ride.
      if (!situation.world().get<Dispatch>(rider.id).lost)
        all.push_back(journey_of(situation, riding_, rider));
    }
    return all;
  }

 private:
  void write_reports(Referee& referee) const {
    const std::vector<DueReport> reports = reports_due(referee, reporting_);
    std::vector<WayWanted> wanted;
    for (const DueReport& due : reports) {
      const Dispatch envelope = envelope_of(referee, due);
      if (!passes_at_once(referee, riding_, envelope))
        wanted.push_back(first_way_for(referee, riding_, envelope));
    }
    riding_.ways->foresee(std::move(wanted), [&] {
      for (const DueReport& due : reports) send_report(referee, due);
    });
  }

  void ride_on(Referee& referee) const {
    riding_.ways->foresee(new_ways_wanted(referee, riding_), [&] { ride(referee, riding_); });
  }

  Riding riding_;
  Reporting reporting_;
  bool shows_own_units_;
};

}  // namespace

RuleListing listing() {
  return {.id = "couriers",
          .summary = tr("Reports, orders and letters travel by rider"),
          .make = make_rule<Couriers>};
}

}  // namespace kriegsspiel::couriers
