#pragma once

#include <fmt/core.h>

#include <map>

#include "tests/import/survey.hpp"

namespace kriegsspiel::testing {

using TagList = std::map<std::string, std::string>;

/// An OSM file of a square, by default of two kilometres on the 60th parallel, where a degree east is half a
/// degree north. It is written in metres from its south-west corner, ways before nodes and ids downwards, as
/// editors save them.
class Extract {
 public:
  explicit Extract(GeoPoint middle = {60, -3}, double side = 2000) : middle_(middle), half_(side / 2) {}

  GeoPoint to_geo(Point metres) const {
    const double latitude = middle_.latitude + (metres.y - half_) / metres_a_degree_north(middle_.latitude);
    return {latitude,
            std::remainder(middle_.longitude + (metres.x - half_) / metres_a_degree_east(latitude), 360)};
  }

  int node(Point at, const TagList& tags = {}) {
    const auto [known, fresh] = ids_.emplace(at, last_id_ - 1);
    if (!fresh) return known->second;
    nodes_ += fmt::format("<node id='{}' lat='{:.7f}' lon='{:.7f}'>{}</node>\n", --last_id_,
                          to_geo(at).latitude, to_geo(at).longitude, spelt(tags));
    return last_id_;
  }

  /// As in an extract that was cut hard at its edge.
  void lose_node(Point at) { ids_[at] = --last_id_; }

  /// The next node there is another one.
  void forget_node(Point at) { ids_.erase(at); }

  int way(const Polyline& points, const TagList& tags = {}) {
    std::string references;
    for (const Point point : points) references += fmt::format("<nd ref='{}'/>", node(point));
    ways_ += fmt::format("<way id='{}'>{}{}</way>\n", --last_id_, references, spelt(tags));
    return last_id_;
  }

  int square(Point corner, double side, const TagList& tags = {}) {
    const auto [x, y] = corner;
    return way({corner, {x + side, y}, {x + side, y + side}, {x, y + side}, corner}, tags);
  }

  void multipolygon(const std::vector<int>& outer, const std::vector<int>& inner, TagList tags) {
    std::string members;
    for (const int id : outer) members += fmt::format("<member type='way' ref='{}' role='outer'/>", id);
    for (const int id : inner) members += fmt::format("<member type='way' ref='{}' role='inner'/>", id);
    tags["type"] = "multipolygon";
    ways_ += fmt::format("<relation id='{}'>{}{}</relation>\n", --last_id_, members, spelt(tags));
  }

  std::string text() const {
    return fmt::format(
        "<osm version='0.6'>\n<bounds minlat='{:.7f}' minlon='{:.7f}' maxlat='{:.7f}' "
        "maxlon='{:.7f}'/>\n{}{}</osm>\n",
        to_geo({half_, 0}).latitude, to_geo({0, half_}).longitude, to_geo({half_, 2 * half_}).latitude,
        to_geo({2 * half_, half_}).longitude, ways_, nodes_);
  }

 private:
  static std::string spelt(const TagList& tags) {
    std::string text;
    for (const auto& [key, value] : tags) text += fmt::format("<tag k='{}' v='{}'/>", key, value);
    return text;
  }

  GeoPoint middle_;
  double half_;
  std::map<Point, int> ids_;
  int last_id_ = 0;
  std::string nodes_;
  std::string ways_;
};

}  // namespace kriegsspiel::testing
