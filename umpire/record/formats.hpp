#pragma once

#include <span>

#include "umpire/record/database.hpp"

namespace kriegsspiel {

/// Makes one format of the one before, and the first of an empty database. It works on the stored data alone,
/// gives the same result every time, and copes with tables that have no rows.
using Migration = void (*)(const Database&);
/// A format's number is its place, from 1.
using Formats = std::span<const Migration>;

Formats game_formats();

/// In the header of every game: "Krie".
inline constexpr std::uint32_t game_application_id = 0x4b726965;

/// Brings a database from the format that it has, which is 0 if it is empty, to the last of these.
void migrate(const Database& database, Formats formats);

}  // namespace kriegsspiel
