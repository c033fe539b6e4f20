#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "maps/ground/map.hpp"
#include "maps/text/files.hpp"
#include "umpire/editor/draft/node.hpp"

namespace kriegsspiel::editor {

/// A file's bytes. They never change, so the pointer tells whether two are the same.
using Bytes = std::shared_ptr<const std::string>;

/// A map's XML, with the heights and images that it names.
struct MapPapers {
  Node root{"map"};
  /// By the `file` attribute that names each. Those that nothing names any more are dropped after an edit.
  std::map<std::string, Bytes> files;
};

/// All that a draft holds at one moment. A copy costs nothing, and may go to another thread.
struct Papers {
  Node scenario{"scenario"};
  MapPapers map;
};

/// Keeps the bytes under a name like `wished` that no other file has, and gives that name for the `file`
/// attribute. To replace a file, attach the new one and set the attribute.
std::string attach(MapPapers& map, std::string_view wished, std::string bytes);
/// The file that an <elevation> or an <image> names, or null.
Bytes file_named_by(const Node& element, const MapPapers& map);

/// A map file with all that it names, of which nothing stays open. Throws InputError.
MapPapers read_map_papers(const std::filesystem::path& file);
MapPapers read_map_papers(Files& files, const std::string& name);
/// A flat, open plain. `unit` is as files spell it.
MapPapers blank_map(std::string_view name, std::string_view unit, double width, double height);
/// Two sides, each with a seat and a commander on that ground, and the rules that suit it.
Papers new_papers(std::string_view name, MapPapers map);
/// What stands in the scenario keeps its place on the sheet, whatever the new ground's size and unit.
void replace_map(Papers& papers, MapPapers map);

}  // namespace kriegsspiel::editor
