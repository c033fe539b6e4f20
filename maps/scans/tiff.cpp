#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstdio>
#include <limits>
#include <memory>
#include <vector>

#include "maps/scans/codecs.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

/// A TIFF in memory, which libtiff takes for a mapped file.
class TiffReading {
 public:
  explicit TiffReading(std::string_view bytes) : bytes_(bytes) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, this);
    TIFFOpenOptionsSetWarningHandlerExtR(
        options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
    tiff_.reset(TIFFClientOpenExt(
        "scan", "r", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seek,
        [](thandle_t) { return 0; }, [](thandle_t self) -> toff_t { return of(self).bytes_.size(); }, map,
        [](thandle_t, void*, toff_t) {}, options.get()));
    require(tiff_ != nullptr);
  }

  TIFF* tiff() const { return tiff_.get(); }
  void require(bool success) const {
    if (!success)
      codecs::refuse_damaged(ImageFormat::tiff, cause_[0] != 0 ? cause_.data() : tr("it is cut short"));
  }

  /// 0 if the file has no such field and there is no default.
  template <class Number>
  Number field(std::uint32_t tag) const {
    Number value = 0;
    TIFFGetFieldDefaulted(tiff(), tag, &value);
    return value;
  }

 private:
  static TiffReading& of(thandle_t self) { return *static_cast<TiffReading*>(self); }
  static int note(TIFF*, void* self, const char*, const char* format, va_list values) {
    if (auto& cause = of(self).cause_; cause[0] == 0)
      std::vsnprintf(cause.data(), cause.size(), format, values);
    return 1;
  }
  static tmsize_t read(thandle_t self, void* to, tmsize_t count) {
    TiffReading& reading = of(self);
    if (reading.at_ > reading.bytes_.size()) return 0;
    const std::size_t copied = reading.bytes_.copy(static_cast<char*>(to), count, reading.at_);
    reading.at_ += copied;
    return static_cast<tmsize_t>(copied);
  }
  static toff_t seek(thandle_t self, toff_t by, int from) {
    TiffReading& reading = of(self);
    return reading.at_ = by + (from == SEEK_CUR ? reading.at_ : from == SEEK_END ? reading.bytes_.size() : 0);
  }
  static int map(thandle_t self, void** start, toff_t* size) {
    *start = const_cast<char*>(of(self).bytes_.data());
    *size = of(self).bytes_.size();
    return 1;
  }

  std::string_view bytes_;
  toff_t at_ = 0;
  std::array<char, 200> cause_{};
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

/// libtiff's pixels have red and blue the other way round.
void deliver(std::span<std::uint32_t> row, const ImageSink& sink) {
  for (std::uint32_t& pixel : row) pixel = (pixel & 0xff00ff00) | (pixel & 255) << 16 | (pixel >> 16 & 255);
  sink.row(row);
}

/// Scanners often write the whole image as one strip, which must not be unpacked at once.
void read_lines(const TiffReading& reading, TIFFRGBAImage& image, const ImageSink& sink) {
  std::vector<unsigned char> samples(TIFFScanlineSize(reading.tiff()));
  std::vector<std::uint32_t> row(image.width);
  for (std::uint32_t y = 0; y < image.height; ++y) {
    reading.require(TIFFReadScanline(reading.tiff(), samples.data(), y, 0) >= 0);
    image.put.contig(&image, row.data(), 0, 0, image.width, 1, 0, 0, samples.data());
    deliver(row, sink);
  }
}

void read_bands(const TiffReading& reading, TIFFRGBAImage& image, const ImageSink& sink) {
  const auto stored = reading.field<std::uint32_t>(TIFFIsTiled(reading.tiff()) != 0 ? TIFFTAG_TILELENGTH
                                                                                    : TIFFTAG_ROWSPERSTRIP);
  const std::uint32_t band = std::clamp(stored, 1U, std::min(image.height, 2048U));
  std::vector<std::uint32_t> pixels(std::size_t{image.width} * band);
  for (std::uint32_t top = 0; top < image.height; top += band) {
    const std::uint32_t rows = std::min(band, image.height - top);
    image.row_offset = static_cast<int>(top);
    reading.require(TIFFRGBAImageGet(&image, pixels.data(), image.width, rows) != 0);
    for (std::size_t y = 0; y < rows; ++y) deliver({pixels.data() + y * image.width, image.width}, sink);
  }
}

}  // namespace

void codecs::decode_tiff(std::string_view bytes, const ImageSink& sink) {
  const TiffReading reading(bytes);
  const auto format = reading.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  if (format == SAMPLEFORMAT_IEEEFP ||
      (format == SAMPLEFORMAT_INT && reading.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) == 1))
    throw UnreadableImage(tr("holds measurements rather than a picture; if they are heights, import them"));
  const auto side = [&](std::uint32_t tag) {
    return static_cast<int>(
        std::min<std::uint32_t>(reading.field<std::uint32_t>(tag), std::numeric_limits<int>::max()));
  };
  const int orientation = reading.field<std::uint16_t>(TIFFTAG_ORIENTATION);
  if (!sink.begin({ImageFormat::tiff, side(TIFFTAG_IMAGEWIDTH), side(TIFFTAG_IMAGELENGTH),
                   orientation >= 1 && orientation <= 8 ? orientation : 1}))
    return;

  TIFFRGBAImage image{};
  std::array<char, 1024> cause{};
  if (TIFFRGBAImageBegin(&image, reading.tiff(), 1, cause.data()) == 0)
    refuse_damaged(ImageFormat::tiff, cause.data());
  const std::unique_ptr<TIFFRGBAImage, void (*)(TIFFRGBAImage*)> end(&image, TIFFRGBAImageEnd);
  image.req_orientation = image.orientation;
  // Luma and chroma that libjpeg does not convert come in blocks of several lines.
  const bool by_lines =
      TIFFIsTiled(reading.tiff()) == 0 && image.isContig != 0 && image.photometric != PHOTOMETRIC_YCBCR;
  (by_lines ? read_lines : read_bands)(reading, image, sink);
}

}  // namespace kriegsspiel
