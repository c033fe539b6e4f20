#include "maps/xml/element.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <pugixml.hpp>

#include "maps/text/decode.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

bool is_control(gunichar c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; }

/// What `&name;` stands for.
std::optional<std::string> entity(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> named{
      {{"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", "\""}, {"apos", "'"}}};
  for (const auto& [known, meaning] : named) {
    if (name == known) return std::string(meaning);
  }
  if (!name.starts_with('#')) return std::nullopt;
  const bool hex = name.starts_with("#x");
  name.remove_prefix(hex ? 2 : 1);
  gunichar code = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), code, hex ? 16 : 10);
  if (error != std::errc() || end != name.data() + name.size()) return std::nullopt;
  if (is_control(code) || !g_unichar_validate(code)) return std::nullopt;
  std::array<gchar, 6> bytes{};
  return std::string(bytes.data(), g_unichar_to_utf8(code, bytes.data()));
}

std::string advice(pugi::xml_parse_status status) {
  switch (status) {
    case pugi::status_bad_attribute:
      return tr("an attribute is not well formed; write name=\"value\", with straight quotes on both sides");
    case pugi::status_end_element_mismatch:
      return tr("the tags do not pair up; close each <name> with </name>, or write it as <name/>");
    case pugi::status_bad_start_element:
      return tr("a tag is not well formed; write <name attribute=\"value\"> or <name attribute=\"value\"/>");
    case pugi::status_bad_end_element:
      return tr("a closing tag is not well formed; write </name>");
    case pugi::status_bad_comment:
      return tr("a comment is not closed; end it with -->");
    default:
      return tr("this is not well-formed XML; start a tag with <name, and write a \"<\" in text as &lt;");
  }
}

/// Parses in place, so that every name and value can be traced back to its line.
class XmlSource {
 public:
  XmlSource(std::string text, std::string file) : text_(std::move(text)), file_(std::move(file)) {
    int tags = 0;
    for (std::size_t i = 0; i < text_.size(); ++i) {
      if (text_[i] == '<' && ++tags > limits::xml_tags)
        throw InputError({file_},
                         tr("it has more than {} tags, which is the limit", numeral(limits::xml_tags)));
      if (text_[i] == '\n') line_ends_.push_back(i);
      if (is_control(static_cast<unsigned char>(text_[i]))) {
        throw InputError(where(&text_[i]), tr("this line holds a control character; delete it"));
      }
    }
    // pugixml overwrites the last byte of a buffer that it parses in place.
    text_ += '\n';
  }

  Element root() {
    pugi::xml_document document;
    const auto result = document.load_buffer_inplace(
        text_.data(), text_.size(), pugi::parse_cdata | pugi::parse_fragment | pugi::parse_wconv_attribute,
        pugi::encoding_utf8);
    if (!result) {
      const auto last = static_cast<std::ptrdiff_t>(std::max<std::size_t>(text_.size(), 2) - 2);
      throw InputError(where(text_.data() + std::min(result.offset, last)), advice(result.status));
    }
    std::optional<Element> root;
    for (const pugi::xml_node node : document.children()) {
      if (node.type() != pugi::node_element) {
        const std::string_view junk = trimmed(node.value());
        if (junk.empty()) continue;
        throw InputError(where(junk.data()),
                         tr("{} stands outside the XML; the file must hold one element and nothing else",
                            in_quotes(junk.substr(0, junk.find('\n')))));
      }
      if (root) {
        throw InputError(where(node.name()), tr("<{}> is a second root; put everything inside one <{}>",
                                                node.name(), root->name));
      }
      root = element(node, 0);
    }
    if (!root) throw InputError({file_}, tr("the file is empty; it should hold an XML element"));
    return std::move(*root);
  }

 private:
  Where where(const char* at) const {
    const auto offset = static_cast<std::size_t>(at - text_.data());
    return {file_, 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin())};
  }

  std::string unescaped(std::string_view raw) const {
    std::string text;
    for (std::size_t at = raw.find('&'); at != std::string_view::npos; at = raw.find('&')) {
      text += raw.substr(0, at);
      raw.remove_prefix(at);
      const std::size_t end = raw.find_first_of("; \n");
      const bool closed = end != std::string_view::npos && raw[end] == ';';
      const auto meaning = closed ? entity(raw.substr(1, end - 1)) : std::nullopt;
      if (!meaning) {
        throw InputError(
            where(raw.data()),
            tr("{} is not an entity of XML; write \"&\" as &amp; and other characters as they are",
               in_quotes(raw.substr(0, closed ? end + 1 : end))));
      }
      text += *meaning;
      raw.remove_prefix(end + 1);
    }
    return text += raw;
  }

  Attribute attribute(pugi::xml_attribute written, const Element& owner) const {
    const Where at = where(written.name());
    std::string name = lowered(written.name());
    if (std::ranges::count(owner.attributes, name, &Attribute::name) > 0) {
      throw InputError(at, tr("<{}> has \"{}\" twice; keep one", owner.name, name));
    }
    if (std::ssize(owner.attributes) == limits::attributes_of_an_element)
      throw InputError(at, tr("<{}> has more than {} attributes, which is the limit", owner.name,
                              limits::attributes_of_an_element));
    const std::string_view raw = written.value();
    if (raw.find('<') != std::string_view::npos) {
      throw InputError(at, tr("{}={} holds a \"<\"; close its quotes, or write &lt;", name, in_quotes(raw)));
    }
    std::string value(trimmed(unescaped(raw)));
    if (std::ssize(value) > limits::attribute_bytes && name != "points" && name != "hexes")
      throw InputError(at, tr("{}={} is longer than {} bytes; shorten it", name, in_quotes(value),
                              numeral(limits::attribute_bytes)));
    return {std::move(name), std::move(value), at.line};
  }

  Element element(pugi::xml_node node, int depth) const {
    Element made{.name = lowered(node.name()), .where = where(node.name())};
    if (depth >= limits::nesting) {
      throw InputError(made.where, tr("elements nest too deeply; use at most {} levels", limits::nesting));
    }
    for (const pugi::xml_attribute written : node.attributes()) {
      made.attributes.push_back(attribute(written, made));
    }
    for (const pugi::xml_node child : node.children()) {
      if (child.type() == pugi::node_element) {
        made.children.push_back(element(child, depth + 1));
      } else {
        made.text += child.type() == pugi::node_cdata ? child.value() : unescaped(child.value());
      }
    }
    if (trimmed(made.text).empty()) made.text.clear();
    if (std::ssize(made.text) > limits::text_bytes)
      throw InputError(made.where, tr("the text of <{}> is longer than {} bytes; shorten it", made.name,
                                      numeral(limits::text_bytes)));
    return made;
  }

  std::string text_;
  std::string file_;
  std::vector<std::size_t> line_ends_;
};

}  // namespace

Element parse_xml(std::string_view bytes, const std::string& file) {
  if (bytes.size() > limits::xml_megabytes * limits::megabyte)
    throw InputError({file},
                     tr("it is larger than {} MB, which is the limit; check that it is the right file",
                        limits::xml_megabytes));
  return XmlSource(decode_text(bytes, file), file).root();
}

}  // namespace kriegsspiel
