#pragma once

#include <memory>
#include <string>

#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// Writes one XML element with a flat list of children. Attributes and text go to the newest element.
class Printout {
 public:
  explicit Printout(const char* root);
  ~Printout();

  Printout& child(const char* name);
  Printout& with(const char* name, const std::string& value);
  Printout& with(const char* name, double number);
  Printout& at(Point point) { return with("x", point.x).with("y", point.y); }
  Printout& text(const std::string& text);
  std::string str() const;

 private:
  struct Document;
  std::unique_ptr<Document> document_;
};

}  // namespace kriegsspiel
