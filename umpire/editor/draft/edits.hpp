#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "maps/text/input_error.hpp"
#include "umpire/editor/draft/papers.hpp"

namespace kriegsspiel::editor {

/// Papers, with the steps that led to them and those that were taken back. A step holds only what it changed.
class Edits {
 public:
  explicit Edits(Papers papers) : papers_(std::move(papers)) {}

  const Papers& papers() const { return papers_; }
  /// False if nothing changed. If `change` throws, nothing has. Changes in a row with the same `group` make
  /// one step.
  bool make(const std::string& name, const std::function<void(Papers&)>& change,
            const std::string& group = {});
  /// The name of the step that would be taken back, or made again.
  std::optional<std::string> next_undo() const;
  std::optional<std::string> next_redo() const;
  void undo();
  void redo();

 private:
  /// Turns one root into another: the children between those kept at either end give way to the new root's.
  struct Splice {
    Node root;
    std::size_t kept_before = 0;
    std::size_t kept_after = 0;
  };
  struct Step {
    std::string name;
    std::optional<Splice> scenario;
    std::optional<Splice> map;
    std::map<std::string, Bytes> files;
  };

  static Step step_between(const std::string& name, const Papers& from, const Papers& to);
  static Papers after(const Step& step, const Papers& from);
  void retrace(std::vector<Step>& from, std::vector<Step>& to);

  Papers papers_;
  std::vector<Step> back_;
  std::vector<Step> forward_;
  std::string group_;
};

/// Why an edit was refused. Most name no place.
std::string refusal_of(const InputError& error);

}  // namespace kriegsspiel::editor
