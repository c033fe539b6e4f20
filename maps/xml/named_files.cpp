#include "maps/xml/named_files.hpp"

#include <algorithm>

#include "maps/ground/height_file.hpp"
#include "maps/scans/codecs.hpp"
#include "maps/text/decode.hpp"
#include "maps/text/language.hpp"
#include "maps/text/parcel.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// Room for a long comment before the root.
constexpr std::size_t bytes_to_judge_by = 1 << 16;

/// The name of the root, in whatever encoding. Empty if the text does not begin as XML does.
std::string root_of(std::string_view start) {
  const std::string plain = ascii_of(start);
  std::string_view rest = trimmed(plain);
  while (rest.starts_with("<?") || rest.starts_with("<!")) {
    const std::size_t end = rest.find('>', rest.starts_with("<!--") ? rest.find("-->") : 0);
    if (end == std::string_view::npos) return {};
    rest = trimmed(rest.substr(end + 1));
  }
  return rest.starts_with('<') ? lowered(rest.substr(1, rest.find_first_of(" \t\r\n/>") - 1)) : "";
}

[[noreturn]] void refuse_named(const std::string& name, const Where& named_at, const std::string& complaint) {
  if (named_at.file.empty()) throw InputError({name}, complaint);
  throw InputError(named_at, tr("\"{}\" {}", name, complaint));
}

/// Links are followed first.
bool lies_under(const std::filesystem::path& file, const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::path inner = canonical(file, error);
  const std::filesystem::path outer = canonical(folder.empty() ? "." : folder, error);
  return !error && std::ranges::mismatch(outer, inner).in1 == outer.end();
}

std::string name_beside(const std::string& map_name, std::string_view written, const Where& named_at) {
  if (written.empty()) throw InputError(named_at, tr("file=\"\" is empty; name a file beside the map"));
  return Files::beside(map_name, written);
}

/// Nothing if the file is not on disk, or is one that `Files::read` will refuse.
std::optional<std::string> start_on_disk(const Files& files, const std::string& name) {
  const auto path = files.path_of(name);
  return path ? start_of_file(*path, bytes_to_judge_by) : std::nullopt;
}

}  // namespace

const std::string& read_named_map(Files& files, const std::string& name, const Where& named_at) {
  const auto start = name == files.first() ? std::nullopt : start_on_disk(files, name);
  if (start && root_of(*start) != "map")
    refuse_named(files.shown_name(name), named_at, tr("is no map; name a file that begins with <map>"));
  return files.read(name, named_at);
}

std::string read_named_heights(Files& files, const std::string& map_name, std::string_view written,
                               const Where& named_at) {
  std::string name = name_beside(map_name, written, named_at);
  if (const auto start = start_on_disk(files, name)) {
    if (const auto complaint = why_no_grid(*start))
      refuse_named(files.shown_name(name), named_at, *complaint);
  }
  files.read(name, named_at);
  return name;
}

std::string read_named_image(Files& files, const std::string& map_name, std::string_view written,
                             const Where& named_at) {
  std::string name = name_beside(map_name, written, named_at);
  if (const auto start = start_on_disk(files, name)) {
    if (!lies_under(files.path_of(name).value(), files.path_of(map_name).value().parent_path())) {
      refuse_named(files.shown_name(name), named_at,
                   tr("lies outside the map's folder, or is a link that leads out of it; copy the scan "
                      "beside the map"));
    }
    if (const auto complaint = why_no_image(*start))
      refuse_named(files.shown_name(name), named_at, *complaint);
  }
  files.read(name, named_at);
  return name;
}

Files open_named_scenario(const std::filesystem::path& file, const Where& named_at) {
  if (!is_parcel(file) && root_of(start_of_file(file, bytes_to_judge_by).value_or("")) != "scenario")
    refuse_named(file.string(), named_at, tr("is no scenario; name a file that begins with <scenario>"));
  return Files::on_disk(file);
}

}  // namespace kriegsspiel
