#include "umpire/console/widgets/window_icon.hpp"

#include <wx/app.h>
#include <wx/bmpbndl.h>
#include <wx/iconbndl.h>
#include <wx/log.h>
#include <wx/toplevel.h>

#include "maps/text/installation.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {

void give_windows_the_icon(wxApp& app) {
  const auto file = share_folder() / "icons/hicolor/scalable/apps/kriegsspiel.svg";
  // A missing icon is not worth a message.
  const wxLogNull quiet;
  const wxBitmapBundle drawing = wxBitmapBundle::FromSVGFile(path_text(file), {32, 32});
  if (!drawing.IsOk()) return;
  wxIconBundle icons;
  for (const int size : {16, 32, 48, 128}) icons.AddIcon(drawing.GetIcon({size, size}));
  app.Bind(wxEVT_CREATE, [icons](wxWindowCreateEvent& event) {
    event.Skip();
    if (auto* window = dynamic_cast<wxTopLevelWindow*>(event.GetWindow())) window->SetIcons(icons);
  });
}

}  // namespace kriegsspiel::console
