#pragma once

#include "umpire/editor/draft/node.hpp"

namespace kriegsspiel::editor {

struct NodeAttribute {
  std::string name;   ///< In lower case.
  std::string value;  ///< Trimmed.
  /// With the space before it, as it stood in the file. Empty once it has been set.
  std::string source;
  std::string spelling;  ///< The name as it was written, if that differs.
};

struct Node::Content {
  NodeId id{};
  std::string name;
  std::string spelling;
  std::vector<NodeAttribute> attributes;
  std::vector<Node> children;
  std::string text;
  /// The white space, comments and text between the tag before and this one, as they stood in the file.
  /// Nothing for a new element, which gets a line of its own.
  std::optional<std::string> before;
  /// The same, from the last child to the closing tag.
  std::string within;
  /// What follows a root.
  std::string after;
};

NodeId fresh_node_id();
/// As it must be written between tags, or between an attribute's quotes.
std::string escaped(std::string_view text, bool in_attribute);

}  // namespace kriegsspiel::editor
