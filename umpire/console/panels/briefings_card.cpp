#include "umpire/console/panels/briefings_card.hpp"

#include <wx/button.h>

#include <utility>

namespace kriegsspiel::console {

BriefingsCard::BriefingsCard(wxWindow* parent, const Game& game, std::function<void()> close)
    : Card(parent, "briefings", "Briefings", Tone::accent, Tone::paper) {
  for (const Picture& picture : game.pictures()) {
    add_paragraph(picture.title, Face::title);
    add_paragraph(picture.briefing.empty() ? "This seat has no briefing." : picture.briefing);
  }
  add(make_button(foot(), "close", "Close", std::move(close)), 8);
}

}  // namespace kriegsspiel::console
