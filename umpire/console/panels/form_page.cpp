#include "umpire/console/panels/form_page.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {

FormPage::FormPage(wxWindow* parent, int width, const Game& game, CommandSpec spec, const Wording& known,
                   const FormField::Listeners& listeners)
    : wxPanel(parent), game_(game), spec_(suited_to(game, std::move(spec))) {
  SetBackgroundColour(parent->GetBackgroundColour());
  SetSizer(new wxBoxSizer(wxVERTICAL));
  for (const Parameter& parameter : spec_.parameters) {
    std::vector<Offer> offered = parameter.type == ParameterType::order ? commands_within(game, spec_)
                                                                        : offers(game, parameter, known);
    fields_.push_back(
        new FormField(this, width, parameter, std::move(offered), game.situation().setting(), listeners));
    GetSizer()->Add(fields_.back(), wxSizerFlags().Expand().Border(wxTOP, FromDIP(3)));
  }
}

FormField* FormPage::first(const std::function<bool(const FormField&)>& test) const {
  const auto found = std::ranges::find_if(fields_, [&](const FormField* each) { return test(*each); });
  return found == fields_.end() ? nullptr : *found;
}

FormField* FormPage::field(const std::string& name) const {
  return first([&](const FormField& each) { return each.parameter().name == name; });
}

FormField* FormPage::command_field() const {
  return first([](const FormField& each) { return each.parameter().type == ParameterType::order; });
}

Wording FormPage::wording() const {
  Wording wording;
  for (const FormField* each : fields_) {
    if (std::vector<std::string> values = each->values(); !values.empty())
      wording[each->parameter().name] = std::move(values);
  }
  return wording;
}

void FormPage::refresh_offers(const Wording& known) {
  Wording all = wording();
  all.insert(known.begin(), known.end());
  for (FormField* each : fields_) {
    if (each->parameter().offers && each->parameter().type != ParameterType::order)
      each->set_offers(offers(game_, each->parameter(), all));
  }
}

}  // namespace kriegsspiel::console
