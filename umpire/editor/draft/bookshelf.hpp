#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "umpire/editor/draft/draft_files.hpp"

// A teacher's own scenarios. The shelf is the folder for new ones, and remembers those that lie elsewhere.

namespace kriegsspiel::editor {

struct OpenedDraft {
  DraftFiles files;
  /// For the teacher, if it is not the file that he named.
  std::string remark;
};

/// A scenario is edited in place. A bundled one, a parcel or a map alone becomes a new draft on the shelf.
/// Throws InputError.
OpenedDraft open_to_edit(const std::filesystem::path& file, const std::filesystem::path& shelf);
void remember_draft(const std::filesystem::path& scenario, const std::filesystem::path& shelf);

/// Whether its folder is one of the shelf's own, and not merely remembered.
bool is_on_shelf(const std::filesystem::path& scenario, const std::filesystem::path& shelf);
std::filesystem::path removed_drafts_folder(const std::filesystem::path& shelf);
/// Takes it off the list, and destroys nothing. One on the shelf moves to `removed_drafts_folder`, and any
/// other stays where it lies. Throws InputError.
void remove_draft(const std::filesystem::path& scenario, const std::filesystem::path& shelf);

struct ShelvedDraft {
  std::filesystem::path file;
  std::string name;
  std::filesystem::file_time_type changed;
};

/// The latest first. It reads no map.
std::vector<ShelvedDraft> shelved_drafts(const std::filesystem::path& shelf);

}  // namespace kriegsspiel::editor
