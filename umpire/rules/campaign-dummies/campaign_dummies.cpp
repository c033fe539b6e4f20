#include "umpire/rules/campaign-dummies/campaign_dummies.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/counters.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::campaign_dummies {
namespace {

Date read_season(const Value& value) {
  const std::optional<Date> date = parse_date("2001-" + value.text());
  if (!date) value.refuse(tr("is no day of the year; write the month and the day, as in 04-01"));
  return *date;
}

/// The dummies that are off the map.
std::vector<UnitId> discarded(const Situation& situation) {
  std::vector<UnitId> dummies;
  for (const Unit* unit : situation.roster()) {
    const Blind* blind = situation.blind_over(*unit);
    if (blind != nullptr && blind->is_false && blind->members.front() == unit->id &&
        situation.blocks_of(blind->members).empty())
      dummies.push_back(blind->id);
  }
  return dummies;
}

class CampaignDummies final : public CounterRule {
 public:
  CampaignDummies(Reader& figures, const Setting& setting)
      : CounterRule({"dummy", figures.required("scouting").length(setting.map->scale),
                     figures.required("per-brigade").number(0, 100), true, true}),
        season_(read_season(figures.required("season-starts"))) {}

  void arrange(Steps& steps) const override {
    CounterRule::arrange(steps);
    insert_after(
        steps, "contact",
        {"season", [this](Referee& referee) {
           if (next_season(referee, referee.now() + -1).value_or(referee.time() + one_day) <= referee.time())
             begin_season(referee);
         }});
  }

  std::vector<Command> commands() const override {
    std::vector<Command> commands = CounterRule::commands();
    commands.push_back(
        umpires_edit({.name = "new-season",
                      .title = tr("Begin a new season"),
                      .shortcut = "Ctrl+Shift+N",
                      .help = tr("Begins a campaigning season, and brings every discarded dummy back.")},
                     [](Referee& referee, const Call&) { begin_season(referee); }));
    commands.push_back(umpires_edit(
        {.name = "recall",
         .title = tr("Bring back a dummy"),
         .shortcut = "Ctrl+Shift+R",
         .help = tr("Brings back one discarded dummy. The rule objects, so it has to be overruled."),
         .parameters = {unit_parameter()}},
        [this](Referee& referee, const Call& call) { recall(referee, call.get<UnitId>("unit")); }));
    return commands;
  }

 private:
  std::optional<std::string> found(Referee& referee, const Unit& dummy, const Unit& finder,
                                   bool fresh) const override {
    if (!has_eyes(referee, finder)) {
      if (fresh)
        referee.log(tr("{} is stopped by {}. Both are dummies, and neither finds that out.",
                       referee.name_of({&dummy}), referee.name_of({&finder})),
                    true);
      return std::nullopt;
    }
    const std::string where = referee.whereabouts(dummy.at);
    referee.log(tr("{} scouts {} {}, and finds it a dummy. It is discarded until the next season.",
                   referee.name_of({&finder}), referee.name_of({&dummy}), where),
                true);
    referee.bookmark(
        BookmarkKind::decoy,
        tr("{} found that {} was a dummy.", referee.name_of({&finder}), referee.name_of({&dummy})), dummy.at);
    write_back(referee, {&dummy}, {tr("We have been scouted, and are off the map until the next season.")});
    discard(referee, dummy);
    return tr("The force {} was a dummy.", where);
  }

  /// The first start of a season after that turn. Nothing in a game without dates.
  std::optional<ClockTime> next_season(const Situation& situation, Turn after) const {
    const Timetable& timetable = situation.scenario().timetable;
    if (!timetable.date) return std::nullopt;
    Date start{timetable.date->year, season_.month, season_.day};
    while (*time_on(timetable, start) <= situation.time_of(after)) ++start.year;
    return time_on(timetable, start);
  }

  /// It comes back under cover of a real brigade, for a counter that appeared from nowhere would fool nobody.
  static void bring_back(Referee& referee, const UnitId& dummy) {
    const std::vector<UnitId> members = referee.world().get<Blind>(dummy).members;
    const Unit* brigade = nearest_real(referee, referee.unit(members.front()));
    if (brigade == nullptr) return;
    for (const UnitId& member : members) {
      auto& unit = referee.change().edit<Unit>(member);
      unit.state = UnitState::ready;
      unit.strength = referee.kind_of(unit).strength;
    }
    const Unit& bearer = referee.bearer_of(referee.unit(members.front()));
    put_with(referee, bearer, *brigade);
    referee.log(tr("{} comes back, with {}.", referee.name_of(dummy), referee.name_of({brigade})));
    write_back(referee, {&bearer}, {tr("We are on the map again.")});
  }

  static void begin_season(Referee& referee) {
    referee.log(tr("A new campaigning season begins."), true);
    for (const UnitId& dummy : discarded(referee)) bring_back(referee, dummy);
  }

  void recall(Referee& referee, const UnitId& dummy) const {
    if (std::ranges::count(discarded(referee), dummy) == 0)
      throw Refused{tr("\"{}\" is no discarded dummy; name one that has been scouted", dummy.text)};
    const std::optional<ClockTime> season = next_season(referee, referee.now());
    const std::string& name = referee.name_of(dummy);
    referee.object(season ? tr("{} stays discarded until the next season, which is {} off; wait for that",
                               name, describe(*season - referee.time()))
                          : tr("{} stays discarded until the next season; wait for that", name));
    bring_back(referee, dummy);
  }

  Date season_;
};

}  // namespace

RuleListing listing() {
  return {.id = "campaign-dummies",
          .summary = tr("Brigade counters with dummies, which scouting discards for the season"),
          .make = make_rule<CampaignDummies>};
}

}  // namespace kriegsspiel::campaign_dummies
