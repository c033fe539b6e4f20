#include "umpire/editor/draft/node_file.hpp"

#include <algorithm>

#include "maps/text/decode.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/draft/node_content.hpp"

namespace kriegsspiel::editor {
namespace {

constexpr std::string_view spaces = " \t\r\n";

/// Lays the source of a file over the tree that the strict reader made of it, and so can trust it to be well
/// formed. pugixml's own tree would lose quotes, entities and the layout of tags.
class Tracing {
 public:
  explicit Tracing(std::string_view source) : rest_(source) {}

  Node root(Element& element) {
    // The file is written in UTF-8, whatever it declared.
    if (rest_.starts_with("<?xml") && spaces.find(rest_[5]) != std::string_view::npos) {
      const std::string_view declaration = rest_.substr(0, rest_.find("?>") + 2);
      const std::string small = lowered(declaration);
      if (small.find("encoding") != std::string::npos && small.find("utf-8") == std::string::npos) {
        take(declaration.size());
        declaration_ = R"(<?xml version="1.0" encoding="UTF-8"?>)";
      }
    }
    Node::Content content = trace(element);
    content.before = declaration_ + content.before.value_or("");
    content.after = rest_;
    return Node(std::move(content));
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::size_t past(std::string_view mark, std::size_t from) const {
    const std::size_t at = rest_.find(mark, from);
    return at == std::string_view::npos ? rest_.size() : at + mark.size();
  }

  /// A DOCTYPE holds quotes, comments and declarations of its own.
  std::size_t past_declaration(std::size_t at) const {
    for (++at; at < rest_.size() && rest_[at] != '>';) {
      const char c = rest_[at];
      at = c == '"' || c == '\'' ? past({&c, 1}, at + 1) : c == '<' ? past_aside(at) : at + 1;
    }
    return at + 1;
  }

  std::size_t past_aside(std::size_t at) const {
    const std::string_view here = rest_.substr(at);
    if (here.starts_with("<!--")) return past("-->", at + 4);
    if (here.starts_with("<![")) return past("]]>", at);
    return here.starts_with("<?") ? past("?>", at) : past_declaration(at);
  }

  std::string_view up_to_tag() {
    std::size_t at = rest_.find('<');
    while (at < rest_.size() - 1 && (rest_[at + 1] == '!' || rest_[at + 1] == '?'))
      at = rest_.find('<', past_aside(at));
    return take(at);
  }

  static std::string unless_same(std::string_view spelling, const std::string& name) {
    return std::string(spelling == name ? "" : spelling);
  }

  Node::Content trace(Element& element) {
    Node::Content content{.id = fresh_node_id(), .name = element.name, .text = std::move(element.text)};
    content.before = up_to_tag();
    content.spelling = unless_same(take(rest_.find_first_of(" \t\r\n/>")).substr(1), element.name);
    for (Attribute& attribute : element.attributes) {
      const std::size_t quote = rest_.find_first_of("\"'");
      const std::string_view source = take(past(rest_.substr(quote, 1), quote + 1));
      std::string spelling = unless_same(trimmed(source.substr(0, source.find('='))), attribute.name);
      content.attributes.push_back(
          {std::move(attribute.name), std::move(attribute.value), std::string(source), std::move(spelling)});
    }
    if (take(past(">", 0)).ends_with("/>")) return content;
    content.children.reserve(element.children.size());
    for (Element& child : element.children) content.children.emplace_back(trace(child));
    content.within = up_to_tag();
    take(past(">", 0));
    return content;
  }

  std::string_view rest_;
  std::string declaration_;
};

void write(const Node& node, std::size_t depth, std::string& out) {
  const Node::Content& content = node.content();
  const std::string& name = content.spelling.empty() ? content.name : content.spelling;
  if (content.before) {
    out += *content.before;
  } else if (depth > 0) {
    out.append("\n").append(2 * depth, ' ');
  }
  out.append("<").append(name);
  for (const NodeAttribute& attribute : content.attributes) {
    out += attribute.source;
    if (!attribute.source.empty()) continue;
    out.append(" ").append(attribute.spelling.empty() ? attribute.name : attribute.spelling);
    out.append("=\"").append(escaped(attribute.value, true)).append("\"");
  }
  if (content.children.empty() && content.within.empty()) {
    out += "/>";
    return;
  }
  out += '>';
  for (const Node& child : content.children) write(child, depth + 1, out);
  out += content.within;
  if (content.within.empty() && !content.children.back().content().before)
    out.append("\n").append(2 * depth, ' ');
  out.append("</").append(name).append(">");
}

void write_apart(const Node& node, std::string& out, std::vector<Culprit>& lines) {
  const Node::Content& content = node.content();
  out.append("<").append(content.name).append("\n");
  lines.push_back({content.id});
  for (const NodeAttribute& attribute : content.attributes) {
    out.append(attribute.name).append("=\"").append(escaped(attribute.value, true)).append("\"\n");
    lines.push_back({content.id, attribute.name});
  }
  // Line ends within a tag do not add to anybody's text.
  out.append(">").append(escaped(content.text, true));
  for (const Node& child : content.children) write_apart(child, out, lines);
  out.append("</").append(content.name).append(">");
}

}  // namespace

std::string escaped(std::string_view text, bool in_attribute) {
  std::string out;
  out.reserve(text.size());
  for (const char c : text) {
    if (c == '&' || c == '<' || c == '>') {
      out += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
    } else if (in_attribute && (c == '"' || c == '\n' || c == '\t' || c == '\r')) {
      out += c == '"' ? "&quot;" : "&#" + std::to_string(c) + ";";
    } else {
      out += c;
    }
  }
  return out;
}

Node parse_node(std::string_view bytes, const std::string& file) {
  Element element = parse_xml(bytes, file);
  return Tracing(decode_text(bytes, file)).root(element);
}

std::string written(const Node& root) {
  std::string out;
  write(root, 0, out);
  return out += root.content().before ? root.content().after : "\n";
}

std::string written_apart(const Node& root, std::vector<Culprit>& lines) {
  std::string out;
  lines.assign(1, {root.id()});
  write_apart(root, out, lines);
  return out;
}

}  // namespace kriegsspiel::editor
