#include "umpire/game/setting_file.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_file.hpp"
#include "umpire/referee/figure_words.hpp"
#include "umpire/rules/catalogue.hpp"

namespace kriegsspiel {
namespace {

constexpr const char* built_in = "built-in figures";

/// A figure that an older game does not hold takes today's default.
Element figures_in_force(const std::string& id, const std::map<std::string, std::string>& stored) {
  Element figures = parse_xml(built_in_figures().at(id), built_in);
  if (stored.contains(id)) figures = overridden(std::move(figures), parse_xml(stored.at(id), built_in));
  return in_chosen_language(std::move(figures));
}

/// A built-in figure can be wrong only for the map's unit, and that is the scenario's to mend.
template <class Read>
auto blaming(const Where& where, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    if (!message.starts_with(built_in)) throw;
    throw InputError(where, tr("the built-in {}", message.substr(message.find(": ") + 2)));
  }
}

std::map<SideId, Livery> read_liveries(const Scenario& scenario) {
  const std::vector<std::string>& names = livery_names();
  std::map<SideId, Livery> liveries;
  std::set<std::size_t> taken;
  const auto give = [&](const SideEntry& side, std::size_t index) {
    if (liveries.contains(side.id) || index >= names.size() || !taken.insert(index).second) return false;
    liveries[side.id] = static_cast<Livery>(index);
    return true;
  };
  for (const SideEntry& side : scenario.sides) {
    const std::optional<Value> colour = side.rest.reader().optional("colour");
    if (colour && !give(side, colour->choice(names)))
      colour->refuse(tr("is another side's; each needs its own"));
  }
  for (const SideEntry& side : scenario.sides) {
    give(side, static_cast<std::size_t>(std::ranges::find(names, lowered(side.id.text)) - names.begin()));
  }
  for (const SideEntry& side : scenario.sides) {
    for (std::size_t index = 0; index < names.size(); ++index) give(side, index);
    if (!liveries.contains(side.id)) {
      throw InputError(side.rest.element.where,
                       tr("side \"{}\" is one too many; a game has at most {}", side.id.text, names.size()));
    }
  }
  return liveries;
}

/// Each change is at the first such time of day after the one before it.
std::vector<WeatherChange> read_weather(Reader& root, const Setting& setting) {
  const std::vector<std::string> names = setting.figures.weather_names();
  std::vector<WeatherChange> changes;
  ClockTime earliest = setting.scenario.timetable.start;
  for (const Element* child : root.children({"weather"})) {
    Reader weather(*child);
    if (const auto at = weather.optional("at")) {
      ClockTime from = at->clock_time();
      while (from < earliest) from = from + one_day;
      earliest = from;
    }
    changes.push_back({earliest, names[weather.required("kind").choice(names)]});
    weather.finish();
  }
  return changes;
}

/// A rule may bring kinds and ranges of its own, in a <figures> among its figures.
Element core_figures(const Scenario& scenario, const std::map<std::string, std::string>& stored) {
  Element core = figures_in_force("core", stored);
  for (const RuleEntry& entry : scenario.rules) {
    if (!built_in_figures().contains(entry.id)) continue;
    const Element figures = overridden(figures_in_force(entry.id, stored), entry.settings.element);
    if (const Element* brought = Reader(figures).child("figures"))
      core = overridden(std::move(core), *brought);
  }
  return core;
}

void read_rules(Setting& setting, const std::map<std::string, std::string>& stored) {
  const std::vector<RuleEntry>& entries = setting.scenario.rules;
  std::vector<std::string> ids;
  for (const RuleListing& listing : catalogue()) ids.push_back(listing.id);
  for (const RuleEntry& entry : entries) {
    if (std::ranges::count(ids, entry.id) > 0) continue;
    throw InputError(entry.settings.element.where,
                     tr("there is no rule \"{}\"; {}", entry.id, suggestion(entry.id, ids)));
  }
  for (auto later = entries.begin(); later != entries.end(); ++later) {
    for (const RuleEntry& earlier : std::ranges::subrange(entries.begin(), later)) {
      if (combine(later->id, earlier.id)) continue;
      throw InputError(
          later->settings.element.where,
          tr(R"(rule "{}" cannot work with "{}"; leave one of them out)", later->id, earlier.id));
    }
  }
  for (const RuleListing& listing : catalogue()) {
    const auto entry = std::ranges::find(entries, listing.id, &RuleEntry::id);
    if (entry == entries.end()) continue;
    const Where& where = entry->settings.element.where;
    for (const std::string& needed : listing.needs) {
      if (std::ranges::count(entries, needed, &RuleEntry::id) > 0) continue;
      throw InputError(
          where, tr(R"(rule "{0}" cannot work without "{1}"; add <rule id="{1}"/>)", listing.id, needed));
    }
    const Element element = overridden(figures_in_force(listing.id, stored), entry->settings.element);
    Reader figures(element);
    figures.child("figures");
    setting.rules.push_back(blaming(where, [&] { return listing.make(figures, setting); }));
    figures.finish();
  }
}

}  // namespace

Setting read_setting(Files& files, const std::map<std::string, std::string>& figures,
                     const Setting* same_ground) {
  Setting setting{.scenario = read_scenario(files)};
  const Scenario& scenario = setting.scenario;
  setting.map = same_ground ? same_ground->map
                            : std::make_shared<const Map>(read_map(files, scenario.map, scenario.where()));

  Reader root = scenario.rest.reader();
  Element core = core_figures(scenario, figures);
  if (const Element* given = root.child("figures")) core = overridden(std::move(core), *given);
  setting.figures = blaming(scenario.where(), [&] {
    return read_figures(core, setting.map->scale, scenario.timetable.turn_length);
  });
  setting.weather = read_weather(root, setting);
  setting.liveries = read_liveries(scenario);
  setting.terrain = same_ground ? same_ground->terrain : std::make_shared<const Terrain>(setting.map);
  setting.router = same_ground ? same_ground->router : std::make_shared<const Router>(setting.terrain);
  read_rules(setting, figures);
  std::ranges::copy(standing_rules(), std::back_inserter(setting.rules));
  for (const auto& rule : setting.rules) {
    if (std::shared_ptr<const Grounds> grounds = rule->grounds()) setting.grounds = std::move(grounds);
  }
  return setting;
}

Figures usual_figures(const Map& map, const Where& where) {
  if (!to_length({1, LengthUnit::pace}, map.scale)) {
    throw InputError(
        where, tr("has no scale, and infantry's figures are in paces; give <map> a scale, in metres a unit"));
  }
  return blaming(
      where, [&] { return read_figures(figures_in_force("core", {}), map.scale, Timetable().turn_length); });
}

}  // namespace kriegsspiel
