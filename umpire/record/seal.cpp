#include "umpire/record/seal.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "umpire/record/packing.hpp"

namespace kriegsspiel {

// The table's name; then for each value its kind, its number or length, and its bytes.
std::int64_t checksum_of(std::string_view table, const SqlRow& row) {
  uLong sum = 0;
  const auto add = [&](std::string_view bytes) {
    sum = crc32_z(sum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  };
  add(table);
  for (const SqlValue& value : row) {
    const auto* number = std::get_if<std::int64_t>(&value);
    const auto* blob = std::get_if<Blob>(&value);
    const std::string* bytes = blob != nullptr ? &blob->bytes : std::get_if<std::string>(&value);
    std::string head(1, number != nullptr ? 'i' : blob != nullptr ? 'b' : bytes != nullptr ? 't' : 'n');
    if (number != nullptr) put_count(head, static_cast<std::uint64_t>(*number));
    if (bytes != nullptr) put_count(head, bytes->size());
    add(head);
    if (bytes != nullptr) add(*bytes);
  }
  return static_cast<std::int64_t>(sum);
}

std::int64_t checksum_of(const Database& database, const std::string& table, const std::string& condition,
                         const SqlRow& values) {
  std::int64_t sum = 0;
  Statement rows = database.prepare(fmt::format("SELECT * FROM {} WHERE {}", table, condition));
  for (rows.with(values); rows.step();) sum += checksum_of(table, rows.row());
  return sum;
}

std::int64_t seal_due(const Database& database) {
  std::int64_t sum = 0;
  Statement tables =
      database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'seal'");
  while (tables.step()) sum += checksum_of(database, tables.text(0), "true", {});
  return sum;
}

std::int64_t seal_of(const Database& database) { return database.integer("SELECT sum FROM seal"); }

void set_seal(const Database& database, std::int64_t seal) {
  database.prepare("UPDATE seal SET sum = ?").with({seal}).step();
}

}  // namespace kriegsspiel
