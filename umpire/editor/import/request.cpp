#include "umpire/editor/import/request.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::editor {
namespace {

/// Takes the first word off the line.
std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find(' '));
  line.remove_prefix(std::min(line.size(), word.size() + 1));
  return word;
}

void hear_line(std::string_view line, ImportReport& report) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const std::string_view key = take_word(line);
  if (key == "progress") {
    report.percent = static_cast<int>(parse_number(take_word(line)).value_or(0));
    report.stage = line;
  } else if (key == "source") {
    const std::string_view kind = take_word(line);
    report.sources[line] = kind == "osm"       ? SourceKind::osm
                           : kind == "heights" ? SourceKind::heights
                                               : SourceKind::sidecar;
  } else if (key == "bounds") {
    report.bounds = parse_bounds(line);
  } else if (key == "missing") {
    report.missing_tiles.emplace_back(line);
  } else if (key == "remark") {
    report.remarks.emplace_back(line);
  }
}

}  // namespace

std::vector<std::string> arguments_for(const ImportRequest& request, const std::filesystem::path& out) {
  std::vector<std::string> words{"--report", "--out=" + out.string()};
  if (request.bounds) words.push_back("--bounds=" + format_bounds(*request.bounds, 8));
  if (request.without_motorways) words.emplace_back("--no-motorways");
  if (request.without_sprawl) words.emplace_back("--no-sprawl");
  if (request.heights_in_feet) words.emplace_back("--height-unit=foot");
  if (!request.projection.empty()) words.push_back("--projection=" + request.projection);
  if (request.is_preview) words.emplace_back("--preview");
  for (const auto& file : request.files) words.push_back(absolute(file).string());
  return words;
}

void ImportReport::hear(std::string_view printed) {
  unfinished_ += printed;
  for (std::size_t end = 0; (end = unfinished_.find('\n')) != std::string::npos;
       unfinished_.erase(0, end + 1))
    hear_line(std::string_view(unfinished_).substr(0, end), *this);
}

bool ImportReport::has(SourceKind kind) const {
  return std::ranges::any_of(sources, [&](const auto& source) { return source.second == kind; });
}

std::string in_window_words(std::string message, const std::vector<std::filesystem::path>& files) {
  // Only the options are looked for, since the words round them may be in any language.
  if (const std::size_t at = message.find("--height-unit m."); at != std::string::npos) {
    const std::size_t stop = message.rfind(". ", at);
    const std::size_t start = stop == std::string::npos ? 0 : stop + 1;
    message.erase(start, message.find('.', at) + 1 - start);
  }
  const std::string ground = tr("a place and a size, or a box");
  std::vector<std::pair<std::string, std::string>> changes{
      {"--bounds: ", ""},
      {"--bounds W,S,E,N", ground},
      {"--bounds", ground},
      {"--elevation", tr("“Add files”")},
      {"--height-unit foot", tr("“Heights are in feet”")},
      {"--projection: ", ""},
      {"--projection ", ""}};
  for (const auto& file : files) changes.emplace_back(absolute(file).string(), file.filename().string());
  for (const auto& [from, to] : changes) {
    if (const std::size_t at = message.find(from); at != std::string::npos)
      message.replace(at, from.size(), to);
  }
  return std::string(trimmed(message));
}

std::vector<Download> downloads_wanted(const GeoBounds& ground, const ImportReport& so_far) {
  std::vector<Download> downloads;
  if (!so_far.has(SourceKind::osm)) downloads = osm_downloads(ground);
  const bool cover_is_known = so_far.bounds && so_far.has(SourceKind::heights);
  for (const std::string& tile : tiles_under(ground)) {
    if (!cover_is_known || std::ranges::count(so_far.missing_tiles, tile) > 0)
      downloads.push_back(tile_download(tile));
  }
  return downloads;
}

}  // namespace kriegsspiel::editor
