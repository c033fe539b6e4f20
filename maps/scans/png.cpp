#include <png.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "maps/scans/codecs.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

struct PngReading {
  std::string_view left;
  std::jmp_buf escape;
  std::array<char, 200> message{};
  png_structp png;
  png_infop info;

  explicit PngReading(std::string_view bytes)
      : left(bytes),
        png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {})),
        info(png_create_info_struct(png)) {
    if (info == nullptr) throw std::bad_alloc();
    png_set_read_fn(png, this, [](png_structp of, png_bytep to, std::size_t count) {
      std::string_view& rest = static_cast<PngReading*>(png_get_io_ptr(of))->left;
      if (count > rest.size()) png_error(of, for_tr("it is cut short"));
      rest.remove_prefix(rest.copy(reinterpret_cast<char*>(to), count));
    });
  }
  ~PngReading() { png_destroy_read_struct(&png, &info, nullptr); }
  PngReading(const PngReading&) = delete;
  PngReading& operator=(const PngReading&) = delete;

  [[noreturn]] static void fail(png_structp of, png_const_charp cause) {
    auto& reading = *static_cast<PngReading*>(png_get_error_ptr(of));
    std::string_view(cause).copy(reading.message.data(), reading.message.size() - 1);
    std::longjmp(reading.escape, 1);
  }

  template <class Call>
  void attempt(const Call& call) {
    if (!codecs::survives(escape, call)) codecs::refuse_damaged(ImageFormat::png, tr(message.data()));
  }

  int orientation() const {
    png_uint_32 size = 0;
    png_bytep exif = nullptr;
    if (png_get_eXIf_1(png, info, &size, &exif) == 0) return 1;
    return codecs::exif_orientation({reinterpret_cast<const char*>(exif), size});
  }
};

}  // namespace

void codecs::decode_png(std::string_view bytes, const ImageSink& sink) {
  PngReading reading(bytes);
  png_structp png = reading.png;
  reading.attempt([&] { png_read_info(png, reading.info); });
  const std::size_t columns = png_get_image_width(png, reading.info);
  const std::size_t rows = png_get_image_height(png, reading.info);
  if (!sink.begin(
          {ImageFormat::png, static_cast<int>(columns), static_cast<int>(rows), reading.orientation()}))
    return;
  int passes = 1;
  reading.attempt([&] {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    passes = png_set_interlace_handling(png);
    png_read_update_info(png, reading.info);
  });
  const std::size_t channels = png_get_channels(png, reading.info);

  // The last pass of an interlaced image is its odd rows, so only the even ones need wait for it.
  std::vector<std::vector<png_byte>> even(passes > 1 ? (rows + 1) / 2 : 0,
                                          std::vector<png_byte>(columns * channels));
  std::vector<png_byte> passing(columns * channels);
  std::vector<std::uint32_t> pixels(columns);
  for (int pass = 1; pass <= passes; ++pass) {
    for (std::size_t row = 0; row < rows; ++row) {
      png_byte* samples = passes > 1 && row % 2 == 0 ? even[row / 2].data() : passing.data();
      reading.attempt([&] { png_read_row(png, samples, nullptr); });
      if (pass < passes) continue;
      for (std::uint32_t& pixel : pixels) {
        pixel = premultiplied(samples[0], samples[1], samples[2], channels == 4 ? samples[3] : 255);
        samples += channels;
      }
      sink.row(pixels);
    }
  }
}

}  // namespace kriegsspiel
