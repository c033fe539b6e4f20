#pragma once

#include <csetjmp>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

// JPEG, PNG and TIFF, a row at a time, so that no scan is ever whole in memory at four bytes a pixel.

namespace kriegsspiel {

enum class ImageFormat { jpeg, png, tiff };

struct ImageHeader {
  ImageFormat format = ImageFormat::jpeg;
  /// As stored, which may be on its side.
  int columns = 0;
  int rows = 0;
  /// From 1 to 8, as TIFF and EXIF count.
  int orientation = 1;
};

/// Its text follows the file's name in a sentence, and gives the cause and the remedy.
class UnreadableImage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Premultiplied 0xAARRGGBB.
using PixelRow = std::span<const std::uint32_t>;

struct ImageSink {
  /// Answers whether the rows are wanted.
  std::function<bool(const ImageHeader&)> begin;
  /// Once for each row, in the stored order. It may throw to stop the work.
  std::function<void(PixelRow)> row;
};

/// Judges a file by its first bytes. The answer follows the file's name.
std::optional<std::string> why_no_image(std::string_view start);

/// Tells the format by the content. Throws UnreadableImage, also for an image that is too large.
void decode_image(std::string_view bytes, const ImageSink& sink);
ImageHeader image_header(std::string_view bytes);
/// With its dot.
std::string extension_of(ImageFormat format);

/// `feed` is given a function to call with each row. What is transparent comes out white.
std::string encode_jpeg(const ImageHeader& header, int quality,
                        const std::function<void(const std::function<void(PixelRow)>&)>& feed);

namespace codecs {

void decode_jpeg(std::string_view bytes, const ImageSink& sink);
void decode_png(std::string_view bytes, const ImageSink& sink);
void decode_tiff(std::string_view bytes, const ImageSink& sink);

[[noreturn]] void refuse_damaged(ImageFormat format, std::string_view detail);
/// 1 if the EXIF block, which begins as a TIFF does, gives none.
int exif_orientation(std::string_view exif);

/// libjpeg and libpng leave a failed call by longjmp, so `call` must hold nothing that has a destructor.
template <class Call>
bool survives(std::jmp_buf& escape, const Call& call) {
  if (setjmp(escape) != 0) return false;
  call();
  return true;
}

constexpr std::uint32_t premultiplied(std::uint32_t red, std::uint32_t green, std::uint32_t blue,
                                      std::uint32_t alpha = 255) {
  if (alpha == 255) return alpha << 24 | red << 16 | green << 8 | blue;
  return alpha << 24 | red * alpha / 255 << 16 | green * alpha / 255 << 8 | blue * alpha / 255;
}

}  // namespace codecs
}  // namespace kriegsspiel
