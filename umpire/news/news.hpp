#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"

// A player without a screen gets his news on slips. The game remembers what the last one held.

namespace kriegsspiel {

class Rule;

/// Taken from the seat's picture, and so holds nothing that he has not been shown.
struct LastSlip {
  static constexpr const char* table = "last_slips";
  SeatId id;
  /// Nothing if he has had none.
  std::optional<Turn> turn;
  int dispatches = 0;
  /// Each contact's label, square and kind, and whether it had gone.
  std::vector<std::string> contacts;
  std::vector<std::string> notices;
};

/// What a picture holds that the last slip did not.
struct News {
  std::optional<Turn> since;
  std::vector<ReceivedDispatch> dispatches;
  std::vector<Contact> contacts;
  std::vector<std::string> notices;

  bool empty() const { return dispatches.empty() && contacts.empty() && notices.empty(); }
};

News news_in(const Picture& picture, const LastSlip& last);

/// A standing rule.
std::shared_ptr<const Rule> news_rule();

}  // namespace kriegsspiel
