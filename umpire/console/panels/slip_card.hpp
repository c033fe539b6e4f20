#pragma once

#include <functional>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/panels/card.hpp"

class wxTextCtrl;

namespace kriegsspiel::console {

/// Sends a paper slip with one click: each seat has a row of those to whom he may write.
class SlipCard : public Card {
 public:
  SlipCard(wxWindow* parent, Desk& desk, std::function<void()> close);

  void focus();

 private:
  void add_writer(const Offer& writer, const std::vector<Offer>& readers);
  void send(const std::string& from, const std::string& to);

  Desk& desk_;
  CommandSpec letter_;
  std::function<void()> close_;
  wxTextCtrl* number_;
};

}  // namespace kriegsspiel::console
