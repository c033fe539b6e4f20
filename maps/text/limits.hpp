#pragma once

#include <cstddef>

// How much the readers take. Each figure lies well above real use, and docs/limits.md lists them all.

namespace kriegsspiel::limits {

inline constexpr std::size_t megabyte = 1'000'000;

/// Of any file that is read whole, of all in a parcel, and of what a gzip or zip of heights unpacks to.
inline constexpr std::size_t file_megabytes = 1000;
inline constexpr std::size_t xml_megabytes = 250;
/// A pipe or a device does not say beforehand how long it is.
inline constexpr std::size_t stream_megabytes = 50;
inline constexpr int files_in_a_parcel = 1000;
/// Real OpenStreetMap data pack to about a tenth.
inline constexpr int osm_packing_ratio = 200;

/// This bounds the nesting of formations too.
inline constexpr int nesting = 100;
inline constexpr int xml_tags = 2'000'000;
inline constexpr int attributes_of_an_element = 200;
/// Of a name or any other attribute but a list of points or hexes.
inline constexpr int attribute_bytes = 10'000;
/// Of a briefing or any other text between tags.
inline constexpr int text_bytes = 200'000;

/// In the map's unit.
inline constexpr double coordinate = 1e8;
inline constexpr int points_on_a_map = 10'000'000;
inline constexpr int hexes_across = 200;
inline constexpr int grid_cells = 50'000'000;
inline constexpr int image_pixels = 200'000'000;
inline constexpr int image_side = 65'000;

/// These five count all in a scenario's file, its reinforcements included.
inline constexpr int units = 10'000;
inline constexpr int formations = 10'000;
inline constexpr int seats = 100;
inline constexpr int events = 500;
inline constexpr int scheduled_commands = 20'000;

inline constexpr int command_bytes = 50'000;
inline constexpr int turns_in_a_command = 10'000;
inline constexpr int parts_of_an_order = 20;
/// As in `at 07:00 when …`.
inline constexpr int commands_within_commands = 8;
inline constexpr int rows_of_forces = 1000;

}  // namespace kriegsspiel::limits
