#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "maps/ground/map.hpp"

namespace kriegsspiel {

class Situation;

/// Each parameter's values as they would be typed, unquoted. A flag that is set has one value, of any text.
using Wording = std::map<std::string, std::vector<std::string>>;

/// A value that a parameter can take, and how to show it in a list.
struct Offer {
  std::string value;
  std::string label;
};

enum class ParameterType {
  unit,  ///< A unit's or a formation's id.
  seat,
  point,
  way,  ///< A point, a road's name, or `roads`.
  bridge,
  length,
  time,  ///< HH:MM.
  span,  ///< A number of turns, or a duration such as 10min.
  number,
  choice,  ///< One of `choices`.
  flag,    ///< The keyword alone.
  word,    ///< Quoted if it has spaces.
  text,    ///< The rest of the line.
  order,   ///< The rest of the line: another command.
};

struct Parameter {
  std::string name;
  ParameterType type = ParameterType::word;
  /// The word that comes before the value. Parameters without one come first, in their order.
  std::string keyword;
  /// What to ask the umpire: "Where to?"
  std::string prompt;
  bool optional = false;
  bool repeats = false;
  std::vector<std::string> choices;
  /// While the umpire picks it, the ground of these kinds is shaded, with this meaning.
  std::vector<AreaKind> shaded;
  std::string shading_means;
  /// The values worth offering now, given what has been filled in, in place of all those of its type.
  std::function<std::vector<Offer>(const Situation&, const Wording&)> offers;
};

/// A command's name, help and parameters, declared once. Parsing, menus, prompts, completion and the
/// reference page all come from this.
struct CommandSpec {
  std::string name;
  /// The console's menu for it (Orders, Time, Umpire), or empty if it is only typed.
  std::string menu;
  std::string title;
  std::string shortcut;  ///< As menus write it: "Ctrl+M". Only the commonest have one.
  std::string help;
  std::vector<Parameter> parameters;
  /// Its first parameter is the unit that carries it out, and `order` can send it by rider.
  bool for_unit = false;
};

/// `march UNIT to POINT [via WAY]... [at HH:MM]`.
std::string usage(const CommandSpec& spec);
/// The line that gives the command with those values, quoted as needed. `as_order` sends a unit's command
/// from its commander.
std::string compose(const CommandSpec& spec, const Wording& wording, bool as_order = false);
/// One word of a command, quoted if it has to be.
std::string as_word(std::string_view value);

}  // namespace kriegsspiel
