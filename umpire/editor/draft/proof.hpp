#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"
#include "umpire/editor/draft/papers.hpp"

namespace kriegsspiel {
struct Setting;
}

namespace kriegsspiel::editor {

/// The parts of the work, in the order in which the editor offers them.
enum class StageName { ground, scan, forces, seats, rules, events, scenario };

/// A change that one click makes. It may come after other edits, so it must bear with an element that is
/// gone.
struct Remedy {
  std::string title;  ///< For its button and for Undo: "Add a bridge".
  std::function<void(Papers&)> apply;
};

struct Problem {
  /// In a teacher's words.
  std::string text;
  StageName stage = StageName::scenario;
  NodeId node{};
  std::optional<Point> at;
  std::vector<Remedy> remedies;
  /// The scenario cannot be played until it is mended. Otherwise it is advice.
  bool stops_play = false;
};

/// What the readers of a game make of a draft. What they refuse is left out, and listed among the problems.
struct Proof {
  /// As they were when this was made.
  Papers papers;
  /// Never null.
  std::shared_ptr<const Map> map;
  /// Figures, kinds, liveries and terrain (umpire/referee/situation.hpp). Null only if no scenario at all
  /// could be set up on this map.
  std::shared_ptr<const Setting> setting;
  /// The true picture at turn 0. Its chart is `map`.
  Picture troops;
  std::vector<Problem> problems;
};

/// A stage's own search for problems. It runs off the UI thread, on a proof without its problems.
using Check = std::function<std::vector<Problem>(const Proof&)>;

}  // namespace kriegsspiel::editor
