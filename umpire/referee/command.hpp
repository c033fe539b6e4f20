#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "umpire/referee/command_spec.hpp"
#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// A parameter's value, by its type: a span is a number of turns, and a choice, word, text or order a string.
using Argument =
    std::variant<UnitId, SeatId, Point, Via, CrossingId, Length, ClockTime, int, double, std::string>;

struct Command;

/// A line that has been understood.
struct Call {
  const Command* command = nullptr;
  std::map<std::string, std::vector<Argument>> arguments;
  Wording wording;
  /// When it was written. An order is carried out later than that.
  ClockTime written;
  /// For a unit command: the blocks that carry it out.
  Blocks blocks;

  bool has(const std::string& name) const { return wording.contains(name); }
  template <class T>
  const T& get(const std::string& name) const {
    return std::get<T>(arguments.at(name).front());
  }
  template <class T>
  std::optional<T> maybe(const std::string& name) const {
    return has(name) ? std::optional(get<T>(name)) : std::nullopt;
  }
  template <class T>
  std::vector<T> all(const std::string& name) const {
    std::vector<T> values;
    if (!has(name)) return values;
    for (const Argument& argument : arguments.at(name)) values.push_back(std::get<T>(argument));
    return values;
  }
  std::string line() const;
};

struct Command {
  CommandSpec spec;
  /// A unit command must refuse before it changes anything, because a refused order does not end the turn.
  std::function<void(Referee&, const Call&)> act;
  /// For a unit command: how it reads as an order, naming no unit. It may complete the wording from what the
  /// seat knows, and refuses what would be wrong whatever the state of the world.
  std::function<std::string(const Situation&, Call&)> write_order;
  /// It replaces whatever the unit was doing.
  bool gives_task = false;
};

/// The commands of the core and of the scenario's rules, other than those on the game's history.
std::vector<Command> commands_of(const Setting& setting);

struct Token {
  std::string text;
  bool quoted = false;
  std::size_t start = 0;
};

/// The words of a line, without its comment. Throws Refused for an open quote.
std::vector<Token> tokens_of(std::string_view line);

/// The call refers to one of `commands`. Nothing for a blank line. Throws Refused, with the cause and the
/// usage.
std::optional<Call> parse(const Situation& situation, const std::vector<Command>& commands,
                          std::string_view line, ClockTime written);

/// The unit command that a call of `order` holds. Throws Refused.
Call ordered_by(const Situation& situation, const std::vector<Command>& commands, const Call& order);

/// These two throw Refused, with what would be right.
const Command& command_named(const std::vector<Command>& commands, const std::string& word,
                             bool for_unit = false);
SeatId seat_named(const Situation& situation, const std::string& word);

}  // namespace kriegsspiel
