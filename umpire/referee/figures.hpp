#pragma once

#include <map>
#include <string>
#include <vector>

#include "maps/roads/router.hpp"
#include "maps/sight/sight.hpp"
#include "maps/xml/reader.hpp"
#include "umpire/world/forces.hpp"

namespace kriegsspiel {

/// Each is the length covered in one turn of the scenario, on a road.
struct Rates {
  Length march;
  Length gallop;
  Length attack;
  Length beaten;
  Length routed;
};

struct Kind {
  KindId id;
  /// The built-in kind that it is like. The enemy can tell no more than this.
  KindId arm;
  int strength = 0;
  Symbol symbol;
  Rates rates;
  Mobility mobility;
  bool attacks = true;
  bool scouts = false;
  /// It is part of the ground: it neither moves, sees, nor touches.
  bool fixed = false;
  /// The share of its points that a turn of forced march costs it.
  double stragglers = 0;
  /// How a report speaks of it, and what it counts it in, if anything.
  std::string seen_as;
  std::string body;
  std::string bodies;
  int blocks_in_body = 1;
};

struct Ranges {
  Length concealed;
  Length noticed;
  Length arm;
  Length strength;
  Length guns;
};

/// What marching, sight and the clock run on.
struct Figures {
  Length touch;
  Length together;
  /// From centre to centre in a column.
  Length interval;
  /// How far an advance guard keeps ahead, and a shadow from the enemy, unless they are told.
  Length guard;
  Length shadow;
  /// This near, a unit has reached a point or can see how a bridge stands.
  Length arrival;
  /// The turns that a stream or a ford costs.
  double wading = 0;
  /// The scenario's turn over the one that rates are given for.
  double turn_share = 1;
  Optics optics;
  Ranges ranges;
  int turns_in_step = 1;
  int longest_run = 1;
  std::map<std::string, double> weather;
  std::map<std::string, Mobility> goings;
  std::vector<Kind> kinds;

  /// In any letter case.
  const Kind* find_kind(std::string_view id) const;
  const Kind& kind(const KindId& id) const;
  /// The going that an attribute names.
  const Mobility& going(const Value& name) const;
  std::vector<std::string> kind_names() const;
  std::vector<std::string> weather_names() const;
};

/// The figures that are compiled in, as XML: "core", and each rule's by its id.
const std::map<std::string, std::string>& built_in_figures();

/// `base` with the attributes of `over`. A child of `over` changes the one with its name and id, or is added,
/// starting from the one that it is `like`. What was overridden, and the root, keep the place of `over`.
Element overridden(Element base, const Element& over);

Figures read_figures(const Element& element, const Scale& scale, Duration turn_length);

}  // namespace kriegsspiel
