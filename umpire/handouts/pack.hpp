#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "displays/drawing/style.hpp"
#include "displays/picture/picture.hpp"

namespace kriegsspiel {

inline constexpr int most_forms = 24;

struct PackOptions {
  /// For each seat, up to `most_forms`.
  int forms = 12;
  Style style;
};

/// It has four digits, and follows from the seat's id alone: numbers dealt out in turn would tell a player
/// how many seats come before his.
int first_form_number(const SeatId& seat);

/// A PDF with each seat's briefing, order of battle, map and order forms.
std::string pack_of(const std::vector<Picture>& pictures, const PackOptions& options = {});

/// Writes `pack.pdf`, which is the first of the files returned, and `pack-SEAT.pdf` for each seat. Throws
/// InputError.
std::vector<std::filesystem::path> write_pack(const std::vector<Picture>& pictures,
                                              const std::filesystem::path& folder,
                                              const PackOptions& options = {});

}  // namespace kriegsspiel
