#include "umpire/console/panels/slip_card.hpp"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {

SlipCard::SlipCard(wxWindow* parent, Desk& desk, std::function<void()> close)
    : Card(parent, "slips", tr("Pass a paper slip"), Tone::accent, Tone::paper),
      desk_(desk),
      letter_(*command_called(desk.game(), "letter")),
      close_(std::move(close)),
      number_(new wxTextCtrl(body(), wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(70, 28)))) {
  add_paragraph(tr("In the writer’s row, click whom it is for. Keep the slip until its rider arrives."),
                Face::small, Tone::faint);
  const Game& game = desk.game();
  const auto side_of = [&](const Offer& seat) { return game.situation().seat(SeatId(seat.value)).side; };
  const std::vector<Offer> seats = offers(game, letter_.parameters.front());
  for (const Offer& writer : seats) {
    std::vector<Offer> readers = seats;
    std::erase_if(readers, [&](const Offer& each) { return each.value == writer.value; });
    const auto is_enemy = [&](const Offer& each) { return side_of(each) != side_of(writer); };
    // A slip to the enemy is rare, and a slip of the hand would give it to him.
    if (!std::ranges::all_of(readers, is_enemy)) std::erase_if(readers, is_enemy);
    add_writer(writer, readers);
  }
  number_->SetName("field/slip");
  number_->SetFont(font_of(Face::plain));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(make_label(body(), tr("Its number, if it has one already"), Face::small, Tone::faint,
                      line_width() - FromDIP(76)),
           wxSizerFlags(1).Centre());
  row->Add(number_);
  add(body(), row, 8);
  add(make_button(foot(), "cancel", tr("Cancel"), close_), 6);
}

void SlipCard::focus() { number_->SetFocus(); }

void SlipCard::add_writer(const Offer& writer, const std::vector<Offer>& readers) {
  const int name_width = FromDIP(96);
  auto* chips =
      new Chips(body(), "slip/" + writer.label, line_width() - name_width,
                [this, writer, readers](std::size_t index) { send(writer.value, readers[index].value); });
  std::vector<std::string> labels;
  std::ranges::transform(readers, std::back_inserter(labels), &Offer::label);
  chips->set_choices(labels);
  wxStaticText* name = make_label(body(), tr("{} to", writer.label), Face::small, Tone::ink, name_width);
  name->SetMinSize({name_width, name->GetMinHeight()});
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(name, wxSizerFlags().Centre());
  row->Add(chips);
  add(body(), row, 5);
}

void SlipCard::send(const std::string& from, const std::string& to) {
  // The second half of a double-click must not send a second slip.
  if (!IsShown()) return;
  Wording wording{{"from", {from}}, {"to", {to}}};
  if (const std::string number(trimmed(to_utf8(number_->GetValue()))); !number.empty())
    wording["slip"] = {number};
  if (!desk_.run({compose(letter_, wording)})) return;
  desk_.repeat_log();
  close_();
}

}  // namespace kriegsspiel::console
