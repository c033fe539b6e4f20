#pragma once

#include <set>
#include <string>
#include <vector>

#include "maps/text/input_error.hpp"
#include "umpire/editor/draft/node_file.hpp"
#include "umpire/editor/draft/proof.hpp"

namespace kriegsspiel::editor {

/// The strict readers stop at a file's first fault. This tells it to the teacher, and takes it out of a copy
/// of the file, so that they can be asked again for the next.
class Faults {
 public:
  /// `map` is the ground that a scenario's troops stand on, and null for the faults of a map.
  Faults(Node root, std::string file, const Map* map);

  /// What remains.
  const Node& root() const { return root_; }
  /// The same, for the readers.
  std::string text();
  /// False if the fault cannot be taken out, so that it is no use asking again.
  bool take_out(const InputError& error);
  const std::vector<Problem>& problems() const { return problems_; }

 private:
  Culprit culprit_of(std::string& message) const;
  Problem problem_with(const Node& node, const std::string& text) const;
  Remedy remedy(std::string title, std::function<void(Node& root)> change) const;
  bool take_out_unknown(const Node& node, const Culprit& culprit, const std::string& message);
  bool take_out_of_unit(const Node& unit, const std::string& message);
  void remove(NodeId id);

  const Node original_;
  Node root_;
  std::string file_;
  const Map* map_;
  std::vector<Culprit> lines_;
  std::vector<Problem> problems_;
  /// Whatever is wrong with these elements, or with what names these ids, only follows from an earlier fault.
  std::set<NodeId> maimed_;
  std::set<std::string> removed_ids_;
  /// Then what is unknown may be that rule's, and is told only if it looks like a slip.
  bool lacks_a_rule_ = false;
};

/// A reader's complaint, without its XML and its line numbers.
std::string in_plain_words(std::string message);

}  // namespace kriegsspiel::editor
