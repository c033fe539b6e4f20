#pragma once

#include <functional>
#include <string>
#include <vector>

#include "umpire/console/panels/card.hpp"

namespace kriegsspiel::console {

struct Paragraph {
  std::string text;
  Face face = Face::plain;
};

/// Something to read or copy: the briefings, or what a command printed.
class TextCard : public Card {
 public:
  TextCard(wxWindow* parent, const std::string& name, const std::string& title,
           const std::vector<Paragraph>& paragraphs, std::function<void()> close);
};

}  // namespace kriegsspiel::console
