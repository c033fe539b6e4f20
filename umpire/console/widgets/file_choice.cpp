#include "umpire/console/widgets/file_choice.hpp"

#include <wx/dirdlg.h>
#include <wx/filedlg.h>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {

Paths choose_files(wxWindow* parent, const std::string& title, const std::string& filter, bool several) {
  wxFileDialog dialog(parent, to_wx(title), "", "",
                      to_wx(filter + (filter.empty() ? "" : "|") + tr("All files") + "|*"),
                      wxFD_OPEN | wxFD_FILE_MUST_EXIST | (several ? wxFD_MULTIPLE : 0));
  if (dialog.ShowModal() != wxID_OK) return {};
  wxArrayString chosen;
  dialog.GetPaths(chosen);
  Paths paths;
  for (const wxString& text : chosen) paths.push_back(to_path(text));
  return paths;
}

Paths choose_folder(wxWindow* parent, const std::string& title) {
  // Otherwise GTK opens among recent files, where it accepts no folder that is typed.
  wxDirDialog dialog(parent, to_wx(title), path_text(home_folder()));
  return dialog.ShowModal() == wxID_OK ? Paths{to_path(dialog.GetPath())} : Paths{};
}

Paths choose_new_file(wxWindow* parent, const std::string& title, const std::string& filter,
                      const std::filesystem::path& proposed, Replacing replacing) {
  wxFileDialog dialog(parent, to_wx(title), "", path_text(proposed), to_wx(filter),
                      wxFD_SAVE | (replacing == Replacing::asked ? wxFD_OVERWRITE_PROMPT : 0));
  if (dialog.ShowModal() != wxID_OK) return {};
  std::filesystem::path path = to_path(dialog.GetPath());
  if (!path.has_extension()) {
    const wxString pattern = wxSplit(to_wx(filter), '|')[2 * std::max(dialog.GetFilterIndex(), 0) + 1];
    path += to_path(pattern.AfterFirst('*'));
    // The dialog has not asked about this name.
    if (std::filesystem::exists(path)) return choose_new_file(parent, title, filter, path, replacing);
  }
  return {path};
}

}  // namespace kriegsspiel::console
