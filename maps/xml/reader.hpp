#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/measure/point.hpp"
#include "maps/measure/scale.hpp"
#include "maps/measure/time.hpp"
#include "maps/xml/element.hpp"

namespace kriegsspiel {

/// One attribute's value. Each conversion throws an InputError that quotes the value and says what would be
/// right. It refers to its element, which must outlive it.
class Value {
 public:
  Value(const Element& element, const Attribute& attribute) : element_(&element), attribute_(&attribute) {}

  const std::string& text() const { return attribute_->value; }
  /// Not empty, and without spaces, quotes, commas or `#`, so that a command can name it.
  std::string id() const;
  double number() const;
  double number(double least, double most) const;
  int integer(int least, int most) const;
  /// true or false; also yes, no, on, off, 1 and 0.
  bool flag() const;
  /// The index of the word among `choices`, in any letter case.
  std::size_t choice(const std::vector<std::string>& choices) const;
  /// Numbers with spaces between.
  std::vector<double> numbers() const;
  /// At least `fewest` of `x,y`, with spaces between.
  Polyline points(std::size_t fewest) const;
  /// A length that carries its unit, is not negative and converts to the map's.
  Length length(const Scale& scale) const;
  Duration duration() const;
  ClockTime clock_time() const;

  Where where() const { return {element_->where.file, attribute_->line}; }
  /// Throws `name="value" of <element> <complaint>`.
  [[noreturn]] void refuse(const std::string& complaint) const;

 private:
  const Element* element_;
  const Attribute* attribute_;
};

/// An attribute or a child that no reader asked for.
class UnknownName : public InputError {
 public:
  UnknownName(const Where& where, const std::string& cause, std::optional<std::string> meant)
      : InputError(where, cause), nearest(std::move(meant)) {}

  /// The known name for which it may be a slip.
  std::optional<std::string> nearest;
};

/// The strict way to read an element: it notes every name that is asked for, and `finish` refuses the rest.
class Reader {
 public:
  explicit Reader(const Element& element) : element_(&element) {}

  const Element& element() const { return *element_; }
  /// Throws if the attribute is missing, pointing out a misspelt one.
  Value required(std::string_view name);
  std::optional<Value> optional(std::string_view name);
  std::string text_or(std::string_view name, std::string_view otherwise);
  /// The children with any of these names, in the file's order.
  std::vector<const Element*> children(const std::vector<std::string>& names);
  /// Throws if there are two.
  const Element* child(std::string_view name);
  const std::string& text();

  /// Throws for an attribute, child or text that nobody asked for, suggesting the nearest that was.
  void finish() const;
  /// The element with only the attributes and children that nobody has asked for, for a later reader.
  Element rest() const;
  /// Counts the names that `earlier` asked for as known here, so that `finish` can suggest them.
  void also_known(const std::vector<std::string>& attributes, const std::vector<std::string>& children);
  const std::vector<std::string>& known_attributes() const { return attributes_; }
  const std::vector<std::string>& known_children() const { return children_; }
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  const Element* element_;
  std::vector<std::string> attributes_;
  std::vector<std::string> children_;
  bool text_read_ = false;
};

/// Checks a file's root: its name, and that its `format` is from 1 to `newest`. Returns the format.
int read_format(Reader& root, std::string_view name, int newest);

}  // namespace kriegsspiel
