#pragma once

#include "umpire/editor/plan/rule_forms.hpp"
#include "umpire/editor/plan/view/form_stage.hpp"

namespace kriegsspiel::editor {

/// A stage that shows tables of figures, one line at a time.
class FigureStage : public FormStage {
 public:
  using FormStage::FormStage;

 protected:
  /// `holder` is the element that overrides them, if there is one yet, and `make_holder` gives it for
  /// changing.
  void add_figure_rows(FormRows& rows, const std::vector<FigureLine>& lines, const Node* holder,
                       const std::function<Node*(Node& scenario)>& make_holder);

 private:
  std::string line_;
};

}  // namespace kriegsspiel::editor
