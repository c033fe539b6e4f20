#pragma once

#include <functional>
#include <string>
#include <vector>

#include "umpire/console/panels/card.hpp"
#include "umpire/console/widgets/actions.hpp"
#include "umpire/handouts/handout.hpp"

namespace kriegsspiel::console {

/// One of several handouts, to read aloud.
class HandoutCard : public Card {
 public:
  struct Contents {
    std::string name;
    std::string title;
    /// Whose it could be, and whose it is.
    std::vector<std::string> readers;
    std::size_t reader = 0;
    std::function<void(std::size_t)> pick;
    std::string occasion;
    std::vector<Section> sections;
    std::vector<Action> buttons;
  };

  HandoutCard(wxWindow* parent, const Contents& contents);

  /// A long one scrolls, rather than push the previews out.
  int wanted_height() const override;
};

}  // namespace kriegsspiel::console
