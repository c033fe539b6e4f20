#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "umpire/console/debrief/lesson/presenter.hpp"

namespace kriegsspiel::console {

/// The one way from a debrief to the players' screens. Nothing else can have a slide made for an audience.
class Gate {
 public:
  /// The truth passes only if the game has ended, and is otherwise an empty presentation. A seat's own story
  /// passes at any time, to that seat's screens alone.
  Presentation presentation(const Game& game, const Presenter& presenter, const Style& style) const;

 private:
  /// Screens of one size with as many maps have the same ground, which is then drawn once for all.
  using Painters = std::map<std::tuple<int, int, std::size_t>, MapPainter>;
  std::shared_ptr<Painters> painters_ = std::make_shared<Painters>();
};

}  // namespace kriegsspiel::console
