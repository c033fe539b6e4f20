#include "maps/scans/codecs.hpp"

#include <array>
#include <optional>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"

namespace kriegsspiel {
namespace {

using namespace std::string_view_literals;

std::optional<ImageFormat> format_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xd8\xff")) return ImageFormat::jpeg;
  if (bytes.starts_with("\x89PNG")) return ImageFormat::png;
  for (const std::string_view start : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
    if (bytes.starts_with(start)) return ImageFormat::tiff;
  }
  return std::nullopt;
}

/// Names what libraries, phones and browsers hand out in place of the three that are read.
std::string foreign_kind(std::string_view bytes) {
  if (bytes.empty()) return tr("is empty; copy or download it again");
  struct Signature {
    std::size_t at;
    std::string_view mark;
    std::string_view kind;
  };
  constexpr std::array<Signature, 10> signatures{{{0, "%PDF", for_tr("a PDF")},
                                                  {0, "GIF8", for_tr("a GIF")},
                                                  {0, "BM", for_tr("a BMP")},
                                                  {8, "WEBP", for_tr("a WebP image")},
                                                  {4, "jP  ", for_tr("a JPEG 2000 image")},
                                                  {4, "ftyphei", for_tr("a HEIC image")},
                                                  {4, "ftypavif", for_tr("an AVIF image")},
                                                  {0, "msid", for_tr("a MrSID image")},
                                                  {0, "AT&TFORM", for_tr("a DjVu document")},
                                                  {0, "8BPS", for_tr("a Photoshop document")}}};
  for (const auto& [at, mark, kind] : signatures) {
    if (bytes.size() > at && bytes.substr(at).starts_with(mark))
      return tr("is {}; open it in a viewer and save it as JPEG, PNG or TIFF", tr(kind));
  }
  return tr("is no JPEG, PNG or TIFF image; save the scan as one of these");
}

}  // namespace

std::optional<std::string> why_no_image(std::string_view start) {
  return format_of(start) ? std::nullopt : std::optional(foreign_kind(start));
}

void decode_image(std::string_view bytes, const ImageSink& sink) {
  const std::optional<ImageFormat> format = format_of(bytes);
  if (!format) throw UnreadableImage(foreign_kind(bytes));
  const auto begin = [&](const ImageHeader& header) {
    if (header.columns <= 0 || header.rows <= 0) codecs::refuse_damaged(*format, tr("it has no pixels"));
    if (std::int64_t{header.columns} * header.rows > limits::image_pixels ||
        std::max(header.columns, header.rows) > limits::image_side) {
      throw UnreadableImage(tr(
          "has {} by {} pixels, and a scan may have {} million in all and {} along a side; crop or shrink it",
          header.columns, header.rows, limits::image_pixels / 1'000'000, limits::image_side));
    }
    return sink.begin(header);
  };
  constexpr std::array decoders{codecs::decode_jpeg, codecs::decode_png, codecs::decode_tiff};
  decoders.at(static_cast<std::size_t>(*format))(bytes, {begin, sink.row});
}

ImageHeader image_header(std::string_view bytes) {
  ImageHeader found;
  decode_image(bytes, {[&](const ImageHeader& header) {
                 found = header;
                 return false;
               }});
  return found;
}

std::string extension_of(ImageFormat format) {
  return std::array{".jpg", ".png", ".tif"}.at(static_cast<std::size_t>(format));
}

void codecs::refuse_damaged(ImageFormat format, std::string_view detail) {
  throw UnreadableImage(
      tr("is a damaged or unusual {} ({}); download it again, or save it afresh from a viewer",
         std::array{"JPEG", "PNG", "TIFF"}.at(static_cast<std::size_t>(format)), detail));
}

int codecs::exif_orientation(std::string_view exif) {
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (std::size_t i = 0; i < size && at + size <= exif.size(); ++i)
      value = value << 8 | static_cast<unsigned char>(exif[at + (exif[0] == 'M' ? i : size - 1 - i)]);
    return value;
  };
  constexpr std::size_t orientation_tag = 0x112;
  const std::size_t directory = number(4, 4);
  for (std::size_t i = 0; i < number(directory, 2); ++i) {
    const std::size_t entry = directory + 2 + 12 * i;
    const std::size_t value = number(entry + 8, 2);
    if (number(entry, 2) == orientation_tag && value >= 1 && value <= 8) return static_cast<int>(value);
  }
  return 1;
}

}  // namespace kriegsspiel
