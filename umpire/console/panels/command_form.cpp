#include "umpire/console/panels/command_form.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <utility>

#include "umpire/console/desk/mouse_lines.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int milliseconds_after_typing = 150;

std::string without_ellipsis(const std::string& title) { return title.substr(0, title.find("…")); }

}  // namespace

CommandForm::CommandForm(wxWindow* parent, Desk& desk, MapHand& hand, CommandSpec spec,
                         std::function<void()> close)
    : Card(parent, "form", without_ellipsis(spec.title), Tone::accent, Tone::paper),
      desk_(desk),
      hand_(hand),
      spec_(std::move(spec)),
      close_(std::move(close)) {
  add_paragraph(spec_.help, Face::small, Tone::faint);
  const auto first_unit = std::ranges::find(spec_.parameters, ParameterType::unit, &Parameter::type);
  for (auto parameter = spec_.parameters.begin(); parameter != spec_.parameters.end(); ++parameter) {
    add_field(*parameter, parameter == first_unit);
  }
  add_foot();
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    // A form that has been closed lives on for a moment.
    if (!IsShown()) return;
    show_forecast();
    show_shading();
  });
  change();
}

void CommandForm::add_field(Parameter parameter, bool takes_selection) {
  // Several selected units each get the command.
  if (takes_selection && spec_.for_unit && desk_.selection().size() > 1) parameter.repeats = true;
  const std::size_t index = fields_.size();
  FormField& field = fields_.emplace_back(
      body(), line_width(), parameter, offers(desk_.game(), parameter), desk_.truth().timetable,
      FormField::Listeners{.changed = [this] { change(); },
                           .entered = [this, index] { enter(fields_[index]); },
                           .chosen = [this] { ask_next(); },
                           .submitted = [this] { submit(); }});
  add(body(), field.layout(), 6);
  if (!takes_selection || (desk_.selection().size() > 1 && !parameter.repeats)) return;
  std::vector<std::string> ids;
  std::ranges::transform(desk_.selection(), std::back_inserter(ids), &UnitId::text);
  field.set_values(ids);
}

void CommandForm::add_foot() {
  if (spec_.for_unit) {
    if (standing(desk_.game()).orders_ride) {
      as_order_ = make_check(foot(), "as-order", "Send as an order, by rider", [this] { change(); });
      as_order_->SetValue(hand_.gives_orders());
      add(as_order_, 4);
    }
    forecast_ = make_label(foot(), "\n", Face::small);
    forecast_->SetName("form-forecast");
    add(forecast_, 4);
  }
  wxButton* go =
      make_button(foot(), "submit", spec_.for_unit ? "Give the order" : "Confirm", [this] { submit(); });
  emphasise(go);
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(go, wxSizerFlags(1).Border(wxRIGHT, FromDIP(6)));
  buttons->Add(make_button(foot(), "cancel", "Cancel", close_));
  add(foot(), buttons, 6);
}

void CommandForm::ask_next() {
  auto next = std::ranges::find_if(fields_, &FormField::is_missing);
  if (next == fields_.end() && !active_) {
    // With nothing to ask, the selected unit should not be what a stray click replaces.
    const auto idle = [](const FormField& field) { return field.is_typed() && field.values().empty(); };
    next = std::ranges::find_if(fields_, idle);
  }
  if (next != fields_.end()) {
    enter(*next);
  } else if (!active_) {
    hand_.ask(Pick{.lines_with = [this](const auto&) { return lines(); }});
  }
  if (active_) active_->focus();
}

void CommandForm::enter(FormField& field) {
  if (std::exchange(active_, &field) == &field) return;
  const Parameter& parameter = field.parameter();
  Pick pick{.type = parameter.type,
            .lines_with = [this](const auto& picked) { return spec_.for_unit ? lines(picked) : Lines{}; }};
  if (field.is_picked_on_map()) {
    pick.prompt = parameter.prompt + (parameter.prompt.ends_with('?') ? "" : " …") + " Click the map.";
    pick.take = [this, &field](const std::string& picked) {
      field.set_values(field.values_with(picked));
      ask_next();
    };
  }
  hand_.ask(std::move(pick));
  show_shading();
}

Lines CommandForm::lines(const std::optional<std::string>& picked) const {
  Wording wording;
  for (const FormField& field : fields_) {
    const bool tried = picked && &field == active_;
    if (!tried && field.is_missing()) return {};
    std::vector<std::string> values = tried ? field.values_with(*picked) : field.values();
    if (!values.empty()) wording[field.parameter().name] = std::move(values);
  }
  if (!spec_.for_unit) return {compose(spec_, wording)};
  Lines lines;
  std::vector<std::string>& actor = wording[spec_.parameters.front().name];
  for (const std::string& unit : std::vector(actor)) {
    actor = {unit};
    lines.push_back(compose(spec_, wording, as_order_ && as_order_->GetValue()));
  }
  return lines;
}

void CommandForm::change() {
  typing_.StartOnce(milliseconds_after_typing);
  hand_.reconsider();
}

void CommandForm::show_forecast() {
  if (!forecast_) return;
  const Forecast forecast = joint_forecast(desk_.game(), lines());
  const wxSize least = forecast_->GetMinSize();
  forecast_->SetForegroundColour(to_wx(forecast.possible ? Tone::accent : Tone::refusal));
  set_label(forecast_, forecast.summary, line_width());
  forecast_->SetMinSize({-1, std::max(least.y, forecast_->GetMinHeight())});
  GetParent()->SendSizeEvent();
  Layout();
}

void CommandForm::show_shading() {
  std::vector<std::string> grounds{active_ ? active_->parameter().name : ""};
  Wording wording;
  for (const FormField& field : fields_) {
    const std::vector<std::string> values = field.values();
    if (!values.empty()) wording[field.parameter().name] = values;
    if (field.parameter().type == ParameterType::unit)
      grounds.insert(grounds.end(), values.begin(), values.end());
  }
  if (std::exchange(shaded_for_, grounds) == grounds) return;
  hand_.shade(shading_for(desk_.game(), spec_.name, grounds.front(), wording));
}

void CommandForm::submit() {
  const auto missing = std::ranges::find_if(fields_, &FormField::is_missing);
  if (missing != fields_.end()) {
    desk_.tell({"One answer is still missing: " + missing->parameter().prompt, true});
    return ask_next();
  }
  if (desk_.run(lines())) close_();
}

}  // namespace kriegsspiel::console
