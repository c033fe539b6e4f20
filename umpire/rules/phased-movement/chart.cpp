#include "umpire/rules/phased-movement/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/word_lists.hpp"

namespace kriegsspiel::phased_movement {
namespace {

int modifier_in(Reader& reader, std::string_view name) { return reader.required(name).integer(-100, 100); }

void read_rows(Reader& figures, const Setting& setting, Chart& chart) {
  for (const Element* child : figures.children({"aggressor"})) {
    Reader row(*child);
    auto& against = chart.figures.at(row.required("id").choice(quality_names()));
    for (std::size_t i = 0; i < against.size(); ++i)
      against[i] = row.required(quality_names()[i]).integer(0, 100);
    row.finish();
  }
  for (const Element* child : figures.children({"reaction"})) {
    constexpr std::array acts{Act::rally, Act::square, Act::cover, Act::reform, Act::move};
    Reader row(*child);
    const Act act = acts.at(row.required("id").choice({"rally", "square", "cover", "reform", "move"}));
    chart.modifiers[act] = {modifier_in(row, "cavalry"), row.required("cavalry-each").number(-100, 100),
                            modifier_in(row, "infantry"), row.required("infantry-each").number(-100, 100),
                            modifier_in(row, "fire")};
    row.finish();
  }
  for (const Element* child : figures.children({"earlier"})) {
    Reader row(*child);
    chart.earlier = {row.required("fire-first").integer(0, 100), modifier_in(row, "disorder"),
                     modifier_in(row, "charged"), row.required("rallies").number(0, 1)};
    row.finish();
  }
  for (const Element* child : figures.children({"weapon"})) {
    Reader row(*child);
    const Value id = row.required("id");
    chart.ranges[kind_in(id, setting.figures)] = row.required("range").length(setting.map->scale);
    row.finish();
  }
}

/// Towards zero, though a length that is meant to be whole may fall a hair short.
int whole_points(double points) {
  return static_cast<int>(std::clamp(points + std::copysign(1e-9, points), -1e6, 1e6));
}

}  // namespace

Chart read_chart(Reader& figures, const Setting& setting) {
  const Scale& scale = setting.map->scale;
  if (setting.scenario.sides.size() != 2) {
    figures.refuse(tr("phased-movement is for two sides, and this scenario has {}; give it two",
                      setting.scenario.sides.size()));
  }
  Chart chart;
  chart.phases = figures.required("phases").integer(1, 6);
  chart.uses_earlier = figures.required("chart").choice({"later", "earlier"}) == 1;
  chart.initiative_die = figures.required("initiative-die").integer(2, 100);
  chart.per = figures.required("per").length(scale);
  if (chart.per == Length()) figures.required("per").refuse(tr("must be longer than nothing, as 1inch is"));
  chart.meeting = figures.required("meeting").number(0, 1);
  chart.unlimbering = modifier_in(figures, "unlimbering");
  chart.keep_off = figures.required("keep-off").length(scale);
  chart.troop.quality = static_cast<Quality>(figures.required("quality").choice(quality_names()));
  chart.troop.morale = figures.required("morale").integer(0, greatest_morale);
  chart.cavalry = kinds_in(figures.required("cavalry"), setting.figures);
  chart.horse_guns = kinds_in(figures.required("horse-guns"), setting.figures);
  chart.every_phase = kinds_in(figures.required("every-phase"), setting.figures);
  read_rows(figures, setting, chart);
  return chart;
}

const std::vector<std::string>& quality_names() {
  static const std::vector<std::string> names{for_tr("elite"), for_tr("grenadier"), for_tr("regular"),
                                              for_tr("conscript")};
  return names;
}

const std::vector<std::string>& order_names() {
  static const std::vector<std::string> names{for_tr("formed"), for_tr("disordered"), for_tr("square")};
  return names;
}

const std::vector<std::string>& act_names() {
  static const std::vector<std::string> names{"stand",  "advance", "retire", "move",  "march", "fire",
                                              "charge", "rally",   "square", "cover", "reform"};
  return names;
}

std::string act_words(Act act) {
  switch (act) {
    case Act::stand:
      return tr_in("declared", "stand");
    case Act::advance:
      return tr_in("declared", "advance");
    case Act::retire:
      return tr_in("declared", "retire");
    case Act::move:
      return tr_in("declared", "move");
    case Act::march:
      return tr_in("declared", "march");
    case Act::fire:
      return tr_in("declared", "fire");
    case Act::charge:
      return tr_in("declared", "charge");
    case Act::rally:
      return tr_in("declared", "rally");
    case Act::square:
      return tr_in("declared", "square");
    case Act::cover:
      return tr_in("declared", "cover");
    case Act::reform:
      break;
  }
  return tr_in("declared", "reform");
}

bool is_among(const Situation& situation, const Unit& unit, const std::set<KindId>& kinds) {
  return kinds.contains(unit.kind) || kinds.contains(situation.kind_of(unit).arm);
}

bool charges(const Kind& kind) { return kind.attacks && !kind.arm.text.ends_with("artillery"); }

Length range_of(const Situation& situation, const Chart& chart, const Unit& unit) {
  for (const KindId& kind : {unit.kind, situation.kind_of(unit).arm}) {
    if (chart.ranges.contains(kind)) return chart.ranges.at(kind);
  }
  return {};
}

std::vector<int> terms_of(const Situation& situation, const Chart& chart, const Unit& aggressor,
                          const Intent& intent, const Unit& target, Act tries) {
  const auto& troop = situation.world().get<Troop>(aggressor.id);
  const Quality against = situation.world().get<Troop>(target.id).quality;
  std::vector terms{
      chart.figures.at(static_cast<std::size_t>(troop.quality)).at(static_cast<std::size_t>(against))};
  const auto add = [&](int term) {
    if (term != 0) terms.push_back(term);
  };
  const Modifiers& row = chart.modifiers.at(tries);
  const double inches = distance(aggressor.at, target.at) / chart.per;
  if (intent.act == Act::fire) {
    add(row.fire);
  } else if (is_among(situation, aggressor, chart.cavalry)) {
    add(row.cavalry + whole_points(row.cavalry_each * inches));
  } else {
    add(row.infantry + whole_points(row.infantry_each * inches));
  }
  if (intent.act == Act::fire && is_among(situation, aggressor, chart.horse_guns) &&
      (troop.limbered || intent.to)) {
    add(chart.unlimbering);
  }
  return terms;
}

int total_of(const std::vector<int>& terms) { return std::accumulate(terms.begin(), terms.end(), 0); }

std::string working_of(const std::vector<int>& terms) {
  std::string text = std::to_string(terms.front());
  for (std::size_t i = 1; i < terms.size(); ++i)
    text += fmt::format(" {} {}", terms[i] < 0 ? "−" : "+", std::abs(terms[i]));
  return terms.size() == 1 ? text : fmt::format("{} = {}", text, total_of(terms));
}

}  // namespace kriegsspiel::phased_movement
