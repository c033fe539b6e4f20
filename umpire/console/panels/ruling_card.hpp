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

  const std::string& key() const { return key_; }

 private:
  void add_question(wxWindow* part, Desk& desk, const Question& question);

  std::string key_;
};

}  // namespace kriegsspiel::console
