#include "umpire/record/packing.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace kriegsspiel {
namespace {

const Bytef* bytes_of(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }
uInt size_of(std::string_view text) { return static_cast<uInt>(text.size()); }

/// Runs the stream until it ends or fails, and gives its status.
template <class Step>
int pour(z_stream& stream, std::string_view in, std::string& out, Step step) {
  stream.next_in = bytes_of(in);
  stream.avail_in = size_of(in);
  int status = Z_OK;
  for (std::array<Bytef, 4096> chunk; status == Z_OK;) {
    stream.next_out = chunk.data();
    stream.avail_out = static_cast<uInt>(chunk.size());
    status = step();
    out.append(reinterpret_cast<const char*>(chunk.data()), chunk.size() - stream.avail_out);
  }
  return status;
}

}  // namespace

std::string packed(std::string_view text, std::string_view like) {
  z_stream stream{};
  if (deflateInit(&stream, Z_BEST_SPEED) != Z_OK) throw std::bad_alloc();
  if (!like.empty()) deflateSetDictionary(&stream, bytes_of(like), size_of(like));
  std::string bytes;
  pour(stream, text, bytes, [&] { return deflate(&stream, Z_FINISH); });
  deflateEnd(&stream);
  return bytes;
}

std::optional<std::string> unpacked(std::string_view bytes, std::string_view like) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  std::string text;
  const int status = pour(stream, bytes, text, [&] {
    const int step = inflate(&stream, Z_NO_FLUSH);
    return step == Z_NEED_DICT && !like.empty() ? inflateSetDictionary(&stream, bytes_of(like), size_of(like))
                                                : step;
  });
  inflateEnd(&stream);
  if (status != Z_STREAM_END) return std::nullopt;
  return text;
}

}  // namespace kriegsspiel
