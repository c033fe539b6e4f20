#pragma once

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/panels/card.hpp"

namespace kriegsspiel::console {

/// The ruling that waits on the desk, as it stands now.
class RulingCard : public Card {
 public:
  RulingCard(wxWindow* parent, Desk& desk);

  /// The same for most rulings, so that Accept and the choices stay under the pointer.
  int wanted_height() const override;

 private:
  void add_question(Desk& desk, const Question& question);
};

}  // namespace kriegsspiel::console
