#include "maps/text/installation.hpp"

// Otherwise it would need Boost.Filesystem's library.
#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace kriegsspiel {

// macOS names the link that the program was called by.
std::filesystem::path program_folder() {
  return std::filesystem::weakly_canonical(boost::dll::program_location()).parent_path();
}

std::filesystem::path program_file(std::string_view name) {
  std::filesystem::path file = program_folder() / name;
#ifdef _WIN32
  file += ".exe";
#endif
  return file;
}

std::filesystem::path share_folder() { return program_folder().parent_path() / "share"; }

}  // namespace kriegsspiel
