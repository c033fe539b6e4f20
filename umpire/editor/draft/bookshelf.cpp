#include "umpire/editor/draft/bookshelf.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "maps/text/language.hpp"
#include "maps/text/parcel.hpp"
#include "umpire/game/library.hpp"

namespace kriegsspiel::editor {
namespace {

namespace fs = std::filesystem;

fs::path list_in(const fs::path& shelf) { return shelf / "elsewhere.txt"; }

fs::path whole(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path), error);
}

bool lies_under(const fs::path& file, const fs::path& folder) {
  const fs::path above = whole(folder);
  return std::ranges::mismatch(above, whole(file)).in1 == above.end();
}

std::set<fs::path> remembered(const fs::path& shelf) {
  std::set<fs::path> files;
  std::ifstream list(list_in(shelf));
  for (std::string line; std::getline(list, line);) files.emplace(line);
  return files;
}

void keep_list(const std::set<fs::path>& files, const fs::path& shelf) {
  std::string list;
  for (const fs::path& file : files) list += file.string() + "\n";
  std::error_code ignored;
  fs::create_directories(shelf, ignored);
  write_file(list_in(shelf), list);
}

ShelvedDraft described(const fs::path& file) {
  std::error_code error;
  ShelvedDraft draft{file, short_name(file), fs::last_write_time(file, error)};
  try {
    finish_saving(file);
    const Node root = parse_node(read_file(file), file.string());
    if (!root.get_or("name").empty()) draft.name = root.get_or("name");
    draft.changed =
        std::max(draft.changed, fs::last_write_time(file.parent_path() / root.get_or("map"), error));
  } catch (const InputError&) {
    // It is listed all the same, and opening it tells what is wrong.
  }
  return draft;
}

}  // namespace

OpenedDraft open_to_edit(const fs::path& file, const fs::path& shelf) {
  const FileKind kind = kind_of_file(file);
  if (kind == FileKind::game) {
    throw InputError({file.string()},
                     tr("is a game, which is played and not edited; choose a scenario or a map"));
  }
  if (kind == FileKind::map) {
    return {DraftFiles::create(shelf, read_papers(file)),
            tr("This is a new scenario, on a copy of that map. The map's own file stays as it is.")};
  }
  if (is_parcel(file)) {
    return {DraftFiles::create(shelf, read_papers(file)),
            tr("This is your own copy. The file that you were sent stays as it is.")};
  }
  if (lies_under(file, program_folder().parent_path() / "share/kriegsspiel")) {
    Papers papers = read_papers(file);
    papers.scenario.set("name", tr("{} (copy)", papers.scenario.get_or("name")));
    return {DraftFiles::create(shelf, papers),
            tr("This is your own copy. The bundled scenario stays as it is.")};
  }
  DraftFiles files = DraftFiles::open(file);
  remember_draft(files.scenario_file(), shelf);
  return {std::move(files)};
}

void remember_draft(const fs::path& scenario, const fs::path& shelf) {
  std::set<fs::path> files = remembered(shelf);
  if (!files.insert(whole(scenario)).second) return;
  try {
    keep_list(files, shelf);
  } catch (const InputError&) {
    // The list is a convenience, and must not keep a teacher from a scenario that is saved elsewhere.
  }
}

// No scenario's own folder has a space in its name.
fs::path removed_drafts_folder(const fs::path& shelf) { return shelf / "removed scenarios"; }

bool is_on_shelf(const fs::path& scenario, const fs::path& shelf) {
  return scenario.filename() == "scenario.xml" && whole(scenario).parent_path().parent_path() == whole(shelf);
}

void remove_draft(const fs::path& scenario, const fs::path& shelf) {
  if (std::set<fs::path> files = remembered(shelf); files.erase(whole(scenario)) > 0) keep_list(files, shelf);
  if (!is_on_shelf(scenario, shelf)) return;
  const fs::path folder = whole(scenario).parent_path();
  std::error_code ignored;
  fs::create_directories(removed_drafts_folder(shelf), ignored);
  move_file(folder, unused_name(removed_drafts_folder(shelf) / folder.filename()));
}

std::vector<ShelvedDraft> shelved_drafts(const fs::path& shelf) {
  std::set<fs::path> files = remembered(shelf);
  std::error_code error;
  for (const fs::directory_entry& folder : fs::directory_iterator(shelf, error))
    files.insert(whole(folder.path() / "scenario.xml"));
  std::vector<ShelvedDraft> drafts;
  for (const fs::path& file : files) {
    if (fs::exists(file, error)) drafts.push_back(described(file));
  }
  std::ranges::stable_sort(drafts, std::greater(), &ShelvedDraft::changed);
  return drafts;
}

}  // namespace kriegsspiel::editor
