#include "umpire/record/packing.hpp"

#include <zstd.h>

#include <memory>
#include <new>
#include <stdexcept>

#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

/// Far more than a whole world. A stranger's claim of a size must not be believed.
constexpr std::size_t largest_frame = 256 << 20;

}  // namespace

std::string packed(std::string_view bytes) {
  if (bytes.size() > largest_frame) throw std::length_error(tr("too much has changed at once to be saved"));
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  frame.resize(size);
  return frame;
}

std::string unpacked(std::string_view frame) {
  // Its answers for an unknown size and for no frame at all are the two greatest numbers.
  const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size <= largest_frame) {
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) == size) return bytes;
  }
  throw std::runtime_error(tr("it cannot be unpacked"));
}

void put_count(std::string& out, std::uint64_t count) {
  for (; count >= 0x80; count >>= 7) out += static_cast<char>(count | 0x80);
  out += static_cast<char>(count);
}

std::uint64_t take_count(std::string_view& in) {
  std::uint64_t count = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(take_bytes(in, 1).front());
    count |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return count;
  }
  throw std::runtime_error(tr("a number is too great"));
}

std::string_view take_bytes(std::string_view& in, std::uint64_t count) {
  if (count > in.size()) throw std::runtime_error(tr("it ends too soon"));
  const std::string_view taken(in.data(), count);
  in.remove_prefix(count);
  return taken;
}

}  // namespace kriegsspiel
