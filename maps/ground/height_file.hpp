#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maps/ground/grid.hpp"

// The two forms of a height grid: ESRI ASCII, and the compact one, a binary 16-bit PGM.

namespace kriegsspiel {

/// What a PGM's values mean: height = base + step × value.
struct HeightCoding {
  Height base;
  Height step{1};
};

/// No ground is higher than this, or deeper.
inline constexpr Height greatest_height{12000};

bool is_pgm(std::string_view bytes);
/// Judges a file by its first bytes, and quotes none of them. The answer follows the file's name.
std::optional<std::string> why_no_grid(std::string_view start);

/// Each leaves the grid's width and height to the caller, and throws InputError naming `file`.
HeightGrid read_esri_ascii(std::string_view bytes, const std::string& file);
HeightGrid read_pgm(std::string_view bytes, const std::string& file, HeightCoding coding);

/// In map coordinates, with `cellsize` if the cells are square, else with `dx` and `dy`.
std::string to_esri_ascii(const Mask& mask);

/// The finest round coding that holds all these heights.
HeightCoding coding_for(const HeightGrid& heights);
std::string to_pgm(const HeightGrid& heights, HeightCoding coding);

}  // namespace kriegsspiel
