#pragma once

#include <wx/panel.h>

#include <functional>
#include <optional>
#include <vector>

#include "umpire/editor/draft/proof.hpp"

class wxStaticText;

namespace kriegsspiel::console {
class RowList;
}

namespace kriegsspiel::editor {

/// Whether the draft can be played, and all that is wrong with it.
class ProblemList : public wxPanel {
 public:
  ProblemList(wxWindow* parent, std::function<void(const Problem&)> show,
              std::function<void(const Remedy&)> mend);

  void set_problems(std::vector<Problem> problems);
  /// Shows the one after the last that was shown.
  void show_next();

 private:
  void choose(std::size_t index);
  void list();

  std::function<void(const Problem&)> show_;
  std::vector<Problem> problems_;
  std::optional<std::size_t> chosen_;
  wxStaticText* verdict_;
  wxStaticText* count_;
  console::RowList* rows_;
};

}  // namespace kriegsspiel::editor
