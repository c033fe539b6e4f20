#pragma once

#include "maps/xml/element.hpp"
#include "umpire/editor/draft/node.hpp"

namespace kriegsspiel::editor {

/// The element of which an error speaks, and the attribute if it speaks of one.
struct Culprit {
  NodeId node{};
  std::string attribute;
};

/// As `written`, but with every element and attribute on a line of its own, so that an error's line names it.
/// Line N is at index N of `lines`.
std::string written_apart(const Node& root, std::vector<Culprit>& lines);

}  // namespace kriegsspiel::editor
