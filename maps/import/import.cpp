#include "maps/import/import.hpp"

#include <cpl_error.h>

#include <algorithm>
#include <fstream>

#include "maps/import/earth/downloads.hpp"
#include "maps/import/features.hpp"
#include "maps/import/heights/elevation.hpp"
#include "maps/import/osm/forms.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// The most important place, and of equals the most central.
std::string name_for(const Map& map) {
  if (map.places.empty()) return "";
  const Point middle{map.width.value / 2, map.height.value / 2};
  const auto rank = [&](const Place& place) { return std::pair(place.kind, distance(place.at, middle)); };
  return tr("Around {}", std::ranges::min(map.places, {}, rank).name);
}

void check_readable(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_other(file, ignored))
    throw InputError({file.string()}, tr("is a pipe or a device; save it as a file first"));
  // Reading it whole is the way to learn why nothing can be read.
  if (std::ifstream(file, std::ios::binary).peek() == EOF && read_file(file).empty())
    throw InputError({file.string()}, tr("is empty; download it again"));
}

class Importing {
 public:
  Importing(const ImportWishes& wishes, const ImportListener& listener)
      : wishes_(wishes), listener_(listener) {}

  Imported run() && {
    stage(tr("Opening the files"), 0, 0)(0);
    sort_files();
    std::optional<GeoBounds> bounds = wishes_.bounds;
    if (!extracts_.empty()) bounds = take_osm();
    if (rasters_.empty()) {
      imported_.remarks.emplace_back(tr("The map is flat, since no heights were given."));
      imported_.missing_tiles = tiles_under(imported_.bounds);
    } else {
      take_heights(bounds);
    }
    return std::move(imported_);
  }

 private:
  Advance stage(const std::string& name, double from, double to) const {
    return part_of([this, name](double share) { listener_.progress(share, name); }, from, to);
  }

  void sort_files() {
    for (const auto& file : wishes_.files) {
      check_readable(file);
      if (is_sidecar(file)) {
        listener_.source("sidecar", file);
      } else if (looks_like_osm(file)) {
        extracts_.push_back(file);
        listener_.source("osm", file);
      } else {
        std::ranges::move(open_rasters(file), std::back_inserter(rasters_));
        listener_.source("heights", file);
      }
    }
    if (extracts_.empty() && rasters_.empty()) {
      throw InputError(
          {wishes_.files.front().string()},
          tr("only describes a grid of heights; give the grid itself, and leave this file beside it"));
    }
  }

  void begin_map(const GeoBounds& bounds, const Where& source) {
    imported_.bounds = bounds;
    imported_.map = blank_map(bounds, wishes_.bounds ? Where{"--bounds"} : source);
  }

  void read_extracts(OsmObjects& objects) {
    const double each = 0.4 / static_cast<double>(extracts_.size());
    double done = 0.02;
    for (const auto& file : extracts_) {
      read_osm(file, objects, stage(tr("Reading OpenStreetMap"), done, done + each));
      done += each;
    }
    objects.settle();
    const Where first{extracts_.front().string()};
    if (objects.extent.empty() && !objects.complaint.empty()) {
      throw InputError(first, tr("holds no data, because the server gave up ({}); download it again, with "
                                 "less ground or a longer [timeout:]",
                                 objects.complaint));
    }
    if (objects.extent.empty()) {
      throw InputError(
          first, tr("holds no nodes, so nothing in it has a position; download it again with its nodes, or "
                    "end an Overpass query with \"out geom;\""));
    }
    if (!objects.complaint.empty())
      imported_.remarks.push_back(
          tr("The download may be incomplete. The server said: {}", objects.complaint));
  }

  GeoBounds take_osm() {
    OsmObjects objects;
    read_extracts(objects);
    const Where first{extracts_.front().string()};
    begin_map(wishes_.bounds ? *wishes_.bounds : bounds_of(objects), first);
    Map& map = imported_.map;
    stage(tr("Laying out the ground"), 0.44, 0.44)(0);
    OsmGround ground = ground_of(objects, map);
    stage(tr("Laying out the ground"), 0.5, 0.5)(0);
    give_period_look(ground, map, wishes_.period);
    add_features(ground, map, stage(tr("Laying out the ground"), 0.54, 0.72));
    if (map.roads.empty() && map.areas.empty() && map.rivers.empty() && map.places.empty())
      refuse_emptiness(objects, ground);
    map.name = name_for(map);
    map.credit = "© OpenStreetMap contributors, ODbL";
    if (ground.broken_areas > 0) {
      imported_.remarks.push_back(
          tr("Areas left out because the extract lacks part of their outline: {}.", ground.broken_areas));
    }
    if (ground.roads_without_nodes > 0) {
      imported_.remarks.push_back(
          tr("Roads left out because the extract lacks all their nodes: {}.", ground.roads_without_nodes));
    }
    sea_ = std::move(ground.sea);
    return imported_.bounds;
  }

  /// Heights make a map even of a desert, so long as the extract is of the same ground.
  void refuse_emptiness(const OsmObjects& objects, const OsmGround& ground) {
    const Where first{extracts_.front().string()};
    if (!imported_.bounds.meets(objects.extent)) {
      throw InputError(first, tr("has nothing in {}; its data lie in {} (west,south,east,north)",
                                 format_bounds(imported_.bounds), format_bounds(objects.extent)));
    }
    if (!rasters_.empty()) {
      imported_.remarks.emplace_back(tr("OpenStreetMap has no roads, woods, waters or places here."));
    } else if (ground.roads_without_nodes > 0) {
      throw InputError(first,
                       tr("has roads, but not their courses; end the Overpass query with \"out geom;\""));
    } else if (wishes_.period.without_motorways || wishes_.period.without_sprawl) {
      throw InputError(first,
                       tr("has nothing that a period look keeps; import it as it is today, or add heights"));
    } else {
      throw InputError(
          first, tr("has no roads, woods, waters or places in {}; download all that is there, or add heights",
                    format_bounds(imported_.bounds)));
    }
  }

  void take_heights(const std::optional<GeoBounds>& ground) {
    const Advance advance =
        stage(tr("Reading the heights"), extracts_.empty() ? 0.05 : 0.72, share_before_writing);
    advance(0);
    const Where first = rasters_.front().where;
    const Elevation elevation(std::move(rasters_), {wishes_.metres_a_height_unit, wishes_.projection}, ground,
                              extracts_.empty(), imported_.remarks);
    if (extracts_.empty()) begin_map(ground ? *ground : elevation.bounds(), first);
    Map& map = imported_.map;
    std::vector<std::string> missing = elevation.missing_tiles(imported_.bounds, map, sea_);
    if (!missing.empty() && !elevation.is_on_earth())
      throw InputError(first, tr("the grids do not cover all of the map; add those that lie between them"));
    imported_.missing_tiles = missing;
    if (!missing.empty() && !wishes_.is_preview) {
      for (std::string& tile : missing) tile += ".hgt";
      throw InputError(first, tr("the heights do not cover all of {}; add {} with --elevation, or "
                                 "choose less ground with --bounds",
                                 format_bounds(imported_.bounds), listed(missing, "and")));
    }
    map.heights = elevation.heights_for(map, sea_, missing.empty(), advance);
    map.credit +=
        (map.credit.empty() ? "" : ". ") +
        tr("Heights: {}", wishes_.heights_credit.empty() ? elevation.credit() : wishes_.heights_credit);
    if (!elevation.is_on_earth()) map.georeference.reset();
  }

  const ImportWishes& wishes_;
  const ImportListener& listener_;
  std::vector<std::filesystem::path> extracts_;
  std::vector<Raster> rasters_;
  std::vector<Polyline> sea_;
  Imported imported_;
};

}  // namespace

Imported import_ground(const ImportWishes& wishes, const ImportListener& listener) {
  // GDAL's own messages would come without the file's name or a remedy.
  const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
  return Importing(wishes, listener).run();
}

}  // namespace kriegsspiel
