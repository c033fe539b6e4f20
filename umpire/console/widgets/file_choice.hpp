#pragma once

#include <filesystem>
#include <string>
#include <vector>

class wxWindow;

// The system's file dialogs, over their parent and so on the umpire's screen. A filter reads `Map|*.xml`.
// Cancelling gives no paths.

namespace kriegsspiel::console {

using Paths = std::vector<std::filesystem::path>;

Paths choose_files(wxWindow* parent, const std::string& title, const std::string& filter,
                   bool several = false);
Paths choose_folder(wxWindow* parent, const std::string& title);
/// Whether the umpire may agree to replace a file, or the caller will refuse to.
enum class Replacing { asked, refused };

/// The proposed name, and any without an extension, gets that of the filter chosen.
Paths choose_new_file(wxWindow* parent, const std::string& title, const std::string& filter,
                      const std::filesystem::path& proposed, Replacing replacing = Replacing::asked);

}  // namespace kriegsspiel::console
