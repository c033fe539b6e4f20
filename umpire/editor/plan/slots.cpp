#include "umpire/editor/plan/slots.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/measure/time.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"

namespace kriegsspiel::editor {
namespace {

/// A comma before three digits may part thousands, so it is left to be refused.
std::string with_decimal_point(std::string text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string::npos) return text;
  if (std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) != comma + 4) text[comma] = '.';
  return text;
}

}  // namespace

SlotChoices choices_of(const std::vector<std::string>& words) {
  SlotChoices choices;
  for (const std::string& word : words) choices.push_back({word, as_label(word)});
  return choices;
}

SlotChoices choices_of(const Nodes& nodes) {
  SlotChoices choices;
  for (const Node* node : nodes) choices.push_back({node->get_or("id"), title_of(*node)});
  return choices;
}

SlotType type_like(const std::string& value) {
  if (value == "true" || value == "false") return SlotType::flag;
  if (parse_number(value)) return SlotType::number;
  if (parse_measure(value)) return SlotType::length;
  return parse_duration(value) ? SlotType::duration : SlotType::text;
}

std::string spelt_for(const Slot& slot, std::string_view typed, const Scale& scale) {
  std::string text(trimmed(typed));
  if (text.empty()) return text;
  const auto require = [&](bool right, std::string_view remedy) {
    if (!right) throw InputError({slot.label}, tr("{} will not do; {}", in_quotes(typed), remedy));
  };
  const std::string figure = with_decimal_point(text);
  const std::optional<double> number = parse_number(figure);
  switch (slot.type) {
    case SlotType::number:
      require(number.has_value(), tr("write a number, such as 3 or 0.5"));
      return figure;
    case SlotType::whole:
      require(number && *number >= 0 && *number == std::floor(*number), tr("write a whole number"));
      return format_number(number.value_or(0));
    case SlotType::length: {
      const LengthUnit unit = parse_measure(slot.usual).value_or(Measure{0, scale.unit}).unit;
      const std::optional<Measure> measure = parse_measure(figure, unit);
      require(measure && measure->value >= 0, tr("write a length, such as 300 paces or 1.5 km"));
      return fmt::format("{}{}", format_number(measure.value_or(Measure()).value, 6),
                         unit_name(measure.value_or(Measure()).unit));
    }
    case SlotType::duration:
      text = number ? figure + "min" : figure;
      require(parse_duration(text).value_or(Duration()).seconds > 0,
              tr("write a while, such as 30s, 10min, 2h or 1d"));
      std::erase(text, ' ');
      return text;
    case SlotType::time:
      std::ranges::replace(text, '.', ':');
      require(parse_clock_time(text).has_value(), tr("write a time of day, such as 06:30"));
      return format_time(parse_clock_time(text).value_or(ClockTime()));
    case SlotType::date:
      require(parse_date(text) || text.find_first_not_of("0123456789-") != std::string::npos ||
                  std::ranges::count(text, '-') != 2,
              tr("write a day of the calendar, such as 1862-05-23, or any words"));
      return text;
    default:
      return text;
  }
}

std::string value_in(const Node& node, const Slot& slot) { return node.get_or(slot.attribute, slot.usual); }

void fill_slot(Node& node, const Slot& slot, const std::string& value) {
  const std::optional<double> number = parse_number(value);
  if (value.empty() || value == slot.usual || (number && number == parse_number(slot.usual))) {
    node.unset(slot.attribute);
  } else {
    node.set(slot.attribute, value);
  }
}

}  // namespace kriegsspiel::editor
