#include "umpire/console/panels/text_card.hpp"

#include <wx/button.h>
#include <wx/sizer.h>

#include <sstream>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::console {

TextCard::TextCard(wxWindow* parent, const std::string& name, const std::string& title,
                   const std::vector<Paragraph>& paragraphs, std::function<void()> close)
    : Card(parent, name, title, Tone::accent, Tone::paper) {
  for (const auto& [text, face] : paragraphs) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      // What `help` and `show` print is indented under its headings.
      const bool heads = face == Face::small && lines.peek() == ' ' && !line.starts_with(' ');
      add_paragraph(std::string(trimmed(line)), heads ? Face::strong : face);
    }
  }
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(make_button(foot(), "close", tr("Close"), std::move(close)),
               wxSizerFlags(1).Border(wxRIGHT, FromDIP(6)));
  buttons->Add(make_button(foot(), "copy", tr("Copy"), [this] { put_on_clipboard(GetLabel()); }));
  add(foot(), buttons, 8);
}

}  // namespace kriegsspiel::console
