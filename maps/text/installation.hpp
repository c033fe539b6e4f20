#pragma once

#include <filesystem>
#include <string_view>

// The product finds its own files from where the running program lies, so an installed tree can be moved.

namespace kriegsspiel {

std::filesystem::path program_folder();
/// Another of the three programs.
std::filesystem::path program_file(std::string_view name);
/// What holds `kriegsspiel/`, `locale/` and `icons/`.
std::filesystem::path share_folder();

}  // namespace kriegsspiel
