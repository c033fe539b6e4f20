#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "maps/measure/point.hpp"

namespace kriegsspiel::editor {

/// Names one element for as long as the program runs, through edits, moves and undo. The default names none.
enum class NodeId : std::uint64_t {};

/// An element of a file that is being edited. It keeps all that was written and is not changed: unknown
/// names, letter case, comments, order and layout.
///
/// It is a value whose copies share what they have in common, so a copy costs nothing, and may go to another
/// thread. Names are asked for in lower case. A pointer or reference that can change a node is good only
/// until its tree is copied or its parent's children change.
class Node {
 public:
  using Settings = std::vector<std::pair<std::string, std::string>>;

  explicit Node(std::string_view name, const Settings& attributes = {});

  NodeId id() const;
  /// In lower case.
  const std::string& name() const;
  void rename(std::string_view name);
  /// A copy in which every element has a new id, to stand beside the original.
  Node duplicate() const;
  /// Whether neither has been changed since one was copied from the other. It takes no time.
  bool is_same(const Node& other) const { return content_ == other.content_; }

  /// Trimmed.
  std::optional<std::string> get(std::string_view attribute) const;
  std::string get_or(std::string_view attribute, std::string_view otherwise = {}) const;
  /// Nothing if it is absent or no number.
  std::optional<double> number(std::string_view attribute) const;
  /// Of `x` and `y`.
  std::optional<Point> position() const;
  /// Of `points`. Empty if they cannot be read.
  Polyline points() const;
  /// Names in lower case, and trimmed values.
  Settings attributes() const;

  void set(std::string_view attribute, std::string_view value);
  void set(std::string_view attribute, double value, int decimals = 2);
  void set_position(Point point, int decimals = 2);
  void set_points(const Polyline& points, int decimals = 2);
  void unset(std::string_view attribute);

  /// As written, but empty if it is all white space.
  std::string text() const;
  void set_text(std::string_view text);

  const std::vector<Node>& children() const;
  /// The first of that name, or null.
  const Node* child(std::string_view name) const;
  /// To reorder, insert or erase. An element that is erased here takes the comment above it along.
  std::vector<Node>& change_children();
  /// The first of that name, which is added if there is none.
  Node& change_child(std::string_view name);
  /// After the last of its name, or else at the end.
  Node& add(Node child);

  /// This or any element under it, or null.
  const Node* find(NodeId id) const;
  Node* change(NodeId id);
  const Node* parent_of(NodeId id) const;
  /// Takes it out from anywhere below. A comment above it stays.
  std::optional<Node> remove(NodeId id);

  /// See node_content.hpp, which is only for reading and writing files.
  struct Content;
  explicit Node(Content content);
  const Content& content() const { return *content_; }

 private:
  Content& own();

  std::shared_ptr<Content> content_;
};

/// Reads a file's bytes as `parse_xml` does, and throws the same InputError.
Node parse_node(std::string_view bytes, const std::string& file);
/// A whole file, in UTF-8.
std::string written(const Node& root);

}  // namespace kriegsspiel::editor
