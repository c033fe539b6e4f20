#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "maps/text/input_error.hpp"
#include "umpire/editor/draft/papers.hpp"

namespace kriegsspiel::editor {

/// Another program has written a draft's file since it was last read or saved.
class ChangedOnDisk : public InputError {
 public:
  explicit ChangedOnDisk(const std::filesystem::path& changed);

  std::filesystem::path file;
};

/// A draft on disk: an ordinary scenario, map, heights and images. Whenever the program is stopped, they
/// are as one save or the next left them. All of this throws InputError.
class DraftFiles {
 public:
  /// In a new folder inside `shelf`, named after the scenario.
  static DraftFiles create(const std::filesystem::path& shelf, const Papers& papers);
  /// In place. Nothing is written until the papers change.
  static DraftFiles open(const std::filesystem::path& scenario);

  const std::filesystem::path& scenario_file() const { return scenario_.file; }
  const std::filesystem::path& map_file() const { return map_.file; }
  /// As last read or saved.
  const Papers& papers() const { return papers_; }

  /// Writes what has changed. A map that other scenarios may use is left as it is, and this one gets a copy.
  /// Throws ChangedOnDisk rather than overwrite another's work.
  void save(const Papers& papers);
  /// Copies what another program wrote to a file beside it, so that the next save can go ahead. Gives those
  /// files.
  std::vector<std::filesystem::path> set_theirs_aside();

 private:
  struct Watched {
    std::filesystem::path file;
    /// Of its bytes. Nothing if it must be written, whether or not the papers have changed.
    std::optional<std::size_t> hash;

    bool is_anothers() const;
  };

  Node with_files_written(const MapPapers& map);
  void remove_unnamed_files();

  Papers papers_;
  Watched scenario_;
  Watched map_;
  bool map_is_shared_ = false;
  /// What the scenario's file calls the map, and what the map's file calls each of its own.
  std::string map_name_;
  std::map<Bytes, std::string> names_;
  /// Those of them that nothing else can need.
  std::vector<std::string> disposable_;
};

/// Throws InputError.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// With a number added, if something of that name is there.
std::filesystem::path unused_name(const std::filesystem::path& wished);

/// Completes a save that was cut short between a scenario and its map.
void finish_saving(const std::filesystem::path& scenario);

/// A scenario or a parcel with all that it names, or a new scenario on a map. Throws InputError.
Papers read_papers(const std::filesystem::path& file);
/// Throws InputError.
void send_as_parcel(const Papers& papers, const std::filesystem::path& file);
/// For a file or a folder: in lower case, with hyphens for spaces and for what a file system might refuse.
std::string file_name_for(const Papers& papers);

}  // namespace kriegsspiel::editor
