#include "maps/import/heights/fenced_gdal.hpp"

#include <cpl_vsi_virtual.h>
#include <gdal_priv.h>
#include <ogr_srs_api.h>

#include <algorithm>
#include <mutex>

namespace kriegsspiel {
namespace {

/// JPEG and PNG are here to be recognised as pictures, and MEM to fill voids in.
void keep_only_our_drivers() {
  constexpr auto ours = std::to_array<std::string_view>(
      {"GTiff", "AAIGrid", "GRASSASCIIGrid", "EHdr", "DTED", "USGSDEM", "HFA", "JPEG", "PNG", "MEM"});
  GDALDriverManager& drivers = *GetGDALDriverManager();
  for (int index = drivers.GetDriverCount() - 1; index >= 0; --index) {
    GDALDriver* driver = drivers.GetDriver(index);
    if (std::ranges::count(ours, driver->GetDescription()) == 0) {
      drivers.DeregisterDriver(driver);
      GDALDestroyDriver(driver);
    }
  }
  // It would take a name for an address in this program's memory.
  drivers.GetDriverByName("MEM")->pfnOpen = nullptr;
}

/// GDAL 3.6 cannot remove a file system, so each is covered by one that holds nothing.
void keep_only_our_file_systems() {
  constexpr auto ours = std::to_array<std::string_view>({"/vsimem/", "/vsizip/", "/vsigzip/"});
  // GDAL keeps pointers to the prefixes, and forgets the handlers without freeing them.
  static auto& prefixes = *new CPLStringList(VSIGetFileSystemsPrefixes());
  static auto& covered = *new std::vector<VSIFilesystemHandler*>;
  prefixes.AddString("/vsicurl?");
  VSIFilesystemPluginCallbacksStruct* nothing = VSIAllocFilesystemPluginCallbacksStruct();
  nothing->open = [](void*, const char*, const char*) -> void* { return nullptr; };
  nothing->stat = [](void*, const char*, VSIStatBufL*, int) { return -1; };
  for (int index = 0; index < prefixes.size(); ++index) {
    if (std::ranges::count(ours, prefixes[index]) > 0) continue;
    covered.push_back(VSIFileManager::GetHandler(prefixes[index]));
    VSIInstallPluginHandler(prefixes[index], nothing);
  }
  VSIFreeFilesystemPluginCallbacksStruct(nothing);
}

}  // namespace

void start_fenced_gdal() {
  static std::once_flag started;
  std::call_once(started, [] {
    GDALAllRegister();
    keep_only_our_drivers();
    keep_only_our_file_systems();
    OSRSetPROJEnableNetwork(0);
    // Or GDAL leaves notes to itself beside the sources.
    CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
  });
}

}  // namespace kriegsspiel
