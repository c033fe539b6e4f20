#include "maps/xml/reader.hpp"

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

bool among(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

void note(std::vector<std::string>& names, std::string_view name) {
  if (!among(names, name)) names.emplace_back(name);
}

/// XML's own attributes, which editors add.
bool is_xml_matter(std::string_view name) {
  return name == "xmlns" || name.starts_with("xmlns:") || name.starts_with("xsi:") ||
         name.starts_with("xml:");
}

}  // namespace

std::string Value::id() const {
  if (text().empty()) refuse(tr("is empty; give a short word such as \"mill\""));
  if (split_at_spaces(text()).size() > 1 || text().find_first_of("\"',#") != std::string::npos) {
    refuse(tr("cannot be an id; use one word without quotes, commas or #"));
  }
  return text();
}

double Value::number() const {
  const auto number = parse_number(text());
  if (!number) refuse(tr("is not a number; write one such as 1200 or 0.5, with no unit and no comma"));
  return *number;
}

double Value::number(double least, double most) const {
  const double value = number();
  if (value < least || value > most) {
    refuse(
        tr("is out of range; give a number from {} to {}", format_number(least, 6), format_number(most, 6)));
  }
  return value;
}

int Value::integer(int least, int most) const {
  const auto value = parse_number(text());
  if (!value || *value != std::floor(*value) || *value < least || *value > most) {
    refuse(tr("must be a whole number from {} to {}", least, most));
  }
  if (text().ends_with(".000") && *value != 0)
    refuse(tr("could mean {0} or {0}000; write it without the point", static_cast<int>(*value)));
  return static_cast<int>(*value);
}

bool Value::flag() const {
  const std::string word = lowered(text());
  if (among({"true", "yes", "on", "1"}, word)) return true;
  if (among({"false", "no", "off", "0"}, word)) return false;
  refuse(tr("must be true or false"));
}

std::size_t Value::choice(const std::vector<std::string>& choices) const {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (same_word(choices[i], text())) return i;
  }
  refuse(tr("is not known; {}", suggestion(text(), choices)));
}

std::vector<double> Value::numbers() const {
  std::vector<double> numbers;
  for (const std::string_view word : split_at_spaces(text())) {
    const auto number = parse_number(word);
    if (!number)
      refuse(tr("holds {}, which is not a number; write numbers with spaces between", in_quotes(word)));
    numbers.push_back(*number);
  }
  return numbers;
}

Polyline Value::points(std::size_t fewest) const {
  if (std::ranges::count(text(), ',') > limits::points_on_a_map)
    refuse(tr("has more than {} points, which is the limit", numeral(limits::points_on_a_map)));
  Polyline points;
  const auto words = split_at_spaces(text());
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string word(words[i]);
    while (i + 1 < words.size() && (word.ends_with(',') || words[i + 1].starts_with(','))) word += words[++i];
    const auto point = parse_point(word);
    if (!point) {
      refuse(tr(
          "holds {}, which is not a point; write x,y with a space between points, as in \"0,800 1200,800\"",
          in_quotes(word)));
    }
    points.push_back(*point);
  }
  if (points.size() < fewest) refuse(tr("has too few points; give at least {}", fewest));
  return points;
}

Length Value::length(const Scale& scale) const {
  const auto measure = parse_measure(text());
  if (!measure) refuse(tr("is not a length; write a number with its unit, such as 100pace, 75m or 16inch"));
  if (measure->value < 0) refuse(tr("is negative; give a length of 0 or more"));
  const auto length = to_length(*measure, scale);
  if (!length) {
    refuse(tr("cannot be converted to the map's unit; give it in {}, or give a table map a scale",
              unit_name(scale.unit)));
  }
  if (!std::isfinite(length->value)) refuse(tr("is too long; give a length that fits on a map"));
  return *length;
}

Duration Value::duration() const {
  const auto duration = parse_duration(text());
  if (!duration) refuse(tr("is not a length of time; write one such as 30s, 2min, 1h or 1d"));
  return *duration;
}

ClockTime Value::clock_time() const {
  const auto time = parse_clock_time(text());
  if (!time) refuse(tr("is not a time of day; write HH:MM, from 00:00 to 23:59"));
  return *time;
}

void Value::refuse(const std::string& complaint) const {
  throw InputError(where(),
                   tr("{}={} of <{}> {}", attribute_->name, in_quotes(text()), element_->name, complaint));
}

Value Reader::required(std::string_view name) {
  if (const auto value = optional(name)) return *value;
  for (const Attribute& attribute : element_->attributes) {
    if (!among(attributes_, attribute.name) && nearest_word(attribute.name, {std::string(name)})) {
      throw InputError({element_->where.file, attribute.line},
                       tr("<{}> lacks \"{}\" but has \"{}\"; did you mean \"{}\"?", element_->name, name,
                          attribute.name, name));
    }
  }
  refuse(tr("<{}> lacks \"{}\"; add {}=\"…\"", element_->name, name, name));
}

std::optional<Value> Reader::optional(std::string_view name) {
  note(attributes_, name);
  const auto found = std::ranges::find(element_->attributes, name, &Attribute::name);
  if (found == element_->attributes.end()) return std::nullopt;
  return Value(*element_, *found);
}

std::string Reader::text_or(std::string_view name, std::string_view otherwise) {
  const auto value = optional(name);
  return value ? value->text() : std::string(otherwise);
}

std::vector<const Element*> Reader::children(const std::vector<std::string>& names) {
  also_known({}, names);
  std::vector<const Element*> found;
  for (const Element& child : element_->children) {
    if (among(names, child.name)) found.push_back(&child);
  }
  return found;
}

const Element* Reader::child(std::string_view name) {
  const auto found = children({std::string(name)});
  if (found.size() > 1) {
    throw InputError(found[1]->where, tr("<{}> already has a <{}>, on line {}; keep one", element_->name,
                                         name, found[0]->where.line));
  }
  return found.empty() ? nullptr : found.front();
}

const std::string& Reader::text() {
  text_read_ = true;
  return element_->text;
}

void Reader::finish() const {
  const auto remedy = [](const std::string& name, const std::vector<std::string>& known) {
    return known.empty() ? tr("remove it") : suggestion(name, known);
  };
  for (const Attribute& attribute : element_->attributes) {
    if (among(attributes_, attribute.name) || is_xml_matter(attribute.name)) continue;
    throw UnknownName({element_->where.file, attribute.line},
                      tr("<{}> has no attribute \"{}\"; {}", element_->name, attribute.name,
                         remedy(attribute.name, attributes_)),
                      nearest_word(attribute.name, attributes_));
  }
  for (const Element& child : element_->children) {
    if (among(children_, child.name)) continue;
    throw UnknownName(
        child.where,
        tr("<{}> does not belong in <{}>; {}", child.name, element_->name, remedy(child.name, children_)),
        nearest_word(child.name, children_));
  }
  if (const std::string_view stray = trimmed(element_->text); !text_read_ && !stray.empty()) {
    refuse(tr("<{}> holds the stray text {}; remove it, or make it a <!-- comment -->", element_->name,
              in_quotes(stray.substr(0, stray.find('\n')))));
  }
}

Element Reader::rest() const {
  Element rest{.name = element_->name, .where = element_->where, .text = text_read_ ? "" : element_->text};
  for (const Attribute& attribute : element_->attributes) {
    if (!among(attributes_, attribute.name)) rest.attributes.push_back(attribute);
  }
  for (const Element& child : element_->children) {
    if (!among(children_, child.name)) rest.children.push_back(child);
  }
  return rest;
}

void Reader::also_known(const std::vector<std::string>& attributes,
                        const std::vector<std::string>& children) {
  for (const std::string& name : attributes) note(attributes_, name);
  for (const std::string& name : children) note(children_, name);
}

void Reader::refuse(const std::string& cause) const { throw InputError(element_->where, cause); }

int read_format(Reader& root, std::string_view name, int newest) {
  if (root.element().name != name) {
    root.refuse(tr("this file holds a <{}>; give one that starts with <{} format=\"{}\">",
                   root.element().name, name, newest));
  }
  const Value format = root.required("format");
  if (parse_number(format.text()).value_or(0) > newest) {
    format.refuse(tr("is newer than this program, which reads up to format {}; update Kriegsspiel", newest));
  }
  return format.integer(1, newest);
}

}  // namespace kriegsspiel
