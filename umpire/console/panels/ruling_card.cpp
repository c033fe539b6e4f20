#include "umpire/console/panels/ruling_card.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/chips.hpp"

namespace kriegsspiel::console {
namespace {

std::size_t place_of_chosen(const Question& question) {
  return static_cast<std::size_t>(std::ranges::find(question.choices, question.chosen) -
                                  question.choices.begin());
}

/// A hundred-sided die has too many faces for chips.
wxSizer* listed_question(wxWindow* part, Desk& desk, const Question& question) {
  wxArrayString choices;
  for (const std::string& choice : question.choices) choices.Add(to_wx(tr(choice)));
  auto* list = new wxChoice(part, wxID_ANY, wxDefaultPosition, wxDefaultSize, choices);
  list->SetName(to_wx("question/" + question.label));
  if (place_of_chosen(question) < question.choices.size())
    list->SetSelection(static_cast<int>(place_of_chosen(question)));
  list->Bind(wxEVT_CHOICE, [&desk, question](wxCommandEvent& event) {
    desk.choose(question.name, question.choices.at(static_cast<std::size_t>(event.GetSelection())));
  });
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(make_label(part, question.label, Face::small), wxSizerFlags(1).Centre());
  row->Add(list);
  return row;
}

}  // namespace

RulingCard::RulingCard(wxWindow* parent, Desk& desk)
    : Card(parent, "ruling", tr("Ruling, {}: {}", desk.when(desk.ruling()->time), desk.ruling()->title),
           Tone::attention, Tone::attention_paper),
      key_(desk.ruling()->key) {
  const Ruling& ruling = *desk.ruling();
  for (const std::string& sentence : ruling.explanation) add_paragraph(sentence);
  // A general volley has more throws than the foot could hold, so those scroll with the text.
  const bool few = ruling.questions.size() <= (parent->GetSize().y >= FromDIP(600) ? 7U : 3U);
  for (const Question& question : ruling.questions) add_question(few ? foot() : body(), desk, question);

  wxButton* accept = make_button(foot(), "accept", tr("Accept"), [&desk] { desk.accept(); });
  wxButton* all = make_button(foot(), "accept-all", tr("Accept all"), [&desk] { desk.accept_all(); });
  wxButton* cancel = make_button(foot(), "cancel", tr("Cancel"), [&desk] { desk.cancel_ruling(); });
  accept->SetToolTip(to_wx(tr("Accept this ruling as it stands (Enter)")));
  all->SetToolTip(to_wx(tr("Accept this and the step's other rulings (Ctrl+Enter)")));
  cancel->SetToolTip(to_wx(tr("Leave the game as it was before the command (Esc)")));
  emphasise(accept);
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  const int gap = FromDIP(6);
  if (accept->GetBestSize().x + all->GetBestSize().x + cancel->GetBestSize().x + 2 * gap <=
      parent->GetMinWidth() - FromDIP(16)) {
    buttons->Add(accept, wxSizerFlags(1).Border(wxRIGHT, gap));
  } else {
    add(accept, 10);
  }
  const bool in_one_row = !buttons->IsEmpty();
  buttons->Add(all, wxSizerFlags(in_one_row ? 0 : 1));
  buttons->Add(cancel, wxSizerFlags().Border(wxLEFT, gap));
  add(foot(), buttons, in_one_row ? 10 : 4);
  add(make_check(foot(), "accept-always", tr("Always accept {}", tr(ruling.kind)),
                 [&desk] { desk.accept_kind_always(); }),
      4);
}

int RulingCard::wanted_height() const { return std::max(Card::wanted_height(), FromDIP(600)); }

void RulingCard::add_question(wxWindow* part, Desk& desk, const Question& question) {
  constexpr std::size_t most_chips = 24;
  if (question.choices.size() > most_chips) return add(part, listed_question(part, desk, question), 5);
  auto* chips = new Chips(
      part, "question/" + question.label, line_width(),
      [&desk, question](std::size_t index) { desk.choose(question.name, question.choices[index]); });
  std::vector<std::string> labels;
  labels.reserve(question.choices.size());
  for (const std::string& choice : question.choices) labels.push_back(tr(choice));
  chips->set_choices(labels, place_of_chosen(question));
  const int beside = line_width() - chips->GetMinWidth();
  const bool in_one_row = beside >= FromDIP(100);
  auto* row = new wxBoxSizer(in_one_row ? wxHORIZONTAL : wxVERTICAL);
  wxStaticText* label =
      make_label(part, question.label, Face::small, Tone::ink, in_one_row ? beside : line_width());
  row->Add(label, in_one_row ? wxSizerFlags(1).Centre() : wxSizerFlags().Border(wxBOTTOM, FromDIP(2)));
  row->Add(chips);
  add(part, row, 5);
}

}  // namespace kriegsspiel::console
