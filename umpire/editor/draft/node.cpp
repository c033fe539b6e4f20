#include "umpire/editor/draft/node.hpp"

#include <glib.h>

#include <algorithm>
#include <atomic>

#include "maps/text/words.hpp"
#include "maps/xml/reader.hpp"
#include "umpire/editor/draft/node_content.hpp"

namespace kriegsspiel::editor {
namespace {

const NodeAttribute* attribute_of(const Node::Content& content, std::string_view name) {
  const auto found = std::ranges::find(content.attributes, name, &NodeAttribute::name);
  return found == content.attributes.end() ? nullptr : &*found;
}

/// A word processor brings control characters, and a file's name may not be UTF-8. Either would make the
/// saved file unreadable.
std::string fit_for_xml(std::string_view text) {
  if (text.empty()) return {};
  gchar* valid = g_utf8_make_valid(text.data(), std::ssize(text));
  std::string kept(valid);
  g_free(valid);
  std::ranges::replace_if(kept, [](char c) { return c == '\v' || c == '\f'; }, '\n');
  std::erase_if(kept, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n'; });
  return kept;
}

/// The comments alone, out of what stands between two tags.
std::string comments_in(std::string_view source) {
  std::string comments;
  for (std::size_t at = source.find("<!"); at != std::string_view::npos; at = source.find("<!", at)) {
    const bool comment = source.substr(at).starts_with("<!--");
    const std::size_t end = std::min(source.find(comment ? "-->" : "]]>", at), source.size() - 3) + 3;
    if (comment) comments += source.substr(at, end - at);
    at = end;
  }
  return comments;
}

}  // namespace

NodeId fresh_node_id() {
  static std::atomic<std::uint64_t> last = 0;
  return NodeId{++last};
}

Node::Node(Content content) : content_(std::make_shared<Content>(std::move(content))) {}

Node::Node(std::string_view name, const Settings& attributes)
    : Node(Content{.id = fresh_node_id(), .name = lowered(name)}) {
  for (const auto& [attribute, value] : attributes) set(attribute, value);
}

Node::Content& Node::own() {
  if (content_.use_count() > 1) content_ = std::make_shared<Content>(*content_);
  // Another thread may just have read it, and let it go.
  std::atomic_thread_fence(std::memory_order_acquire);
  return *content_;
}

NodeId Node::id() const { return content_->id; }
const std::string& Node::name() const { return content_->name; }

void Node::rename(std::string_view name) {
  if (name == content_->name) return;
  own().name = lowered(name);
  own().spelling.clear();
}

Node Node::duplicate() const {
  Content copy = *content_;
  copy.id = fresh_node_id();
  copy.before.reset();
  for (Node& child : copy.children) child = child.duplicate();
  return Node(std::move(copy));
}

std::optional<std::string> Node::get(std::string_view attribute) const {
  const NodeAttribute* found = attribute_of(*content_, attribute);
  return found ? std::optional(found->value) : std::nullopt;
}

std::string Node::get_or(std::string_view attribute, std::string_view otherwise) const {
  const NodeAttribute* found = attribute_of(*content_, attribute);
  return found ? found->value : std::string(otherwise);
}

std::optional<double> Node::number(std::string_view attribute) const {
  const NodeAttribute* found = attribute_of(*content_, attribute);
  return found ? parse_number(found->value) : std::nullopt;
}

std::optional<Point> Node::position() const {
  const std::optional<double> x = number("x");
  const std::optional<double> y = number("y");
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

Polyline Node::points() const {
  const NodeAttribute* found = attribute_of(*content_, "points");
  if (!found) return {};
  try {
    return Value(Element(), Attribute{found->name, found->value}).points(1);
  } catch (const InputError&) {
    return {};
  }
}

Node::Settings Node::attributes() const {
  Settings all;
  for (const NodeAttribute& attribute : content_->attributes)
    all.emplace_back(attribute.name, attribute.value);
  return all;
}

void Node::set(std::string_view attribute, std::string_view value) {
  std::string kept(trimmed(fit_for_xml(value)));
  if (get(attribute) == kept) return;
  std::vector<NodeAttribute>& all = own().attributes;
  auto found = std::ranges::find(all, attribute, &NodeAttribute::name);
  if (found == all.end()) found = all.insert(found, {.name = std::string(attribute)});
  found->value = std::move(kept);
  found->source.clear();
}

void Node::set(std::string_view attribute, double value, int decimals) {
  set(attribute, format_number(value, decimals));
}

void Node::set_position(Point point, int decimals) {
  set("x", point.x, decimals);
  set("y", point.y, decimals);
}

void Node::set_points(const Polyline& points, int decimals) {
  std::string text;
  for (const Point point : points)
    text += format_number(point.x, decimals) + ',' + format_number(point.y, decimals) + ' ';
  set("points", text);
}

void Node::unset(std::string_view attribute) {
  if (!attribute_of(*content_, attribute)) return;
  std::erase_if(own().attributes, [&](const NodeAttribute& one) { return one.name == attribute; });
}

std::string Node::text() const { return content_->text; }

void Node::set_text(std::string_view text) {
  const std::string kept = trimmed(text).empty() ? "" : fit_for_xml(text);
  if (kept == content_->text) return;
  Content& content = own();
  for (Node& child : content.children) {
    if (content.text.empty() || !child.content_->before) continue;
    child.own().before = comments_in(*child.content_->before);
  }
  content.text = kept;
  content.within = comments_in(content.within) + escaped(kept, false);
}

const std::vector<Node>& Node::children() const { return content_->children; }

const Node* Node::child(std::string_view name) const {
  const auto found = std::ranges::find(children(), name, &Node::name);
  return found == children().end() ? nullptr : &*found;
}

std::vector<Node>& Node::change_children() { return own().children; }

Node& Node::change_child(std::string_view name) {
  std::vector<Node>& all = change_children();
  const auto found = std::ranges::find(all, name, &Node::name);
  return found == all.end() ? add(Node(name)) : *found;
}

Node& Node::add(Node child) {
  std::vector<Node>& all = change_children();
  const auto last = std::ranges::find(all.rbegin(), all.rend(), child.name(), &Node::name);
  return *all.insert(last == all.rend() ? all.end() : last.base(), std::move(child));
}

const Node* Node::find(NodeId id) const {
  if (content_->id == id) return this;
  for (const Node& child : children()) {
    if (const Node* found = child.find(id)) return found;
  }
  return nullptr;
}

Node* Node::change(NodeId id) {
  if (content_->id == id) return this;
  for (std::size_t index = 0; index < children().size(); ++index) {
    if (children()[index].find(id)) return change_children()[index].change(id);
  }
  return nullptr;
}

const Node* Node::parent_of(NodeId id) const {
  for (const Node& child : children()) {
    if (child.id() == id) return this;
    if (const Node* found = child.parent_of(id)) return found;
  }
  return nullptr;
}

std::optional<Node> Node::remove(NodeId id) {
  const Node* parent = parent_of(id);
  if (!parent) return std::nullopt;
  Content& content = change(parent->id())->own();
  auto place = std::ranges::find(content.children, id, &Node::id);
  Node removed = *place;
  place = content.children.erase(place);
  std::string left = std::exchange(removed.own().before, std::nullopt).value_or("");
  left.erase(left.find_last_not_of(" \t\n") + 1);
  if (left.empty()) return removed;
  if (place == content.children.end()) {
    content.within.insert(0, left);
  } else {
    place->own().before = left + place->content_->before.value_or("\n");
  }
  return removed;
}

}  // namespace kriegsspiel::editor
