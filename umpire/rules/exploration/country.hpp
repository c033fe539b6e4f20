#pragma once

#include <list>
#include <mutex>

#include "umpire/referee/ground.hpp"

namespace kriegsspiel::exploration {

/// The cells that an exploring side knows, as the lengths of their runs.
struct Explored {
  static constexpr const char* table = "explored";
  SideId id;
  std::string cells;
};

/// There is one, with an empty id, if the table is smaller than the map.
struct Tabletop {
  static constexpr const char* table = "tabletop";
  Id<Tabletop> id;
  Point south_west;
  Point north_east;
};

/// Ground that the umpire has added in play. None is ever taken away, so a count says which there were.
struct Addition {
  static constexpr const char* table = "additions";
  Id<Addition> id;
  std::string kind;
  std::string name;
  Polyline points;
  Height height;
  bool operator==(const Addition&) const = default;
};

const std::vector<std::string>& addition_kinds();
std::size_t fewest_points(const std::string& kind);

std::optional<Extent> table_in(const World& world);

/// The map with what has been added to it, and the charts of it.
class Country final : public Grounds {
 public:
  Country(const Setting& setting, int cells);

  const Ground& truth(const World& world) const override;
  const Router& router(const World& world, const SideId& side) const override;
  std::shared_ptr<const Map> chart(const World& world, const std::string& words) const override;

  /// The words for the side's chart as it now is.
  static std::string words_for(const World& world, const SideId& side);
  /// The explored cells in such words.
  static std::string cells_in(const std::string& words);
  Mask unpacked(const std::string& cells) const;
  static std::string packed(const Mask& mask);

 private:
  const Ground& with_additions(const World& world, std::size_t count) const;
  Ground& charted(const World& world, const std::string& words) const;

  Ground first_;
  Mask blank_;
  mutable std::recursive_mutex lock_;
  /// By the additions that they hold. They are few, and are never dropped.
  mutable std::list<std::pair<std::vector<Addition>, Ground>> truths_;
  struct Chart {
    const Ground* truth = nullptr;
    std::string words;
    Ground ground;
  };
  /// The one last used is first.
  mutable std::list<Chart> charts_;
};

}  // namespace kriegsspiel::exploration
