#include <array>
#include <bit>
#include <cstdio>
#include <list>
#include <vector>

#include "maps/scans/codecs.hpp"

// These need <cstdio> first, and the second needs the first.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace kriegsspiel {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view exif_mark = "Exif\0\0"sv;

/// Turns libjpeg's failures into exceptions.
struct JpegFaults : jpeg_error_mgr {
  std::jmp_buf escape;
  std::array<char, JMSG_LENGTH_MAX> message{};

  JpegFaults() {
    jpeg_std_error(this);
    error_exit = [](j_common_ptr info) {
      auto& faults = static_cast<JpegFaults&>(*info->err);
      faults.format_message(info, faults.message.data());
      std::longjmp(faults.escape, 1);
    };
    // After these warnings libjpeg would go on, and fill the rest with grey.
    emit_message = [](j_common_ptr info, int) {
      const int code = info->err->msg_code;
      if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
        info->err->error_exit(info);
    };
  }

  template <class Call>
  void attempt(const Call& call) {
    if (!codecs::survives(escape, call)) codecs::refuse_damaged(ImageFormat::jpeg, message.data());
  }
};

/// A progressive JPEG is held whole as coefficients until its last pass, at up to 8 bytes a pixel. Most are
/// 0, so this stands in for libjpeg's array and keeps only the others, outside the rows in use.
class SparseBlocks {
 public:
  SparseBlocks(std::size_t across, std::size_t rows) : across_(across), packed_(rows) {}

  JBLOCKARRAY open(std::size_t first, std::size_t count, bool writable) {
    for (std::size_t i = 0; written_ && i < open_.size(); ++i) pack(open_[i], packed_[first_ + i]);
    first_ = first;
    written_ = writable;
    window_.assign(count * across_, {});
    open_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      open_.push_back(&window_[i * across_].values);
      unpack(packed_[first + i], open_.back());
    }
    return open_.data();
  }

 private:
  /// libjpeg's vector instructions want this alignment.
  struct alignas(32) AlignedBlock {
    JBLOCK values;
  };
  struct PackedRow {
    /// For each block, a bit for each coefficient that is not 0.
    std::vector<std::uint64_t> present;
    std::vector<JCOEF> values;
  };

  void pack(JBLOCKROW row, PackedRow& packed) {
    scratch_.resize(across_ * DCTSIZE2);
    packed.present.resize(across_);
    JCOEF* next = scratch_.data();
    for (std::size_t block = 0; block < across_; ++block) {
      std::uint64_t present = 0;
      for (int i = 0; i < DCTSIZE2; i += 4) {
        const JCOEF* four = row[block] + i;
        if ((four[0] | four[1] | four[2] | four[3]) == 0) continue;
        for (int k = 0; k < 4; ++k) {
          *next = four[k];
          next += four[k] != 0 ? 1 : 0;
          present |= std::uint64_t{four[k] != 0} << (i + k);
        }
      }
      packed.present[block] = present;
    }
    packed.values = std::vector<JCOEF>(scratch_.data(), next);
  }

  static void unpack(const PackedRow& packed, JBLOCKROW row) {
    const JCOEF* next = packed.values.data();
    for (std::size_t block = 0; block < packed.present.size(); ++block) {
      for (std::uint64_t left = packed.present[block]; left != 0; left &= left - 1)
        row[block][std::countr_zero(left)] = *next++;
    }
  }

  std::size_t across_;
  std::vector<PackedRow> packed_;
  std::vector<AlignedBlock> window_;
  std::vector<JBLOCKROW> open_;
  std::vector<JCOEF> scratch_;
  std::size_t first_ = 0;
  bool written_ = false;
};

struct JpegReading {
  JpegFaults faults;
  jpeg_decompress_struct info{};
  std::list<SparseBlocks> arrays;

  JpegReading() {
    info.err = &faults;
    faults.attempt([&] { jpeg_create_decompress(&info); });
    info.client_data = this;
    info.mem->request_virt_barray = [](j_common_ptr common, int, boolean, JDIMENSION across, JDIMENSION rows,
                                       JDIMENSION) {
      return reinterpret_cast<jvirt_barray_ptr>(
          &static_cast<JpegReading*>(common->client_data)->arrays.emplace_back(across, rows));
    };
    info.mem->access_virt_barray = [](j_common_ptr, jvirt_barray_ptr array, JDIMENSION first,
                                      JDIMENSION count, boolean writable) {
      return reinterpret_cast<SparseBlocks*>(array)->open(first, count, writable != 0);
    };
  }
  ~JpegReading() { jpeg_destroy_decompress(&info); }
  JpegReading(const JpegReading&) = delete;
  JpegReading& operator=(const JpegReading&) = delete;

  int orientation() const {
    for (const auto* marker = info.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with(exif_mark)) return codecs::exif_orientation(data.substr(exif_mark.size()));
    }
    return 1;
  }
};

/// Gathers what libjpeg writes.
struct JpegWriting : jpeg_destination_mgr {
  JpegFaults faults;
  jpeg_compress_struct info{};
  std::array<JOCTET, 1 << 14> buffer{};
  std::string bytes;

  JpegWriting() {
    info.err = &faults;
    faults.attempt([&] { jpeg_create_compress(&info); });
    info.dest = this;
    init_destination = [](j_compress_ptr of) { static_cast<JpegWriting*>(of->dest)->take(0); };
    empty_output_buffer = [](j_compress_ptr of) -> boolean {
      auto& writing = *static_cast<JpegWriting*>(of->dest);
      writing.take(writing.buffer.size());
      return TRUE;
    };
    term_destination = [](j_compress_ptr of) {
      auto& writing = *static_cast<JpegWriting*>(of->dest);
      writing.take(writing.buffer.size() - writing.free_in_buffer);
    };
  }
  ~JpegWriting() { jpeg_destroy_compress(&info); }
  JpegWriting(const JpegWriting&) = delete;
  JpegWriting& operator=(const JpegWriting&) = delete;

  void take(std::size_t count) {
    bytes.append(reinterpret_cast<const char*>(buffer.data()), count);
    next_output_byte = buffer.data();
    free_in_buffer = buffer.size();
  }
};

/// libjpeg's name for the order of the bytes in 0xAARRGGBB.
constexpr J_COLOR_SPACE native_order =
    std::endian::native == std::endian::little ? JCS_EXT_BGRA : JCS_EXT_ARGB;

/// Adobe's programs store how much paper is left, and the others how much ink there is.
std::uint32_t from_inks(std::uint32_t inks, bool adobe) {
  const auto left = std::bit_cast<std::array<std::uint8_t, 4>>(adobe ? inks : ~inks);
  return codecs::premultiplied(left[0] * left[3] / 255, left[1] * left[3] / 255, left[2] * left[3] / 255);
}

}  // namespace

void codecs::decode_jpeg(std::string_view bytes, const ImageSink& sink) {
  JpegReading reading;
  jpeg_decompress_struct& info = reading.info;
  reading.faults.attempt([&] {
    jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&info, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&info, TRUE);
  });
  if (!sink.begin({ImageFormat::jpeg, static_cast<int>(info.image_width), static_cast<int>(info.image_height),
                   reading.orientation()}))
    return;
  const bool inks = info.out_color_space == JCS_CMYK;
  if (!inks) info.out_color_space = native_order;
  reading.faults.attempt([&] { jpeg_start_decompress(&info); });
  std::vector<std::uint32_t> row(info.output_width);
  for (JDIMENSION i = 0; i < info.output_height; ++i) {
    auto* samples = reinterpret_cast<JSAMPLE*>(row.data());
    reading.faults.attempt([&] { jpeg_read_scanlines(&info, &samples, 1); });
    if (inks) {
      for (std::uint32_t& pixel : row) pixel = from_inks(pixel, info.saw_Adobe_marker != 0);
    }
    sink.row(row);
  }
}

std::string encode_jpeg(const ImageHeader& header, int quality,
                        const std::function<void(const std::function<void(PixelRow)>&)>& feed) {
  JpegWriting writing;
  jpeg_compress_struct& info = writing.info;
  // A directory of one entry, the orientation.
  const std::string exif = std::string(exif_mark) +
                           std::string("MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"sv) +
                           static_cast<char>(header.orientation) + std::string(6, '\0');
  writing.faults.attempt([&] {
    info.image_width = header.columns;
    info.image_height = header.rows;
    info.input_components = 4;
    info.in_color_space = native_order;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, quality, TRUE);
    jpeg_start_compress(&info, TRUE);
    if (header.orientation != 1)
      jpeg_write_marker(&info, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(exif.data()), exif.size());
  });
  std::vector<std::uint32_t> opaque;
  feed([&](PixelRow row) {
    opaque.assign(row.begin(), row.end());
    for (std::uint32_t& pixel : opaque) pixel += (255 - (pixel >> 24)) * 0x010101;
    auto* samples = reinterpret_cast<JSAMPLE*>(opaque.data());
    writing.faults.attempt([&] { jpeg_write_scanlines(&info, &samples, 1); });
  });
  writing.faults.attempt([&] { jpeg_finish_compress(&info); });
  return std::move(writing.bytes);
}

}  // namespace kriegsspiel
