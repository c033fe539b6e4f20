#include "displays/picture/printout.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "maps/text/words.hpp"

namespace kriegsspiel {

struct Printout::Document {
  pugi::xml_document xml;
  pugi::xml_node newest;
};

Printout::Printout(const char* root) : document_(std::make_unique<Document>()) {
  document_->newest = document_->xml.append_child(root);
}

Printout::~Printout() = default;

Printout& Printout::child(const char* name) {
  document_->newest = document_->xml.document_element().append_child(name);
  return *this;
}

Printout& Printout::with(const char* name, const std::string& value) {
  document_->newest.append_attribute(name) = value.c_str();
  return *this;
}

Printout& Printout::with(const char* name, double number) { return with(name, format_number(number, 3)); }

Printout& Printout::text(const std::string& text) {
  if (!text.empty()) document_->newest.text() = text.c_str();
  return *this;
}

std::string Printout::str() const {
  std::ostringstream out;
  document_->xml.save(out, "  ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
  return out.str();
}

}  // namespace kriegsspiel
