#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/import/earth/downloads.hpp"

// What the import window asks of kriegsspiel-import, and what it hears back.

namespace kriegsspiel::editor {

struct ImportRequest {
  std::vector<std::filesystem::path> files;
  std::optional<GeoBounds> bounds;
  bool without_motorways = false;
  bool without_sprawl = false;
  bool heights_in_feet = false;
  std::string projection;
  bool is_preview = false;
};

/// The importer's arguments.
std::vector<std::string> arguments_for(const ImportRequest& request, const std::filesystem::path& out);

enum class SourceKind { osm, heights, sidecar };

struct ImportReport {
  /// Takes what the importer has printed since the last call, which may end in mid-line.
  void hear(std::string_view printed);
  bool has(SourceKind kind) const;

  int percent = 0;
  std::string stage;
  /// The files that it has recognised.
  std::map<std::filesystem::path, SourceKind> sources;
  std::optional<GeoBounds> bounds;
  std::vector<std::string> missing_tiles;
  std::vector<std::string> remarks;

 private:
  std::string unfinished_;
};

/// A message of the importer's, with the window's remedies in place of the command line's, and its files by
/// their bare names.
std::string in_window_words(std::string message, const std::vector<std::filesystem::path>& files);

/// What is still to be downloaded for that ground, given what the files so far were found to hold.
std::vector<Download> downloads_wanted(const GeoBounds& ground, const ImportReport& so_far);

}  // namespace kriegsspiel::editor
