#pragma once

namespace kriegsspiel {

/// Starts GDAL, once, with only the formats that heights come in and no way to a server. A raster, or a file
/// beside it, can name others, which GDAL would open with any driver and file system that it has.
void start_fenced_gdal();

}  // namespace kriegsspiel
