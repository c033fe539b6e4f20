#include "umpire/record/past.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/record/database.hpp"

namespace kriegsspiel {

void load_record(World& world, const std::string& file, const RecordName& name, const Stored& record) {
  try {
    world.load(name.first, name.second, record);
  } catch (const std::exception& error) {
    throw damaged_game(file, tr("\"{}\" in {}: {}", name.second, name.first, error.what()));
  }
}

std::int64_t state_at(const std::vector<Juncture>& states, Juncture moment) {
  return std::ranges::upper_bound(states, moment) - states.begin() - 1;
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

Past::Past(std::string file, std::vector<StoredCommand> commands, std::vector<Juncture> states,
           Retracer retracer)
    : file_(std::move(file)),
      commands_(std::move(commands)),
      line_(line_to(commands_, end_of(std::ssize(commands_) - 1))),
      states_(std::move(states)),
      retracer_(std::move(retracer)) {}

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

void Past::each_between(
    Juncture from, Juncture to,
    const std::function<void(const std::string& name, const Stored& record)>& visit) const {
  retracer_.go_to(state_at(states_, from == nothing ? to : from));
  if (from == nothing) return retracer_.each_record(visit);
  for (const auto* touched : retracer_.go_to(state_at(states_, to))) visit(touched->first, touched->second);
}

std::vector<Change> Past::between(Juncture from, Juncture to) const {
  std::vector<Change> changes;
  each_between(from, to, [&](const std::string& name, const Stored& record) {
    auto [table, key] = parted_name(name);
    changes.push_back({.table = std::move(table), .key = std::move(key), .after = record});
  });
  return changes;
}

void Past::carry(World& world, Juncture from, Juncture to) const {
  each_between(from, to, [&](const std::string& name, const Stored& record) {
    load_record(world, file_, parted_name(name), record);
  });
}

}  // namespace kriegsspiel
