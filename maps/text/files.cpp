#include "maps/text/files.hpp"

#include <glib/gstdio.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "maps/text/parcel.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace fs = std::filesystem;

namespace {

std::string last_error() { return lowered(std::generic_category().message(errno)); }

/// Returns why it cannot be read, or nothing if it was.
std::optional<std::string> read_into(std::string& bytes, const fs::path& file) {
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) return "it is a folder; name a file";
  if (!fs::exists(file, ignored)) return "there is no such file; check its name and folder";
  std::ifstream in(file, std::ios::binary);
  if (!in) return last_error();
  if (const auto size = fs::file_size(file, ignored); !ignored) bytes.reserve(size);
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()) || in.gcount() > 0) bytes.append(block.data(), in.gcount());
  if (in.bad()) return last_error();
  return std::nullopt;
}

/// Leaves the cause of a failure in errno.
bool write_whole(const fs::path& file, std::string_view bytes, bool waits_for_disk) {
  std::FILE* out = g_fopen(reinterpret_cast<const char*>(file.u8string().c_str()), "wb");
  if (out == nullptr) return false;
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size() &&
                       std::fflush(out) == 0 && (!waits_for_disk || g_fsync(fileno(out)) == 0);
  return std::fclose(out) == 0 && written;
}

}  // namespace

std::string read_file(const fs::path& file) {
  std::string bytes;
  if (const auto cause = read_into(bytes, file))
    throw InputError({file.string()}, "cannot be read: " + *cause);
  return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
  std::error_code error;
  // A device or a pipe must be written to, not replaced.
  const bool in_place = fs::is_other(file, error);
  const fs::path draft = in_place ? file : fs::path(file) += ".part";
  // After a power cut, a rename may be on the disk without the bytes, and the earlier file would be lost.
  const bool replaces = !in_place && fs::exists(file, error);
  std::string cause;
  if (!write_whole(draft, bytes, replaces)) {
    cause = errno == ENOENT ? "its folder does not exist; create that first" : last_error();
  } else if (!in_place) {
    fs::rename(draft, file, error);
    if (error) cause = lowered(error.message());
  }
  if (cause.empty()) return;
  if (!in_place) fs::remove(draft, error);
  throw InputError({file.string()}, "cannot be written: " + cause);
}

Files Files::on_disk(const fs::path& first) {
  if (is_parcel(first)) {
    Parcel parcel = read_parcel(first);
    Files files = in_memory(std::move(parcel.first), std::move(parcel.contents));
    files.folder_ = first;
    return files;
  }
  Files files;
  files.first_ = first.filename().generic_string();
  files.from_disk_ = true;
  files.folder_ = first.parent_path();
  return files;
}

Files Files::in_memory(std::string first, Contents contents) {
  Files files;
  files.first_ = std::move(first);
  files.contents_ = std::move(contents);
  return files;
}

std::string Files::beside(const std::string& from, std::string_view relative) {
  std::string name(relative);
  std::ranges::replace(name, '\\', '/');
  return (fs::path(from).parent_path() / name).lexically_normal().generic_string();
}

std::string Files::shown_name(const std::string& name) const {
  if (!from_disk_) return (folder_ / name).generic_string();
  return name == first_ ? (folder_ / name).string() : (folder_ / name).lexically_normal().string();
}

const std::string& Files::read(const std::string& name, const Where& named_at) {
  if (const auto kept = contents_.find(name); kept != contents_.end()) return kept->second;
  std::string bytes;
  const auto cause = from_disk_ ? read_into(bytes, folder_ / name) : "it is not among the stored files";
  if (!cause) return contents_[name] = std::move(bytes);
  if (named_at.file.empty()) throw InputError({shown_name(name)}, "cannot be read: " + *cause);
  throw InputError(named_at, "\"" + shown_name(name) + "\" cannot be read: " + *cause);
}

}  // namespace kriegsspiel
