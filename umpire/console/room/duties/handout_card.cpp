#include "umpire/console/room/duties/handout_card.hpp"

#include <wx/button.h>
#include <wx/sizer.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/chips.hpp"

namespace kriegsspiel::console {

HandoutCard::HandoutCard(wxWindow* parent, const Contents& contents)
    : Card(parent, contents.name, contents.title, Tone::accent, Tone::paper) {
  auto* readers = new Chips(body(), "reader", line_width(), contents.pick);
  readers->set_choices(contents.readers, contents.reader);
  add(readers, 6);
  add_paragraph(contents.occasion, Face::small, Tone::faint);
  if (contents.sections.empty()) add_paragraph(tr("Nothing new."));
  for (const auto& [heading, entries] : contents.sections) {
    add_paragraph(heading, Face::strong, Tone::accent);
    for (const auto& [lead, text] : entries) {
      if (!lead.empty()) add_paragraph(lead, Face::small, Tone::faint);
      add_paragraph(text);
    }
  }
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (const Action& action : contents.buttons) {
    wxButton* button = make_button(foot(), action.name, action.title, action.run);
    button->SetToolTip(to_wx(action.help));
    button->SetMinSize({FromDIP(40), wxDefaultCoord});
    row->Add(button, wxSizerFlags(1).Border(wxLEFT, row->IsEmpty() ? 0 : FromDIP(4)));
  }
  add(foot(), row, 8);
}

int HandoutCard::wanted_height() const {
  return std::min(Card::wanted_height(), GetParent()->GetClientSize().y * 3 / 5);
}

}  // namespace kriegsspiel::console
