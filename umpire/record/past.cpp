#include "umpire/record/past.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/input_error.hpp"
#include "umpire/record/packing.hpp"

namespace kriegsspiel {
namespace {

InputError damage(const std::string& file, const RecordName& name, std::string_view cause) {
  return InputError({file}, fmt::format("is damaged at \"{}\" in {} ({}); open a copy of it that is whole",
                                        name.second, name.first, cause));
}

}  // namespace

void load_record(World& world, const std::string& file, const RecordName& name, const Stored& record) {
  try {
    world.load(name.first, name.second, record);
  } catch (const std::exception& error) {
    throw damage(file, name, error.what());
  }
}

Stored unpack_record(const std::string& file, const RecordName& name, Stored record, const Stored& like) {
  // No JSON begins with the letter that begins a zlib stream.
  if (!record || !record->starts_with('x')) return record;
  record = unpacked(*record, like ? std::string_view(*like) : "");
  if (!record) throw damage(file, name, "its history cannot be unpacked");
  return record;
}

Stored pack_record(const Stored& record, const Stored& like) {
  constexpr std::size_t shortest_packed = 200;
  if (!record || record->size() < shortest_packed) return record;
  return packed(*record, like ? std::string_view(*like) : "");
}

std::vector<Juncture> line_to(const std::vector<StoredCommand>& commands, Juncture end) {
  const auto numbered = [&](std::int64_t number) { return &commands.at(static_cast<std::size_t>(number)); };
  std::vector<Juncture> line{end};
  while (line.back().command > 0) {
    const std::int64_t number = line.back().command;
    line.push_back(numbered(number)->resumes.value_or(Juncture{number - 1, numbered(number - 1)->turn}));
  }
  std::ranges::reverse(line);
  return line;
}

Juncture Past::end_of(std::int64_t command) const {
  return {command, commands_.at(static_cast<std::size_t>(command)).turn};
}

Juncture Past::first_of(Turn turn) const {
  turn = std::clamp(turn, Turn(), present().turn);
  return {std::ranges::lower_bound(line_, turn, {}, &Juncture::turn)->command, turn};
}

Juncture Past::last_of(Turn turn) const {
  turn = std::clamp(turn, Turn(), present().turn);
  const Juncture last = *std::prev(std::ranges::upper_bound(line_, turn, {}, &Juncture::turn));
  return last.turn == turn ? last : first_of(turn);
}

const Past::Version* Past::version_at(const std::vector<Version>& versions, Juncture moment) {
  const auto later = std::ranges::upper_bound(versions, moment, {}, &Version::from);
  return later == versions.begin() ? nullptr : &*std::prev(later);
}

Stored Past::unpack(const RecordName& name, const Version* version) const {
  if (version == nullptr) return std::nullopt;
  return unpack_record(file_, name, version->record,
                       unpack_record(file_, name, *version->like, std::nullopt));
}

Stored Past::record(const RecordName& name, Juncture moment) const {
  const auto found = versions_.find(name);
  return found == versions_.end() ? std::nullopt : unpack(name, version_at(found->second, moment));
}

std::vector<Change> Past::between(Juncture from, Juncture to) const {
  std::vector<Change> changes;
  for (const auto& [name, versions] : versions_) {
    const Version* wanted = version_at(versions, to);
    if (wanted != version_at(versions, from))
      changes.push_back({.table = name.first, .key = name.second, .after = unpack(name, wanted)});
  }
  return changes;
}

void Past::carry(World& world, Juncture from, Juncture to) const {
  for (const Change& change : between(from, to))
    load_record(world, file_, {change.table, change.key}, change.after);
}

void Past::each_version(const std::function<void(const RecordName&, const Stored&)>& visit) const {
  for (const auto& [name, versions] : versions_) {
    for (const Version& version : versions) visit(name, unpack(name, &version));
  }
}

}  // namespace kriegsspiel
