#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/desk/mouse_lines.hpp"
#include "umpire/console/panels/command_form.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {
namespace {

bool takes_line(const Parameter& parameter) {
  return parameter.type == ParameterType::point && parameter.repeats;
}

std::string how_to_answer(const Parameter& parameter) {
  if (names_drawing(parameter)) return tr("Click a drawing.");
  if (parameter.type == ParameterType::way) return tr("Click roads or points in turn, or press Enter.");
  return takes_line(parameter) ? tr("Drag, or click points and press Enter.") : tr("Click the map.");
}

}  // namespace

void CommandForm::enter(FormField& field) {
  if (desk_.is_busy()) return;
  // The keyboard may pass through a page on its way out.
  if (!IsShown() || !field.GetParent()->IsShown() || std::exchange(active_, &field) == &field) return;
  if (!field.is_picked_on_map()) return;
  picking_ = &field;
  ask_map();
}

void CommandForm::ask_map() {
  Pick pick{.foresee = [this](const auto& picked) { return foresee(picked); },
            .take_unit = [this](const UnitId& unit) { return take_unit(unit); }};
  if (picking_) {
    const Parameter& parameter = picking_->parameter();
    pick.type = parameter.type;
    pick.prompt =
        parameter.prompt + (parameter.prompt.ends_with('?') ? " " : " … ") + how_to_answer(parameter);
    pick.take = [this](const std::string& picked) { take(picked); };
    pick.snaps = !takes_line(parameter) && !page().field("audience");
    if (takes_line(parameter)) pick.take_line = [this](const Polyline& line) { take_line(line); };
    if (names_drawing(parameter))
      pick.find = [this](Point point, Length reach) { return drawing_near(desk_.game(), point, reach); };
    if (names_contact(parameter)) {
      pick.contacts_of = seat_meant(desk_.game(), known());
      pick.prompt = pick.contacts_of ? tr("These are the contacts of {}. Click one.",
                                          desk_.game().situation().seat(*pick.contacts_of).name)
                                     : "";
      if (!pick.contacts_of) pick.take = nullptr;
    }
    if (const std::string audience = audience_in_words(desk_.game(), page().spec(), known());
        !audience.empty())
      pick.prompt += "\n" + audience;
  }
  hand_.ask(std::move(pick));
  show_shading();
}

void CommandForm::take(const std::string& picked) {
  FormField& field = *picking_;
  field.set_values(field.values_with(picked));
  if (names_drawing(field.parameter()) && pages_.size() == 1) return run_and_stay();
  answered(field);
}

void CommandForm::take_line(const Polyline& line) {
  const FormField* shape = page().field("shape");
  const bool ring = shape && shape->values() == Lines{"ring"};
  std::vector<std::string> words;
  for (const Point point : ring ? Polyline{line.front(), line.back()} : line)
    words.push_back(point_word(point, *desk_.truth().chart));
  picking_->set_values(words);
  if (spec().name == "draw" && !page().first_missing()) return run_and_stay();
  ask_next();
}

// A pen or a rubber is used for several strokes.
void CommandForm::run_and_stay() {
  if (desk_.run(lines())) picking_->set_values({});
}

bool CommandForm::take_unit(const UnitId& unit) {
  FormField* field = page().first([](const FormField& each) {
    return each.parameter().type == ParameterType::unit && each.values().empty();
  });
  if (!field)
    field = page().first([](const FormField& each) {
      return each.parameter().type == ParameterType::unit && each.parameter().optional;
    });
  if (!field) return false;
  field->set_values({unit.text});
  answered(*field);
  return true;
}

Forecast CommandForm::foresee(const std::optional<std::string>& picked) const {
  Forecast forecast{.possible = true};
  if (spec().for_unit || spec().name == "order") forecast = joint_forecast(desk_.game(), lines(picked));
  if (pages_.size() > 1 || !spec().for_unit) {
    Wording wording = page().wording();
    if (picked && picking_) wording[picking_->parameter().name] = picking_->values_with(*picked);
    for (Mark& mark : marks_for(*desk_.truth().chart, page().spec(), wording))
      forecast.marks.push_back(std::move(mark));
  }
  return forecast;
}

void CommandForm::show_shading() {
  std::vector<std::string> grounds{picking_ ? picking_->parameter().name : "", page().spec().name};
  for (const FormField* field : page().fields()) {
    const std::vector<std::string> values = field->values();
    if (field->parameter().type == ParameterType::unit)
      grounds.insert(grounds.end(), values.begin(), values.end());
  }
  if (std::exchange(shaded_for_, grounds) == grounds) return;
  hand_.shade(shading_for(desk_.game(), page().spec().name, grounds.front(),
                          pages_.size() == 1 ? page().wording() : known()));
}

}  // namespace kriegsspiel::console
