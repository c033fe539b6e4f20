#pragma once

#include <wx/scrolwin.h>

#include <functional>

#include "umpire/editor/import/request.hpp"

class wxCheckBox;
class wxSpinCtrlDouble;
class wxTextCtrl;

namespace kriegsspiel::editor {

/// The import window's column of steps: the place, its downloads, the files, and the period look.
class ImportForm : public wxScrolledWindow {
 public:
  /// `changed` is called whenever `request()` may have changed.
  ImportForm(wxWindow* parent, std::function<void()> changed);

  /// For the place, if one is given, and otherwise for all that the files hold.
  ImportRequest request() const;
  void choose_files();
  /// A folder stands for the files in it.
  void add_files(const std::vector<std::filesystem::path>& files);
  /// Says what each file is, and what is still to be downloaded for the `ground`, or else for the place.
  void show_findings(const ImportReport& report, const std::string& refusal,
                     const std::optional<GeoBounds>& ground);

 private:
  void add_place();
  void add_file_choice();
  void add_period();
  void add(wxWindow* window, int gap = 8);
  void add_heading(std::string_view text);
  std::optional<GeoBounds> place() const;
  void list_downloads();
  void list_files();
  void lay_out();

  std::function<void()> changed_;
  std::vector<std::filesystem::path> files_;
  ImportReport report_;
  std::string refusal_;
  std::optional<GeoBounds> ground_;

  wxTextCtrl* position_ = nullptr;
  wxSpinCtrlDouble* width_ = nullptr;
  wxSpinCtrlDouble* height_ = nullptr;
  wxWindow* downloads_ = nullptr;
  wxWindow* file_list_ = nullptr;
  wxCheckBox* feet_ = nullptr;
  wxTextCtrl* projection_ = nullptr;
  wxCheckBox* motorways_ = nullptr;
  wxCheckBox* sprawl_ = nullptr;
};

}  // namespace kriegsspiel::editor
