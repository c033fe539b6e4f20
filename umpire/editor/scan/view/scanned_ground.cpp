#include <wx/msgdlg.h>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/page/new_ground.hpp"
#include "umpire/editor/scan/scan_edits.hpp"
#include "umpire/editor/scan/view/dialogs.hpp"

namespace kriegsspiel::editor {

std::optional<scan::BroughtScan> scan::ask_for_scan(wxWindow* parent) {
  using namespace console;
  while (true) {
    const Paths chosen = choose_files(
        parent, tr("Choose a scanned map"),
        tr("JPEG, PNG or TIFF") + "|*.jpg;*.jpeg;*.png;*.tif;*.tiff;*.JPG;*.JPEG;*.PNG;*.TIF;*.TIFF");
    if (chosen.empty()) return std::nullopt;
    try {
      BroughtScan scan;
      const bool finished = run_long_work(parent, tr("Reading the scan"), [&](Headway& headway) {
        headway.report(0, to_utf8(path_text(chosen[0].filename())));
        scan = bring_scan(chosen[0], [&](double share) {
          headway.throw_if_cancelled();
          headway.report(share);
        });
      });
      return finished ? std::optional(scan) : std::nullopt;
    } catch (const InputError& error) {
      wxMessageBox(to_wx(error.what()), to_wx(tr("This scan cannot be used")), wxOK | wxICON_WARNING, parent);
    }
  }
}

std::optional<MapPapers> ask_for_scanned_ground(wxWindow* parent) {
  const std::optional<scan::BroughtScan> brought = scan::ask_for_scan(parent);
  std::optional<MapPapers> map;
  while (!map) {
    const auto answer = brought ? scan::ask_for_scale(parent, brought->file, std::nullopt) : std::nullopt;
    if (!answer) return std::nullopt;
    if (answer->metres_a_pixel) {
      map = scan::scanned_ground(*brought, *answer->metres_a_pixel, answer->in_paces);
    } else if ((map = ask_for_imported_ground(parent))) {
      scan::add_scan(*map, *brought);
    }
  }
  // The bytes hold on to the pixels, or the editor would have to decode them again.
  Bytes& bytes = map->files.at(map->root.find(scan::scans_of(*map).back())->get_or("file"));
  bytes = Bytes(bytes.get(), [held = bytes, pixels = brought->file](const std::string*) {});
  return map;
}

}  // namespace kriegsspiel::editor
