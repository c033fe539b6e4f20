#include "maps/import/heights/raster.hpp"

#include <fmt/core.h>
#include <gdal_priv.h>

#include <algorithm>

#include "maps/import/heights/fenced_gdal.hpp"
#include "maps/text/decode.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

std::string what_to_give() {
  return tr(
      "give OpenStreetMap data (.osm.pbf, .osm or Overpass's .json) or heights (an SRTM tile such as "
      "N49E011.hgt, a GeoTIFF or an ESRI ASCII grid)");
}

constexpr std::size_t most_unpacked = limits::file_megabytes * limits::megabyte;

using Stream = std::shared_ptr<VSILFILE>;

/// A file as GDAL finds it, perhaps inside an archive.
struct Stored {
  std::string path;
  /// Its own name, in lower case.
  std::string name;
  Where where;
};

Stream open_stream(const Stored& file) {
  VSILFILE* stream = VSIFOpenL(file.path.c_str(), "rb");
  if (stream == nullptr) throw InputError(file.where, tr("cannot be opened; download it again"));
  return {stream, [](VSILFILE* open) { static_cast<void>(VSIFCloseL(open)); }};
}

std::string first_bytes(const Stored& file, std::size_t most) {
  std::string bytes(most, '\0');
  bytes.resize(VSIFReadL(bytes.data(), 1, most, open_stream(file).get()));
  return bytes;
}

std::size_t size_of(const Stored& file) {
  VSIStatBufL status{};
  return VSIStatL(file.path.c_str(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

InputError too_large_to_hold(const Where& where) {
  return {where, tr("holds more than {} MB in one piece, which is the limit; save it as a tiled GeoTIFF",
                    limits::file_megabytes)};
}

std::string all_bytes(const Stored& file) {
  const std::size_t size = size_of(file);
  if (size > most_unpacked) throw too_large_to_hold(file.where);
  return first_bytes(file, size);
}

/// A gzip does not say how long it is, and GDAL would unpack it to its end to find out.
void require_gzip_within_limit(const Stored& file) {
  const Stream stream = open_stream(file);
  std::vector<char> block(limits::megabyte);
  for (std::size_t count = 0; VSIFReadL(block.data(), 1, block.size(), stream.get()) > 0;) {
    if (++count > limits::file_megabytes) throw too_large_to_hold(file.where);
  }
}

/// A height file seldom names its makers, but its name often does.
std::string credit_for(const Stored& file) {
  static const std::vector<std::pair<std::string_view, const char*>> makers{
      {"copernicus", "Copernicus DEM, © DLR and Airbus, provided by the European Union and ESA"},
      {"eu-dem", "EU-DEM, © European Union, Copernicus"},
      {"eu_dem", "EU-DEM, © European Union, Copernicus"},
      {"astgtm", "ASTER GDEM, NASA and METI"},
      {"alpsmlc", "AW3D30, © JAXA"},
      {"nasadem", "NASADEM, NASA"},
      {"usgs", "USGS"},
      {".hgt.gz", "Mapzen Terrain Tiles, from SRTM (NASA/USGS) and other open surveys"},
      {"srtm", "SRTM, NASA/USGS"},
      {".hgt", "SRTM, NASA/USGS"}};
  const std::string own = std::filesystem::path(file.where.file).filename().string();
  for (const auto& [mark, credit] : makers) {
    if ((lowered(own) + " " + file.name).find(mark) != std::string::npos) return credit;
  }
  return own;
}

/// The south-west corner that a name such as "n49e011 (1).hgt" gives.
std::optional<GeoPoint> corner_in(std::string_view name) {
  const auto digits = [](std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos ? parse_number(text) : std::nullopt;
  };
  for (; name.size() >= 7; name.remove_prefix(1)) {
    const auto north = digits(name.substr(1, 2));
    const auto east = digits(name.substr(4, 3));
    if (north && east && *north <= 90 && *east <= 180 && (name[0] == 'n' || name[0] == 's') &&
        (name[3] == 'e' || name[3] == 'w'))
      return GeoPoint{name[0] == 's' ? -*north : *north, name[3] == 'w' ? -*east : *east};
  }
  return std::nullopt;
}

/// An SRTM tile has no header, and is known by its size. GDAL's reader takes one only under its exact name.
std::optional<Raster> open_tile(const Stored& file) {
  const std::size_t size = size_of(file);
  for (const auto& [columns, rows] : {std::pair(1201, 1201), {3601, 3601}, {1801, 3601}, {7201, 7201}}) {
    if (size != std::size_t{2} * columns * rows) continue;
    auto corner = corner_in(file.name);
    if (!corner) corner = corner_in(lowered(std::filesystem::path(file.where.file).filename().string()));
    if (!corner) {
      throw InputError(file.where,
                       tr("is an SRTM tile, whose name alone says where it lies; give it its own name "
                          "again, such as N49E011.hgt"));
    }
    const double across = 1.0 / (columns - 1);
    const double down = 1.0 / (rows - 1);
    const auto read = [stream = open_stream(file), where = file.where, width = columns](
                          int column, int row, std::span<float> values) {
      std::vector<std::uint8_t> bytes(2 * values.size());
      if (VSIFSeekL(stream.get(), 2 * (static_cast<vsi_l_offset>(row) * width + column), SEEK_SET) != 0 ||
          VSIFReadL(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size())
        throw InputError(where, tr("is damaged; download it again"));
      for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<std::int16_t>(bytes[2 * index] << 8 | bytes[2 * index + 1]);
    };
    return Raster{.where = file.where,
                  .columns = columns,
                  .rows = rows,
                  .to_projected = {corner->longitude - across / 2, across, 0, corner->latitude + 1 + down / 2,
                                   0, -down},
                  .projection = *OGRSpatialReference::GetWGS84SRS(),
                  .metres_a_unit = 1,
                  .credit = credit_for(file),
                  .read = read};
  }
  return std::nullopt;
}

std::optional<double> metres_in(const std::string& unit, const Where& where) {
  if (unit.empty() || unit == "unknown" || unit == "unspecified") return std::nullopt;
  if (unit.find("ft") != std::string::npos || unit.find("foot") != std::string::npos ||
      unit.find("feet") != std::string::npos)
    return metres_a_foot;
  if (unit == "cm" || unit.starts_with("centim")) return 0.01;
  if (unit == "dm" || unit.starts_with("decim")) return 0.1;
  if (unit == "mm" || unit.starts_with("millim")) return 0.001;
  if (unit.starts_with('m') || unit.find("met") != std::string::npos) return 1;
  throw InputError(where, tr("holds values in {}, which are not heights; give heights in metres or feet",
                             in_quotes(unit)));
}

/// GDAL reads an ASCII grid only as its own tools save one, and takes a word that is no number for 0.
std::string tidy_ascii_grid(const Stored& file) {
  std::string text = decode_text(all_bytes(file), file.where.file);
  std::string tidy;
  int line = 0;
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t end = std::min(text.find('\n', from), text.size());
    ++line;
    std::replace(text.begin() + static_cast<std::ptrdiff_t>(from),
                 text.begin() + static_cast<std::ptrdiff_t>(end), ',', '.');
    const auto words = split_at_spaces(std::string_view(text).substr(from, end - from));
    from = end + 1;
    // GRASS's header has colons, and may say that its voids are stars, as they are anyway.
    if (!words.empty() && words.front().find(':') != std::string_view::npos) {
      if (!words.back().ends_with('*')) tidy.append(words.front().begin(), words.back().end()) += '\n';
      continue;
    }
    for (const std::string_view& word : words) {
      const bool is_key = words.size() == 2 && &word == words.data() && word.front() >= 'A';
      const bool is_void = !is_key && !parse_number(word);
      if (is_void && !same_word(word, "nan") && !same_word(word, "-nan") && !same_word(word, "null") &&
          word != "*")
        throw InputError({file.where.file, line},
                         tr("{} is not a number; mend it, or save the grid again", in_quotes(word)));
      (tidy += is_void ? "-9999" : word) += &word == &words.back() ? '\n' : ' ';
    }
  }
  return tidy;
}

bool is_ascii_grid(std::string_view bytes) {
  const std::string start = lowered(trimmed(ascii_of(bytes)));
  return start.starts_with("ncols") || start.starts_with("nrows") || start.starts_with("north:");
}

std::shared_ptr<GDALDataset> open_dataset(const Stored& file, bool is_ascii) {
  constexpr unsigned flags = GDAL_OF_RASTER | GDAL_OF_READONLY;
  if (!is_ascii) return GDALDatasetUniquePtr(GDALDataset::Open(file.path.c_str(), flags));
  static int copies = 0;
  const std::string copy = fmt::format("/vsimem/grid-{}", ++copies);
  const auto keep = [](const std::string& path, const std::string& bytes) {
    VSILFILE* stream = VSIFOpenL(path.c_str(), "wb");
    VSIFWriteL(bytes.data(), 1, bytes.size(), stream);
    static_cast<void>(VSIFCloseL(stream));
  };
  keep(copy + ".asc", tidy_ascii_grid(file));
  const std::string unpacked =
      file.path.starts_with("/vsigzip/") ? CPLResetExtension(file.path.substr(9).c_str(), "") : file.path;
  for (const char* ending : {"prj", "PRJ"}) {
    const Stored beside{
        CPLResetExtension(unpacked.substr(0, unpacked.find_last_not_of('.') + 1).c_str(), ending), "",
        file.where};
    if (size_of(beside) > 0)
      keep(copy + ".prj",
           std::string(trimmed(decode_text(first_bytes(beside, limits::megabyte), beside.path))));
  }
  constexpr std::array<const char*, 2> options{"DATATYPE=Float32", nullptr};
  return GDALDatasetUniquePtr(GDALDataset::Open((copy + ".asc").c_str(), flags, nullptr, options.data()));
}

/// The old form of an ESRI `.prj` has a line for the heights' unit.
std::optional<double> unit_beside(GDALDataset& dataset) {
  const Stored beside{CPLResetExtension(dataset.GetDescription(), "prj")};
  const std::string text = size_of(beside) > 0 ? lowered(first_bytes(beside, limits::megabyte)) : "";
  const auto words = split_at_spaces(text);
  const auto key = std::ranges::find(words, "zunits");
  if (words.end() - key < 2 || (key[1] != "feet" && key[1] != "meters")) return std::nullopt;
  return key[1] == "feet" ? metres_a_foot : 1;
}

InputError not_heights(const Stored& file, std::string_view start) {
  if (file.name.find(".hgt") != std::string::npos)
    return {file.where, tr("has not the size of an SRTM tile, so it was cut short; download it again")};
  if (start.starts_with("II") || start.starts_with("MM") || is_ascii_grid(start))
    return {file.where, tr("is a damaged grid of heights; download it again")};
  if (start.starts_with("You requested too many") || start.starts_with("The maximum bbox")) {
    return {file.where,
            tr("is openstreetmap.org's refusal to export so much; use the Overpass API link on its Export "
               "page, or choose less ground")};
  }
  return {file.where, tr("is not OpenStreetMap data, nor heights; {}", what_to_give())};
}

/// Voids may be marked by a mask or an alpha band in place of a value, and then hold any height.
void read_row(GDALRasterBand& band, int column, int row, std::span<float> values, const Where& where) {
  const int count = static_cast<int>(values.size());
  const auto read = [&](GDALRasterBand& from, std::span<float> into) {
    if (from.RasterIO(GF_Read, column, row, count, 1, into.data(), count, 1, GDT_Float32, 0, 0) != CE_None)
      throw InputError(where, tr("is damaged or cut short; download it again"));
  };
  read(band, values);
  // GDAL takes an alpha band for the mask only if it has 8 or 16 bits without a sign, which heights seldom
  // do.
  GDALDataset& dataset = *band.GetDataset();
  GDALRasterBand& last = *dataset.GetRasterBand(dataset.GetRasterCount());
  const bool has_alpha = &last != &band && last.GetColorInterpretation() == GCI_AlphaBand;
  if (!has_alpha && (band.GetMaskFlags() & (GMF_ALL_VALID | GMF_NODATA)) != 0) return;
  std::vector<float> known(values.size());
  read(has_alpha ? last : *band.GetMaskBand(), known);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (known[index] == 0) values[index] = NAN;
  }
}

Raster open_raster(const Stored& file) {
  const std::string start = first_bytes(file, 64);
  const bool is_ascii = is_ascii_grid(start);
  if (!is_ascii && !start.starts_with("II*") && !start.starts_with("II+") && !file.name.ends_with(".bil") &&
      !file.name.ends_with(".flt")) {
    if (auto tile = open_tile(file)) return *std::move(tile);
  }
  const auto dataset = open_dataset(file, is_ascii);
  if (!dataset || dataset->GetRasterCount() == 0) throw not_heights(file, start);
  GDALRasterBand& band = *dataset->GetRasterBand(1);
  int block_columns = 0;
  int block_rows = 0;
  band.GetBlockSize(&block_columns, &block_rows);
  if (1.0 * block_columns * block_rows * GDALGetDataTypeSizeBytes(band.GetRasterDataType()) > most_unpacked)
    throw too_large_to_hold(file.where);
  Raster raster;
  raster.where = file.where;
  raster.columns = dataset->GetRasterXSize();
  raster.rows = dataset->GetRasterYSize();
  const bool placed = dataset->GetGeoTransform(raster.to_projected.data()) == CE_None;
  if (dataset->GetRasterCount() > 2 || band.GetColorTable() != nullptr ||
      (!placed && band.GetRasterDataType() == GDT_Byte)) {
    throw InputError(file.where,
                     tr("is a picture, not heights; to play on a scanned map, begin a scenario from it in "
                        "the editor"));
  }
  if (!placed)
    throw InputError(file.where, tr("does not say how large its cells are; export it again as a GeoTIFF"));
  if (const OGRSpatialReference* projection = dataset->GetSpatialRef()) raster.projection = *projection;
  int has_no_data = 0;
  if (const double mark = band.GetNoDataValue(&has_no_data); has_no_data != 0) raster.no_data = mark;
  raster.scale = band.GetScale();
  raster.offset = band.GetOffset();
  raster.metres_a_unit = metres_in(lowered(band.GetUnitType()), file.where);
  if (raster.projection.IsCompound() != 0) {
    if (!raster.metres_a_unit) raster.metres_a_unit = raster.projection.GetTargetLinearUnits("VERT_CS");
    raster.projection.StripVertical();
  }
  if (!raster.metres_a_unit) raster.metres_a_unit = unit_beside(*dataset);
  const char* copyright = dataset->GetMetadataItem("TIFFTAG_COPYRIGHT");
  raster.credit = copyright != nullptr && CPLIsUTF8(copyright, -1) != 0 ? copyright : credit_for(file);
  raster.read = [dataset, where = file.where](int column, int row, std::span<float> values) {
    read_row(*dataset->GetRasterBand(1), column, row, values, where);
  };
  return raster;
}

bool ends_with_any(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

std::vector<Raster> open_zip(const Stored& zip) {
  const std::string folder = "/vsizip/{" + zip.path + "}";
  const CPLStringList members(VSIReadDirRecursive(folder.c_str()));
  if (members.empty()) throw InputError(zip.where, tr("is a damaged or empty zip; download it again"));
  std::vector<Raster> rasters;
  for (int index = 0; index < members.size(); ++index) {
    const std::string name = lowered(CPLGetFilename(members[index]));
    // Beside its heights a product has grids of their quality, and macOS adds a shadow of every file.
    if (name.starts_with('.') || ends_with_any(name, {"_num.tif", "_msk.tif", "_stk.tif", "_edm.tif",
                                                      "_flm.tif", "_hem.tif", "_wbm.tif"}))
      continue;
    if (ends_with_any(
            name, {".hgt", ".tif", ".tiff", ".asc", ".bil", ".flt", ".dem", ".dt0", ".dt1", ".dt2", ".img"}))
      rasters.push_back(open_raster({folder + "/" + members[index], name, zip.where}));
  }
  if (rasters.empty())
    throw InputError(zip.where, tr("is a zip without heights; unpack it, and {}", what_to_give()));
  return rasters;
}

}  // namespace

std::vector<Raster> open_rasters(const std::filesystem::path& file) {
  start_fenced_gdal();
  Stored stored{absolute(file).string(), lowered(file.filename().string()), {file.string()}};
  const std::string magic = first_bytes(stored, 4);
  if (magic == "PK\x03\x04" || magic == "PK\x05\x06") return open_zip(stored);
  if (magic.starts_with("\x1f\x8b")) {
    stored.path = "/vsigzip/" + stored.path;
    require_gzip_within_limit(stored);
  }
  return {open_raster(stored)};
}

bool is_sidecar(const std::filesystem::path& file) {
  return ends_with_any(lowered(file.filename().string()), {".prj", ".tfw", ".hdr", ".aux.xml", ".ovr"});
}

}  // namespace kriegsspiel
