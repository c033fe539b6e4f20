#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Whatever reads here throws std::runtime_error if the bytes are damaged.

namespace kriegsspiel {

/// A Zstandard frame, with a checksum.
std::string packed(std::string_view bytes);
std::string unpacked(std::string_view frame);

/// Seven bits a byte, the lowest first (LEB128).
void put_count(std::string& out, std::uint64_t count);
/// These take from the front.
std::uint64_t take_count(std::string_view& in);
std::string_view take_bytes(std::string_view& in, std::uint64_t count);

}  // namespace kriegsspiel
