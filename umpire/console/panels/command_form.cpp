#include "umpire/console/panels/command_form.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <ranges>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/desk/mouse_lines.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/interlude.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int milliseconds_after_typing = 150;

bool is_complete(const CommandSpec& spec, const Wording& wording) {
  return std::ranges::all_of(spec.parameters, [&](const Parameter& each) {
    return each.optional || each.type == ParameterType::flag || wording.contains(each.name);
  });
}

/// The selected units go into the first place that the command has for one.
void give_selection(CommandSpec& spec, const Selection& selection, bool several, Wording& given) {
  const auto unit = std::ranges::find(spec.parameters, ParameterType::unit, &Parameter::type);
  if (unit == spec.parameters.end() || !unit->keyword.empty() || given.contains(unit->name)) return;
  // Several selected units each get the command.
  if (several && spec.for_unit && selection.size() > 1) unit->repeats = true;
  if (selection.empty() || (selection.size() > 1 && !unit->repeats)) return;
  std::ranges::transform(selection, std::back_inserter(given[unit->name]), &UnitId::text);
}

}  // namespace

CommandForm::CommandForm(wxWindow* parent, Desk& desk, MapHand& hand, const CommandSpec& spec,
                         const Wording& given, std::function<void()> close)
    : Card(parent, "form", title_of(spec), Tone::accent, Tone::paper),
      desk_(desk),
      hand_(hand),
      close_(std::move(close)),
      sheaf_(make_panel(body(), Tone::paper)),
      back_(new Chips(sheaf_, "back", line_width(), [this](std::size_t) { turn_back(); })),
      help_(make_label(sheaf_, "", Face::small, Tone::faint)) {
  sheaf_->SetSizer(new wxBoxSizer(wxVERTICAL));
  sheaf_->GetSizer()->Add(back_, wxSizerFlags().Border(wxBOTTOM, FromDIP(4)));
  sheaf_->GetSizer()->Add(help_, wxSizerFlags().Border(wxBOTTOM, FromDIP(2)));
  add(sheaf_, 5);
  add_page(spec, given);
  add_foot(given);
  // A form that has been closed lives on for a moment.
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    call_when_free(*this, [this] {
      if (IsShown()) refresh();
    });
  });
  change();
}

FormField::Listeners CommandForm::listeners() {
  return {.changed = [this] { change(); },
          .entered = [this](FormField& field) { enter(field); },
          .chosen = [this](FormField& field) { answered(field); },
          .wants_file = [this](FormField& field) { choose_file(field); },
          .submitted = [this] { submit(); },
          .resized =
              [this](FormField& field) {
                fit();
                bring_into_view(field);
              }};
}

void CommandForm::add_page(CommandSpec spec, Wording given) {
  const bool for_same_unit = !pages_.empty() && takes_unit_order(page().spec());
  if (for_same_unit) {
    spec.parameters.erase(spec.parameters.begin());
  } else {
    give_selection(spec, desk_.selection(), pages_.empty(), given);
  }
  Wording all = given;
  all.merge(known());
  pages_.push_back(new FormPage(sheaf_, line_width(), desk_.game(), std::move(spec), all, listeners()));
  sheaf_->GetSizer()->Add(&page(), wxSizerFlags().Expand());
  for (const auto& [name, values] : given) {
    if (FormField* field = page().field(name)) field->set_values(values);
  }
  show_page();
}

void CommandForm::add_foot(const Wording& given) {
  if (spec().for_unit && standing(desk_.game()).orders_ride) {
    as_order_ = make_check(foot(), "as-order", tr("Send as an order, by rider"), [this] {
      show_delivery();
      // An order names the enemy by a contact, and the umpire's own hand by the truth.
      if (page().field("contact")) active_ = picking_ = nullptr;
      change();
      ask_next();
    });
    as_order_->SetValue(hand_.gives_orders());
    add(as_order_, 6);
    order_ = *command_called(desk_.game(), "order");
    CommandSpec order = order_;
    std::erase_if(order.parameters, [](const Parameter& each) { return !each.optional; });
    envelope_ = new FormPage(foot(), line_width(), desk_.game(), std::move(order), known(), listeners());
    add(envelope_, 0);
  }
  const bool says_more =
      spec().for_unit || spec().name == "order" || !audience_in_words(desk_.game(), spec(), given).empty();
  if (says_more) {
    forecast_ = make_label(foot(), "\n", Face::small);
    forecast_->SetName("form-forecast");
    add(forecast_, 4);
  }
  go_ = make_button(foot(), "submit", spec().for_unit ? tr("Give the order") : tr("Confirm"),
                    [this] { submit(); });
  emphasise(go_);
  if (as_order_) show_delivery();
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(go_, wxSizerFlags(1).Border(wxRIGHT, FromDIP(6)));
  buttons->Add(make_button(foot(), "cancel", tr("Cancel"), close_));
  add(foot(), buttons, 6);
}

void CommandForm::show_delivery() {
  envelope_->Enable(rides());
  go_->SetLabelText(to_wx(rides() ? tr("Give the order") : tr("Do it now")));
}

bool CommandForm::rides() const { return as_order_ && as_order_->GetValue(); }

void CommandForm::show_page() {
  std::string trail;
  for (FormPage* each : pages_) {
    each->Show(each == &page());
    trail += (trail.empty() ? "◂ " : " ▸ ") + title_of(each->spec());
  }
  back_->set_choices({trail});
  back_->Show(pages_.size() > 1);
  set_label(help_, page().spec().help, line_width());
  active_ = picking_ = nullptr;
}

void CommandForm::open_inner_page(const std::string& command) {
  std::optional<CommandSpec> inner = command_called(desk_.game(), command);
  if (!inner) return;
  add_page(std::move(*inner), {});
  fit();
  ask_next();
}

void CommandForm::turn_back() {
  FormPage* inner = pages_.back();
  pages_.pop_back();
  page().command_field()->set_values({compose(inner->spec(), inner->wording())});
  inner->Hide();
  show_page();
  fit();
  ask_next();
}

void CommandForm::fit() {
  sheaf_->InvalidateBestSize();
  GetParent()->SendSizeEvent();
  Layout();
  foot()->Layout();
  body()->FitInside();
  body()->Layout();
  for (FormPage* each : {&page(), envelope_}) {
    if (!each) continue;
    each->Layout();
    for (FormField* field : each->fields()) field->Layout();
  }
}

FormField* CommandForm::likeliest_next() const {
  const auto empty = [](const FormField* field) { return field && field->values().empty(); };
  FormField* contact = page().field("contact");
  FormField* enemy = page().field("enemy");
  if (empty(contact) && empty(enemy)) return rides() || !spec().for_unit ? contact : enemy;
  return page().first([&](const FormField& field) {
    return field.parameter().type == ParameterType::way ||
           (field.parameter().type == ParameterType::text && empty(&field) && !picking_);
  });
}

void CommandForm::ask_next() {
  FormField* next = page().first_missing();
  if (!next && (!active_ || !active_->is_typed())) {
    next = likeliest_next();
    // With nothing to ask, the selected unit should not be what a stray click replaces.
    if (!next)
      next = page().first([](const FormField& field) { return field.is_typed() && field.values().empty(); });
  }
  if (next) enter(*next);
  if (next && next->is_missing() && next->is_typed() && !next->is_picked_on_map()) next->unfold_offers();
  if (!picking_) ask_map();
  if (active_) active_->focus();
}

void CommandForm::take_letter(char letter) {
  FormField* words =
      page().first([](const FormField& field) { return field.is_typed() && field.is_missing(); });
  if (!words || words->parameter().type != ParameterType::text) return ask_next();
  words->set_values({std::string(1, letter)});
  words->focus();
}

void CommandForm::answered(FormField& field) {
  const Parameter& parameter = field.parameter();
  if (parameter.type == ParameterType::order) return open_inner_page(field.values().front());
  FormField* contact = page().field("contact");
  FormField* enemy = page().field("enemy");
  if (contact && enemy && (&field == contact || &field == enemy))
    (&field == contact ? enemy : contact)->set_values({});
  page().refresh_offers(known());
  if (FormField* next = likeliest_next();
      next && &field == active_ && !parameter.repeats && !page().first_missing())
    enter(*next);
  fit();
  ask_next();
}

bool CommandForm::choose_file(FormField& field) {
  const CommandSpec& command = page().spec();
  std::filesystem::path proposed = command.name;
  if (const auto played = desk_.game().file(); played && command.name == "fork")
    proposed = played->parent_path() / (played->stem().string() + "-fork");
  // A game or a scenario is never written over.
  const Paths paths =
      choose_new_file(this, title_of(command), file_filter(command), proposed, Replacing::refused);
  if (!paths.empty()) field.set_values({to_utf8(path_text(paths.front()))});
  return !paths.empty();
}

Wording CommandForm::known() const {
  Wording all;
  for (const FormPage* each : std::views::reverse(pages_)) all.merge(each->wording());
  if (envelope_ && rides()) all.merge(envelope_->wording());
  // A dispatch that is being interpreted names no unit, but has selected one.
  if (!all.contains("unit") && desk_.selection().size() == 1) all["unit"] = {desk_.selection().front().text};
  return all;
}

Lines CommandForm::lines(const std::optional<std::string>& picked) const {
  Wording wording;
  std::string inner;
  for (const FormPage* each : std::views::reverse(pages_)) {
    wording = each->wording();
    if (each != &page()) wording[each->command_field()->parameter().name] = {inner};
    if (each == &page() && picked && picking_)
      wording[picking_->parameter().name] = picking_->values_with(*picked);
    if (!is_complete(each->spec(), wording)) return {};
    inner = compose(each->spec(), wording);
  }
  if (!spec().for_unit) return {inner};
  const std::string& actor = spec().parameters.front().name;
  const std::vector<std::string> units = std::exchange(wording[actor], {});
  Lines lines;
  for (const std::string& unit : units) {
    Wording one = rides() ? envelope_->wording() : wording;
    one[actor] = {unit};
    if (rides()) one["command"] = {compose(spec(), wording)};
    lines.push_back(compose(rides() ? order_ : spec(), one));
  }
  return lines;
}

void CommandForm::change() {
  typing_.StartOnce(milliseconds_after_typing);
  hand_.reconsider();
}

void CommandForm::refresh() {
  page().refresh_offers(known());
  if (envelope_) envelope_->refresh_offers(known());
  if (forecast_) {
    const std::string audience = audience_in_words(desk_.game(), spec(), known());
    const Forecast forecast = audience.empty()
                                  ? joint_forecast(desk_.game(), lines())
                                  : Forecast{.summary = audience, .possible = !known().contains("audience")};
    const wxSize least = forecast_->GetMinSize();
    if (!at_first_) at_first_ = known();
    // What a form lacks as it opens is no mistake of the umpire's.
    const Tone objection = known() == *at_first_ ? Tone::faint : Tone::refusal;
    forecast_->SetForegroundColour(to_wx(forecast.possible ? Tone::accent : objection));
    // A line that is only unfinished is refused with its usage, which the form itself shows better.
    const auto is_usage_of = [&](const FormPage* each) {
      const std::optional<CommandSpec> command = command_called(desk_.game(), each->spec().name);
      return command && forecast.summary.ends_with(usage(*command));
    };
    set_label(forecast_, std::ranges::any_of(pages_, is_usage_of) ? "" : forecast.summary, line_width());
    forecast_->SetMinSize({-1, std::max(least.y, forecast_->GetMinHeight())});
  }
  fit();
  ask_map();
}

void CommandForm::submit() {
  const auto lacks = [](const FormPage* each) { return each->first_missing() != nullptr; };
  while (!lacks(&page()) && std::ranges::any_of(pages_, lacks)) turn_back();
  FormField* missing = page().first_missing();
  if (missing && names_file(missing->parameter())) {
    if (choose_file(*missing)) submit();
    return;
  }
  if (missing) {
    // After one answer, Enter only means to go on to the next.
    if (missing == active_ || !missing->is_typed() || missing->is_picked_on_map())
      desk_.tell({tr("One answer is still missing: {}", missing->parameter().prompt), true});
    return ask_next();
  }
  const bool on_paper = page().field("slip") && !known().contains("slip") && !known().contains("text");
  if (!desk_.run(lines())) return;
  if (const auto played = desk_.game().file(); played && spec().name == "fork") {
    remember_game(page().field("file")->values().front());
    remember_game(*played);
  }
  // The slip's number, or where the file went, must not be missed in the log.
  if (on_paper || page().first([](const FormField& field) { return names_file(field.parameter()); }))
    desk_.repeat_log();
  close_();
}

}  // namespace kriegsspiel::console
