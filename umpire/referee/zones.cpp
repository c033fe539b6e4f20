#include "umpire/referee/zones.hpp"

#include <algorithm>
#include <limits>

#include "displays/picture/terms.hpp"
#include "maps/ground/ring.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

bool Zone::contains(Point point) const { return within(distance_to(point), Length(0)); }

Length Zone::distance_to(Point point) const {
  Length nearest(std::numeric_limits<double>::infinity());
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point a = outline[i];
    const Point b = outline[(i + 1) % outline.size()];
    nearest = std::min(nearest, distance(point, nearest_on_segment(point, a, b)));
  }
  return encloses(outline, point) ? Length(0) : nearest;
}

SideId side_named(const Value& value, const Scenario& scenario) {
  std::vector<std::string> ids;
  for (const SideEntry& side : scenario.sides) ids.push_back(side.id.text);
  return SideId(ids[value.choice(ids)]);
}

std::vector<Zone> read_zones(Reader& figures, const Setting& setting, const std::string& element) {
  std::vector<Zone> zones;
  for (const Element* child : figures.children({element})) {
    Reader reader(*child);
    Zone zone{.name = reader.text_or("name", ""), .outline = reader.required("points").points(3)};
    if (const auto side = reader.optional("side")) zone.side = side_named(*side, setting.scenario);
    reader.finish();
    zones.push_back(std::move(zone));
  }
  return zones;
}

Mark outline_mark(const Situation& situation, const Zone& zone) {
  Mark mark{.shape = MarkShape::line, .points = zone.outline, .text = zone.name, .tentative = true};
  mark.points.push_back(zone.outline.front());
  if (!zone.side.empty()) mark.livery = situation.livery_of(zone.side);
  return mark;
}

Polyline corners_of(Point centre, Bearing facing, Length front, Length depth) {
  const auto corner = [&](double ahead, double right) {
    return moved(moved(centre, facing, depth * ahead), Bearing(facing.degrees + 90), front * right);
  };
  return {corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5), corner(-0.5, -0.5)};
}

Blocks pool_of(const Situation& situation, const SideId& side) {
  Blocks pool = situation.roster();
  std::erase_if(pool,
                [&](const Unit* unit) { return unit->side != side || !unit->alive() || !unit->off_map; });
  return pool;
}

std::vector<Offer> pool_offers(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const SideEntry& side : situation.scenario().sides) {
    for (const Unit* unit : pool_of(situation, side.id)) offers.push_back({unit->id.text, unit->name});
  }
  return offers;
}

void list_pool(const Knowledge& knowledge, const std::string& title, Shown& shown) {
  Listing listing{title, {for_tr("Unit"), for_tr("Kind")}};
  for (const UnitNews& news : knowledge.units) {
    if (!news.off_map || news.state == UnitState::destroyed) continue;
    listing.rows.push_back({news.name, term_for(news.kind.text)});
  }
  if (!listing.rows.empty()) shown.listings.push_back(std::move(listing));
}

}  // namespace kriegsspiel
