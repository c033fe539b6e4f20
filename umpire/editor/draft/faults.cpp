#include "umpire/editor/draft/faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <regex>

#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/reader.hpp"
#include "umpire/editor/draft/terms.hpp"

namespace kriegsspiel::editor {
namespace {

std::string sentence(const std::string& text) {
  return text.empty() || text.ends_with('?') || text.ends_with('.') ? capitalised(text)
                                                                    : capitalised(text) + ".";
}

/// What a reader's complaint says after its last semicolon: the remedy.
std::string advice_in(const std::string& message) {
  const std::size_t start = message.rfind("; ");
  return start == std::string::npos ? "" : in_plain_words(message.substr(start));
}

/// A reader asks only if it has found a word that is nearly the same.
bool guesses_a_slip(const std::string& message) { return message.ends_with('?'); }

std::string subject(const Node& node) {
  if (node.name() == "map") return tr("the map");
  if (node.name() == "scenario") return tr("the scenario");
  const std::string name = node.get_or("name", node.get_or("id"));
  return name.empty() ? tr("an unnamed {}", word_for(node.name()))
                      : tr("the {} “{}”", word_for(node.name()), name);
}

std::string complaint(const Node& node, const std::string& message) {
  const std::string words = in_plain_words(message);
  const std::string name = fmt::format("{} “{}”", node.name(), node.get_or("name", node.get_or("id")));
  return words.find(name) != std::string::npos ? words : fmt::format("{}: {}", subject(node), words);
}

StageName stage_of(const Node& root, NodeId id) {
  const auto top = std::ranges::find_if(root.children(), [&](const Node& child) { return child.find(id); });
  const std::string name = top == root.children().end() ? "" : top->name();
  if (root.name() != "scenario") return name == "image" ? StageName::scan : StageName::ground;
  if (name == "rules" || name == "figures") return StageName::rules;
  if (name.starts_with("event")) return StageName::events;
  if (name != "side") return StageName::scenario;
  const auto is_in_seat = [&](const Node& child) { return child.name() == "seat" && child.find(id); };
  return std::ranges::any_of(top->children(), is_in_seat) ? StageName::seats : StageName::forces;
}

void for_each_named(Node& root, const std::string& name, const std::function<void(Node&)>& change) {
  if (root.name() == name) change(root);
  if (root.children().empty()) return;
  for (Node& child : root.change_children()) for_each_named(child, name, change);
}

Point onto(const Map& map, Point point) {
  constexpr double margin = 0.02;
  return {std::clamp(point.x, map.width.value * margin, map.width.value * (1 - margin)),
          std::clamp(point.y, map.height.value * margin, map.height.value * (1 - margin))};
}

}  // namespace

std::string in_plain_words(std::string message) {
  // The message is in the teacher's language, so these go by its XML, and not by its words.
  static const std::regex sign(R"([\\^$.|?*+()\[\]{}])");
  std::string on_line = std::regex_replace(tr("on line {}", '@'), sign, R"(\$&)");
  if (const std::size_t number = on_line.find('@'); number != std::string::npos)
    on_line.replace(number, 1, R"(\d+)");
  const std::regex line(",? " + on_line);
  static const std::regex attribute_to_add(R"(; [^;=]*[\w-]="…"[^;,]*$)");
  static const std::regex rule(R"(<rule id=("[^"]*")/>)");
  static const std::regex comment(R"(,[^,]*<!--.*-->.*)");
  static const std::regex own_attribute(R"(^([\w-]+)=(.+?) \S+ <[\w-]+>)");
  static const std::regex own_element(R"(^<[\w-]+>)");
  static const std::regex element(R"(<([\w-]+)[^<>]*>)");
  static const std::regex attribute(R"(([\w-]+)=([^ !#-~]))");
  static const std::regex quoted(R"re("([^"]*)")re");
  const std::vector<std::pair<const std::regex&, std::string>> rewordings{
      {line, ""},
      {attribute_to_add, ""},
      {rule, tr("the rule {}", "$1")},
      {comment, ""},
      {own_attribute, tr("its {} {}", "$1", "$2")},
      {own_element, tr_in("an element of a file", "it")},
      {element, "$1"},
      {attribute, "$1 $2"},
      {quoted, tr("“{}”", "$1")}};
  // std::regex recurses once a character.
  constexpr std::size_t longest = 600;
  if (message.size() > longest) message = message.substr(0, message.rfind(' ', longest)) + "…";
  for (const auto& [pattern, words] : rewordings) message = std::regex_replace(message, pattern, words);
  return message;
}

Faults::Faults(Node root, std::string file, const Map* map)
    : original_(root), root_(std::move(root)), file_(std::move(file)), map_(map) {}

std::string Faults::text() { return written_apart(root_, lines_); }

/// Also takes the file and the line off the message.
Culprit Faults::culprit_of(std::string& message) const {
  const std::size_t colon = message.find(": ");
  const std::string place = message.substr(0, colon);
  if (colon != std::string::npos) message.erase(0, colon + 2);
  if (std::size_t line = 0; place.starts_with(file_ + ":")) {
    std::from_chars(place.data() + file_.size() + 1, place.data() + place.size(), line);
    if (line < lines_.size()) return lines_[line];
  }
  for (const Node& child : root_.children()) {
    const std::optional<std::string> file = child.get("file");
    if (file && place.starts_with(Files::beside(file_, *file))) return {child.id()};
  }
  return {root_.id()};
}

Problem Faults::problem_with(const Node& node, const std::string& text) const {
  Problem problem{.text = sentence(text),
                  .stage = stage_of(original_, node.id()),
                  .node = node.id(),
                  .at = node.position(),
                  .stops_play = true};
  if (const Polyline points = node.points(); !points.empty()) problem.at = points[points.size() / 2];
  return problem;
}

Remedy Faults::remedy(std::string title, std::function<void(Node& root)> change) const {
  return {std::move(title), [change = std::move(change), in_scenario = map_ != nullptr](Papers& papers) {
            change(in_scenario ? papers.scenario : papers.map.root);
          }};
}

void Faults::remove(NodeId id) {
  const Node* parent = root_.parent_of(id);
  if (parent->id() != root_.id()) maimed_.insert(parent->id());
  const std::optional<Node> removed = root_.remove(id);
  if (const auto name = removed->get("id")) removed_ids_.insert(*name);
  if (removed->name().starts_with("rule")) lacks_a_rule_ = true;
}

// What another program adds, it adds to thousands of elements; they make one problem.
bool Faults::take_out_unknown(const Node& node, const Culprit& culprit, const std::string& message) {
  const bool attribute = !culprit.attribute.empty();
  const Node* owner = attribute ? &node : root_.parent_of(node.id());
  if (!owner) return false;
  const std::string name = attribute ? culprit.attribute : node.name();
  // One rule's setting may be another's mistake.
  const NodeId only = owner->name() == "rule" ? owner->id() : NodeId{};
  const auto strip = [attribute, name, only, kind = owner->name()](Node& root) {
    for_each_named(root, kind, [&](Node& each) {
      if (only != NodeId{} && each.id() != only) return;
      if (attribute) return each.unset(name);
      while (const Node* child = each.child(name)) each.remove(child->id());
    });
  };
  const std::string fault = map_ ? tr("{} has “{}”, which none of its rules knows", subject(*owner), name)
                                 : tr("{} has “{}”, which this program does not know", subject(*owner), name);
  Problem problem = problem_with(node, guesses_a_slip(message) ? fault + advice_in(message) : fault);
  problem.remedies.push_back(remedy(tr("Remove “{}”", name), strip));
  if (!lacks_a_rule_ || guesses_a_slip(message)) problems_.push_back(std::move(problem));
  strip(root_);
  return true;
}

// A block that is taken out could not be seen, or picked up to be mended.
bool Faults::take_out_of_unit(const Node& unit, const std::string& message) {
  const NodeId id = unit.id();
  if (!map_ || unit.name() != "unit") return false;
  if (const auto at = unit.position(); at && !map_->contains(*at)) {
    const auto bring = [id, to = onto(*map_, *at)](Node& root) {
      if (Node* stray = root.change(id)) stray->set_position(to);
    };
    problems_.push_back(problem_with(unit, tr("{} stands off the map", subject(unit))));
    problems_.back().at = onto(*map_, *at);
    problems_.back().remedies.push_back(remedy(tr("Bring it on"), bring));
    bring(root_);
    return true;
  }
  if (!message.starts_with("kind=") || !maimed_.insert(id).second) return false;
  if (!lacks_a_rule_ || guesses_a_slip(message)) {
    problems_.push_back(problem_with(unit, tr("{} is of the kind “{}”, which these rules do not have",
                                              subject(unit), unit.get_or("kind")) +
                                               advice_in(message)));
  }
  root_.change(id)->set("kind", "infantry");
  return true;
}

bool Faults::take_out(const InputError& error) {
  std::string message = error.what();
  const Culprit culprit = culprit_of(message);
  const Node node = *root_.find(culprit.node);
  if (dynamic_cast<const UnknownName*>(&error) && take_out_unknown(node, culprit, message)) return true;
  if (take_out_of_unit(node, message)) return true;

  const NodeId id = node.id();
  const bool whole = culprit.attribute.empty();
  const bool is_root = id == root_.id();
  const bool follows = whole ? maimed_.contains(id) : removed_ids_.contains(node.get_or(culprit.attribute));
  if (!follows) {
    problems_.push_back(
        problem_with(node, dynamic_cast<const MissingFile*>(&error)
                               ? tr("the map needs the file “{}”, which is missing", node.get_or("file"))
                               : complaint(node, message)));
    if (!is_root && (!map_ || (whole && node.name() != "side" && node.name() != "seat")))
      problems_.back().remedies.push_back(remedy(tr("Remove it"), [id](Node& root) { root.remove(id); }));
  }
  maimed_.insert(id);
  if (!whole && culprit.attribute == "id" && node.name() != "rule") {
    root_.change(id)->set("id", fmt::format("unnamed-{}", static_cast<std::uint64_t>(id)));
  } else if (!whole) {
    root_.change(id)->unset(culprit.attribute);
  } else if (!is_root) {
    remove(id);
  } else if (!node.text().empty()) {
    root_.set_text("");
  } else if (const Node* rules = node.child("rules")) {
    remove(rules->id());
  } else {
    return false;
  }
  return true;
}

}  // namespace kriegsspiel::editor
