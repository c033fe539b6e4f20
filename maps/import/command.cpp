#include "maps/import/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "maps/import/terminal.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_file.hpp"

namespace kriegsspiel {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

InputError unwritable(const fs::path& out, const std::string& cause) {
  return {{out.string()}, tr("cannot be written: {}", cause)};
}

/// Before the work, which may take minutes.
void check_destination(const ImportCall& call) {
  std::error_code absent;
  for (const fs::path& written : {call.out, fs::path(call.out).replace_extension(".pgm")}) {
    if (std::ranges::any_of(call.wishes.files,
                            [&](const auto& input) { return equivalent(input, written, absent); }))
      throw InputError({written.string()}, tr("is one of the sources; give --out another name"));
    if (is_directory(written, absent) || is_other(written, absent) || !written.has_filename())
      throw unwritable(written, tr("it is a folder or a device; name a file, such as map.xml"));
  }
  if (!is_directory(folder_of(call.out), absent))
    throw unwritable(call.out, tr("its folder does not exist; create that first"));
}

/// A map is two files. Both are written in a folder beside their places, and then moved there.
void write_whole(const Map& map, const fs::path& out) {
  Unstoppable writing;
  const fs::path draft = folder_of(out) / fmt::format(".import-{:08x}", std::random_device()());
  std::error_code error;
  if (!create_directory(draft, error)) throw unwritable(out, cause_of(error));
  std::string cause;
  try {
    write_map(map, draft / out.filename());
    std::vector<fs::path> files{fs::directory_iterator(draft), {}};
    std::ranges::partition(files, [&](const fs::path& file) { return file.filename() != out.filename(); });
    if (writing.finish()) {
      for (const fs::path& file : files) fs::rename(file, folder_of(out) / file.filename());
    }
  } catch (const std::exception& failure) {
    const std::string_view words = failure.what();
    cause = trimmed(words.substr(words.rfind(": ") + 1));
  }
  fs::remove_all(draft, error);
  if (!cause.empty()) throw unwritable(out, cause);
}

/// Rather than write a map that could not be read. Each element has one tag, and an area with holes two.
void require_readable_size(const Map& map, const fs::path& out) {
  std::size_t tags = map.places.size() + map.crossings.size() + map.roads.size() + map.rivers.size();
  std::size_t points = 0;
  for (const Road& road : map.roads) points += road.points.size();
  for (const River& river : map.rivers) points += river.points.size();
  for (const Area& area : map.areas) {
    tags += 2 + area.holes.size();
    points += area.outline.size();
    for (const Polyline& hole : area.holes) points += hole.size();
  }
  constexpr std::size_t bytes_a_tag = 60;
  constexpr std::size_t bytes_a_point = 20;
  if (tags >= limits::xml_tags || points > limits::points_on_a_map ||
      tags * bytes_a_tag + points * bytes_a_point > limits::xml_megabytes * limits::megabyte)
    throw unwritable(out,
                     tr("the ground holds more than one map can; choose a part of it with --bounds W,S,E,N"));
}

void report(std::string_view key, std::string value) {
  std::ranges::replace(value, '\n', ' ');
  std::fputs(fmt::format("{} {}\n", key, value).c_str(), stdout);
  std::fflush(stdout);
}

void print_summary(const Imported& imported, const fs::path& out) {
  const Map& map = imported.map;
  fmt::print("{}: \"{}\", {:.1f} × {:.1f} km\n", out.string(), map.name, map.width.value / 1000,
             map.height.value / 1000);
  fmt::print("{}\n", tr("Roads: {}. Areas: {}. Rivers and streams: {}. Bridges and fords: {}. Places: {}.",
                        map.roads.size(), map.areas.size(), map.rivers.size(), map.crossings.size(),
                        map.places.size()));
  if (!map.heights.empty()) {
    const auto [low, high] = std::ranges::minmax(map.heights.cells);
    fmt::print("{}\n", tr("Heights: {} to {} m, on cells of {:.0f} m.", format_number(low, 0),
                          format_number(high, 0), map.width.value / map.heights.columns));
  }
  for (const std::string& remark : imported.remarks) fmt::print("{}\n", remark);
  if (!imported.missing_tiles.empty() && imported.missing_tiles.size() <= 9)
    fmt::print("{}\n",
               tr("Height tiles to add with --elevation: {}.", listed(imported.missing_tiles, "and")));
}

}  // namespace

void carry_out(const ImportCall& call) {
  stop_when_asked();
  check_destination(call);
  std::optional<ProgressBar> bar;
  if (!call.reports) bar.emplace();
  std::pair<int, std::string> shown;
  const ImportListener listener{
      .progress =
          [&](double share, std::string_view stage) {
            const std::pair now(std::max(shown.first, static_cast<int>(share * 100)), std::string(stage));
            if (std::exchange(shown, now) == now) return;
            bar ? bar->show(now.first, stage) : report("progress", fmt::format("{} {}", now.first, stage));
          },
      .source =
          [&](std::string_view kind, const fs::path& file) {
            if (call.reports) report("source", fmt::format("{} {}", kind, file.string()));
          }};
  Imported imported = import_ground(call.wishes, listener);
  if (!call.name.empty()) imported.map.name = call.name;
  if (imported.map.name.empty()) imported.map.name = call.out.stem().string();
  require_readable_size(imported.map, call.out);
  listener.progress(share_before_writing, tr("Writing the map"));
  write_whole(imported.map, call.out);
  listener.progress(1, tr("Done"));
  bar.reset();
  if (!call.reports) return print_summary(imported, call.out);
  report("bounds", format_bounds(imported.bounds, 8));
  for (const std::string& tile : imported.missing_tiles) report("missing", tile);
  for (const std::string& remark : imported.remarks) report("remark", remark);
}

}  // namespace kriegsspiel
