#include "umpire/rules/secret-setup/throws.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "maps/ground/walls.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::secret_setup {
namespace {

constexpr int most_dice = 10;
constexpr int most_faces = 100;

/// The rule's own zones, and then the map's named areas.
struct Places {
  std::vector<Zone> named;
  std::vector<Zone> rooms;

  std::vector<Zone> listed_in(const Value& value) const {
    std::vector<Zone> zones;
    std::istringstream list(value.text());
    for (std::string part; std::getline(list, part, ',');) {
      const std::string_view name = trimmed(part);
      const std::size_t before = zones.size();
      std::vector<std::string> names{"rooms"};
      for (const Zone& zone : named) {
        if (same_word(zone.name, name)) zones.push_back(zone);
        names.push_back(zone.name);
      }
      if (zones.size() > before) continue;
      if (!same_word(name, "rooms"))
        value.refuse(tr("names no zone or area {}; {}", in_quotes(name), suggestion(name, names)));
      if (rooms.empty())
        value.refuse(tr("finds no room on the map; name areas or zones, with commas between"));
      zones.insert(zones.end(), rooms.begin(), rooms.end());
    }
    if (zones.empty()) value.refuse(tr("is empty; name areas or zones, or leave it out"));
    return zones;
  }
};

Places read_places(Reader& figures, const Setting& setting) {
  Places places{read_zones(figures, setting, "zone")};
  for (const Area& area : setting.map->areas) {
    if (area.name.empty()) continue;
    places.named.push_back({.name = area.name, .outline = area.outline});
    if (is_walled(*setting.map, area)) places.rooms.push_back(places.named.back());
  }
  return places;
}

Effect read_effect(Reader reader, const Setting& setting, const SideId& side, const Places& places) {
  std::vector<std::string> ids;
  for (const UnitEntry& unit : setting.scenario.units) {
    if (unit.force.side == side) ids.push_back(unit.force.id.text);
  }
  const Value unit = reader.required("unit");
  if (std::ranges::count(ids, unit.text()) == 0)
    unit.refuse(tr("is no unit of the side that throws; {}", suggestion(unit.text(), ids)));
  Effect effect{.unit = UnitId(unit.text()), .name = reader.text_or("name", "")};
  if (const auto kind = reader.optional("kind")) {
    const std::vector<std::string> kinds = setting.figures.kind_names();
    effect.kind = KindId(kinds[kind->choice(kinds)]);
  }
  if (const auto strength = reader.optional("strength"))
    effect.strength = strength->integer(1, greatest_strength);
  if (const auto fixed = reader.optional("fixed")) effect.fixed = fixed->flag();
  if (const auto hidden = reader.optional("hidden")) effect.hidden = hidden->flag();
  if (const auto zones = reader.optional("starts-in")) effect.starts_in = places.listed_in(*zones);
  reader.finish();
  return effect;
}

Entry read_entry(Reader reader, const Setting& setting, const SecretThrow& table, const Places& places) {
  const int most = table.dice * table.faces;
  Entry entry{.from = reader.required("from").integer(table.dice, most),
              .text = reader.required("text").text()};
  const std::optional<Value> to = reader.optional("to");
  entry.to = to ? to->integer(entry.from, most) : entry.from;
  for (const Entry& other : table.entries) {
    if (other.from <= entry.to && entry.from <= other.to) {
      reader.refuse(
          tr("two entries hold a throw of {}; give each total to one", std::max(entry.from, other.from)));
    }
  }
  for (const Element* child : reader.children({"effect"})) {
    const Effect effect = read_effect(Reader(*child), setting, table.side, places);
    if (std::ranges::count(entry.effects, effect.unit, &Effect::unit) > 0)
      Reader(*child).required("unit").refuse(tr("has an effect in this entry already; make the two one"));
    entry.effects.push_back(effect);
  }
  reader.finish();
  return entry;
}

void read_entries(Reader& reader, const Setting& setting, SecretThrow& table, const Places& places) {
  std::set<UnitId> named;
  for (const Element* child : reader.children({"entry"})) {
    table.entries.push_back(read_entry(Reader(*child), setting, table, places));
    for (const Effect& effect : table.entries.back().effects) named.insert(effect.unit);
  }
  reader.finish();
  for (int total = table.dice; total <= table.dice * table.faces; ++total) {
    const auto holds = [&](const Entry& entry) { return entry.from <= total && total <= entry.to; };
    if (std::ranges::none_of(table.entries, holds))
      reader.refuse(tr(R"(no entry holds a throw of {0}; add <entry from="{0}" text="…"/>)", total));
  }
  for (const UnitEntry& unit : setting.scenario.units) {
    if (named.contains(unit.force.id)) table.units.push_back(unit.force.id);
  }
}

}  // namespace

const Entry& SecretThrow::entry_for(int total) const {
  return *std::ranges::find_if(entries,
                               [&](const Entry& entry) { return entry.from <= total && total <= entry.to; });
}

Throws read_throws(Reader& figures, const Setting& setting) {
  const Value dice = figures.required("dice");
  const Value faces = figures.required("faces");
  const Places places = read_places(figures, setting);
  std::vector<SecretThrow> tables;
  for (const Element* child : figures.children({"throw"})) {
    Reader reader(*child);
    const Value id = reader.required("id");
    SecretThrow table{.id = id.id(),
                      .name = reader.text_or("name", id.text()),
                      .side = side_named(reader.required("side"), setting.scenario),
                      .dice = reader.optional("dice").value_or(dice).integer(1, most_dice),
                      .faces = reader.optional("faces").value_or(faces).integer(2, most_faces)};
    if (const auto thrown = reader.optional("thrown"))
      table.thrown = thrown->integer(table.dice, table.dice * table.faces);
    read_entries(reader, setting, table, places);
    for (const SecretThrow& other : tables) {
      const auto shared = std::ranges::find_first_of(table.units, other.units);
      if (shared != table.units.end())
        reader.refuse(tr(R"("{}" is in the throw "{}" too; leave it to one)", shared->text, other.id));
    }
    tables.push_back(std::move(table));
  }
  if (tables.empty())
    figures.refuse(tr(R"("secret-setup" has no table; give it a <throw> with its entries)"));
  return tables;
}

}  // namespace kriegsspiel::secret_setup
