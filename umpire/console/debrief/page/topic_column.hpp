#pragma once

#include <wx/panel.h>

#include <functional>
#include <vector>

#include "umpire/console/debrief/lesson/presenter.hpp"

class wxButton;
class wxCheckBox;

namespace kriegsspiel::console {

class RowList;

/// Beside the slide: whose maps or lanes are shown, the chapter's list, and the buttons that move the clock.
class TopicColumn : public wxPanel {
 public:
  /// `steered` is called when a click has changed the presenter.
  TopicColumn(wxWindow* parent, Presenter& presenter, const std::function<void()>& steered,
              std::function<void()> play);

  void refresh(bool playing);

 private:
  Presenter& presenter_;
  std::vector<wxCheckBox*> seats_;
  wxCheckBox* truth_ = nullptr;
  RowList* list_ = nullptr;
  wxButton* play_ = nullptr;
  std::vector<Topic> listed_;
  Chapter listed_chapter_ = Chapter::plans;
  Topic marked_;
};

/// A button that leaves the keyboard to the debrief.
wxButton* make_plain_button(wxWindow* parent, const std::string& name, const std::string& label,
                            const std::string& tip, std::function<void()> pressed);

}  // namespace kriegsspiel::console
