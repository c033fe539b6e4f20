#include "umpire/editor/draft/draft_files.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <cctype>

#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/parcel.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/named_files.hpp"

namespace kriegsspiel::editor {
namespace {

namespace fs = std::filesystem;

std::size_t hash_of(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

bool is_there(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(file, ignored);
}

/// Where a file's next version waits while its fellow is written.
fs::path waiting(fs::path file) { return file += ".next"; }

/// `write_file` waits for the disk only when it replaces a file. These are new, but others will rely on them.
void write_durably(const fs::path& file, std::string_view bytes) {
  constexpr int usual_mode = 0666;
  const auto flags = static_cast<GFileSetContentsFlags>(  // NOLINT(*EnumCastOutOfRange)
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
  GError* error = nullptr;
  if (g_file_set_contents_full(reinterpret_cast<const char*>(file.u8string().c_str()), bytes.data(),
                               std::ssize(bytes), flags, usual_mode, &error)) {
    return;
  }
  const std::string cause = lowered(error->message);
  g_error_free(error);
  throw InputError({file.parent_path().string()},
                   tr("cannot be written: {}", trimmed(cause.substr(cause.rfind(':') + 1))));
}

fs::path beside(const fs::path& file, std::string_view name) {
  return (file.parent_path() / Files::beside("", name)).lexically_normal();
}

bool uses_map(const fs::path& other, const fs::path& map) {
  // Maps and OpenStreetMap files are large, and need not be read to see that they are no scenarios.
  constexpr std::uintmax_t largest_scenario = 2'000'000;
  std::error_code error;
  if (other == map || fs::file_size(other, error) > largest_scenario) return false;
  try {
    const Node root = parse_node(read_file(other), other.string());
    return root.name() == "scenario" && fs::equivalent(beside(other, root.get_or("map")), map, error);
  } catch (const InputError&) {
    return false;
  }
}

/// A map in another folder might be anybody's. One beside the scenario is its own, unless a neighbour names
/// it.
bool is_shared(const fs::path& map, const fs::path& scenario) {
  const fs::path folder = scenario.parent_path();
  std::error_code error;
  if (map.parent_path() != folder || fs::is_symlink(map, error)) return true;
  std::vector<fs::path> others;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (same_word(entry.path().extension().string(), ".xml")) others.push_back(entry.path());
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.parent_path(), error))
    others.push_back(entry.path() / "scenario.xml");
  return std::ranges::any_of(
      others, [&](const fs::path& other) { return other != scenario && uses_map(other, map); });
}

Papers papers_in(Files& files, Node scenario) {
  const Where where{files.shown_name(files.first())};
  if (scenario.name() != "scenario")
    throw InputError(where, tr("is no scenario; choose a scenario or a map"));
  if (scenario.get_or("map").empty())
    throw InputError(where, tr("names no map; add map=\"…\" to <scenario>"));
  const std::string name = Files::beside(files.first(), scenario.get_or("map"));
  read_named_map(files, name, where);
  return {std::move(scenario), read_map_papers(files, name)};
}

Node first_of(Files& files) { return parse_node(files.read(files.first()), files.shown_name(files.first())); }

}  // namespace

void move_file(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (error) throw InputError({to.string()}, tr("cannot be written: {}", lowered(error.message())));
}

fs::path unused_name(const fs::path& wished) {
  fs::path file = wished;
  for (int number = 2; is_there(file); ++number)
    file.replace_filename(
        fmt::format("{}-{}{}", wished.stem().string(), number, wished.extension().string()));
  return file;
}

ChangedOnDisk::ChangedOnDisk(const fs::path& changed)
    : InputError({changed.string()}, tr("has been changed by another program")), file(changed) {}

bool DraftFiles::Watched::is_anothers() const {
  return hash && is_there(file) && hash_of(read_file(file)) != hash;
}

DraftFiles DraftFiles::create(const fs::path& shelf, const Papers& papers) {
  const fs::path folder = fs::absolute(unused_name(shelf / file_name_for(papers))).lexically_normal();
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError({folder.string()}, tr("cannot be made: {}", lowered(error.message())));
  DraftFiles made;
  made.scenario_.file = folder / "scenario.xml";
  made.map_name_ = "map.xml";
  made.map_.file = folder / made.map_name_;
  try {
    made.save(papers);
  } catch (const InputError&) {
    fs::remove_all(folder, error);
    throw;
  }
  return made;
}

DraftFiles DraftFiles::open(const fs::path& scenario) {
  DraftFiles opened;
  std::error_code error;
  const fs::path whole = fs::weakly_canonical(fs::absolute(scenario), error);
  opened.scenario_.file = error ? scenario : whole;
  finish_saving(opened.scenario_.file);
  Files files = Files::on_disk(opened.scenario_.file);
  opened.papers_ = papers_in(files, first_of(files));
  opened.scenario_.hash = hash_of(files.read(files.first()));
  opened.map_name_ = opened.papers_.scenario.get_or("map");
  opened.map_ = {beside(opened.scenario_.file, opened.map_name_),
                 hash_of(files.read(Files::beside(files.first(), opened.map_name_)))};
  opened.map_is_shared_ = is_shared(opened.map_.file, opened.scenario_.file);
  for (const auto& [name, bytes] : opened.papers_.map.files) opened.names_[bytes] = name;
  return opened;
}

// No such file is ever overwritten, so the map that is on disk stays whole until the new one replaces it.
Node DraftFiles::with_files_written(const MapPapers& map) {
  Node root = map.root;
  for (const Node& child : map.root.children()) {
    const Bytes bytes = file_named_by(child, map);
    if (!bytes) continue;
    if (!names_.contains(bytes) || !is_there(beside(map_.file, names_[bytes]))) {
      const fs::path file =
          unused_name(map_.file.parent_path() / beside("", child.get_or("file")).filename());
      write_durably(file, *bytes);
      disposable_.push_back(names_[bytes] = file.filename().string());
    }
    root.change(child.id())->set("file", names_[bytes]);
  }
  return root;
}

// Undo holds their bytes, and writes them again.
void DraftFiles::remove_unnamed_files() {
  std::erase_if(names_, [&](const auto& entry) {
    const auto& files = papers_.map.files;
    const auto named = [&](const auto& file) { return file.second == entry.first; };
    if (std::ranges::any_of(files, named) || std::erase(disposable_, entry.second) == 0) return false;
    std::error_code ignored;
    fs::remove(beside(map_.file, entry.second), ignored);
    return true;
  });
}

void DraftFiles::save(const Papers& papers) {
  const bool map_changed =
      !papers.map.root.is_same(papers_.map.root) || papers.map.files != papers_.map.files;
  if (map_changed && map_is_shared_) {
    map_ = {unused_name(scenario_.file.parent_path() / (scenario_.file.stem().string() + "-map.xml"))};
    map_name_ = map_.file.filename().string();
    map_is_shared_ = false;
    names_.clear();
  }
  const bool writes_map = !map_is_shared_ && (map_changed || !map_.hash || !is_there(map_.file));
  Node scenario = papers.scenario;
  scenario.set("map", map_name_);
  const std::string scenario_bytes = written(scenario);
  const bool writes_scenario = !scenario_.hash || !map_.hash || !is_there(scenario_.file) ||
                               !papers.scenario.is_same(papers_.scenario);
  if (scenario_.is_anothers()) throw ChangedOnDisk(scenario_.file);
  if (writes_map && map_.is_anothers()) throw ChangedOnDisk(map_.file);

  const std::string map_bytes = writes_map ? written(with_files_written(papers.map)) : "";
  if (writes_map && writes_scenario) {
    // The save counts from the moment when the scenario's next version is there.
    write_durably(waiting(map_.file), map_bytes);
    write_durably(waiting(scenario_.file), scenario_bytes);
    move_file(waiting(map_.file), map_.file);
    map_.hash = hash_of(map_bytes);
    move_file(waiting(scenario_.file), scenario_.file);
  } else if (writes_map || writes_scenario) {
    write_file(writes_map ? map_.file : scenario_.file, writes_map ? map_bytes : scenario_bytes);
    std::error_code ignored;
    fs::remove(waiting(scenario_.file), ignored);
  }
  if (writes_map) map_.hash = hash_of(map_bytes);
  if (writes_scenario) scenario_.hash = hash_of(scenario_bytes);
  papers_ = papers;
  remove_unnamed_files();
}

std::vector<fs::path> DraftFiles::set_theirs_aside() {
  std::vector<fs::path> copies;
  for (Watched* watched : {&scenario_, &map_}) {
    if ((watched == &map_ && map_is_shared_) || !watched->is_anothers()) continue;
    copies.push_back(unused_name(fs::path(watched->file) += ".theirs"));
    write_durably(copies.back(), read_file(watched->file));
    watched->hash.reset();
  }
  return copies;
}

void finish_saving(const fs::path& scenario) {
  const fs::path next = waiting(scenario);
  if (!is_there(next)) return;
  const fs::path map = beside(scenario, parse_node(read_file(next), next.string()).get_or("map"));
  if (is_there(waiting(map))) move_file(waiting(map), map);
  move_file(next, scenario);
}

Papers read_papers(const fs::path& file) {
  Files files = Files::on_disk(file);
  Node root = first_of(files);
  if (root.name() != "map") return papers_in(files, std::move(root));
  return new_papers(root.get_or("name", file.stem().string()), read_map_papers(files, files.first()));
}

void send_as_parcel(const Papers& papers, const fs::path& file) {
  Node scenario = papers.scenario;
  scenario.set("map", "map.xml");
  MapPapers flat{papers.map.root};
  Files::Contents contents{{"scenario.xml", written(scenario)}};
  for (const Node& child : papers.map.root.children()) {
    const Bytes bytes = file_named_by(child, papers.map);
    if (!bytes) continue;
    const std::string name = attach(flat, child.get_or("file"), {});
    flat.root.change(child.id())->set("file", name);
    contents[name] = *bytes;
  }
  contents["map.xml"] = written(flat.root);
  write_parcel(file, "scenario.xml", contents);
}

std::string file_name_for(const Papers& papers) {
  constexpr std::size_t long_enough = 60;
  std::string name;
  for (const char c : lowered(papers.scenario.get_or("name"))) {
    const auto byte = static_cast<unsigned char>(c);
    const bool continues_a_letter = (byte & 0xc0) == 0x80;
    if (name.size() >= long_enough && !continues_a_letter) break;
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      name += c;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "scenario" : name;
}

}  // namespace kriegsspiel::editor
