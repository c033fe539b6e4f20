#pragma once

#include <cstdint>
#include <string_view>

#include "umpire/record/database.hpp"

// SQLite notices damage to its pages' structure, but not to what they hold. So a game bears a seal: the sum
// of the CRC-32 of all its rows, which a command can keep up at the cost of the rows that it touches. It also
// tells one state of a file from another. It is no signature: anybody can work it out.

namespace kriegsspiel {

std::int64_t checksum_of(std::string_view table, const SqlRow& row);
/// Of the rows that meet the condition.
std::int64_t checksum_of(const Database& database, const std::string& table, const std::string& condition,
                         const SqlRow& values);
/// Reads every row of every table.
std::int64_t seal_due(const Database& database);

std::int64_t seal_of(const Database& database);
void set_seal(const Database& database, std::int64_t seal);

}  // namespace kriegsspiel
