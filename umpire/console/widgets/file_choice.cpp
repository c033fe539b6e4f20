#include "umpire/console/widgets/file_choice.hpp"

#include <wx/dirdlg.h>
#include <wx/filedlg.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

/// Of each kind of file, where a kind has only one.
Paths extensions_in(const std::string& filter) {
  const wxArrayString parts = wxSplit(to_wx(filter), '|');
  Paths extensions;
  for (std::size_t index = 1; index < parts.size(); index += 2)
    extensions.push_back(to_path(parts[index].AfterFirst('*')));
  return extensions;
}

}  // namespace

Paths choose_files(wxWindow* parent, const std::string& title, const std::string& filter, bool several) {
  wxFileDialog dialog(parent, to_wx(title), "", "",
                      to_wx(filter + (filter.empty() ? "" : "|") + tr("All files") + "|*"),
                      wxFD_OPEN | wxFD_FILE_MUST_EXIST | (several ? wxFD_MULTIPLE : 0));
  if (dialog.ShowModal() != wxID_OK) return {};
  if (!several) return {to_path(dialog.GetPath())};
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
  const Paths extensions = extensions_in(filter);
  // wxWidgets would take whatever follows a dot in the name for its extension.
  std::filesystem::path name = proposed.filename();
  if (std::ranges::count(extensions, name.extension()) == 0) name += extensions.front();
  wxFileDialog dialog(parent, to_wx(title), path_text(proposed.parent_path()), path_text(name), to_wx(filter),
                      wxFD_SAVE | (replacing == Replacing::asked ? wxFD_OVERWRITE_PROMPT : 0));
  dialog.SetFilterIndex(
      static_cast<int>(std::ranges::find(extensions, name.extension()) - extensions.begin()));
  if (dialog.ShowModal() != wxID_OK) return {};

  const std::filesystem::path given = to_path(dialog.GetPath());
  std::filesystem::path path = given;
  // GTK leaves the name as it is when another filter is chosen.
  if (!path.has_extension() || path.filename() == name)
    path.replace_extension(extensions.at(static_cast<std::size_t>(std::max(dialog.GetFilterIndex(), 0))));
  // The dialog has not asked about this name.
  if (path != given && std::filesystem::exists(path))
    return choose_new_file(parent, title, filter, path, replacing);
  return {path};
}

}  // namespace kriegsspiel::console
