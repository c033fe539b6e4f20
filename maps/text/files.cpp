#include "maps/text/files.hpp"

#include <glib/gstdio.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/parcel.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace fs = std::filesystem;

namespace {

std::string last_error() { return cause_of({errno, std::generic_category()}); }

std::string too_large(std::size_t megabytes) {
  return tr("it is larger than {} MB, which is the limit; check that it is the right file", megabytes);
}

/// A name that was written on Windows or macOS may differ in letter case from its file's.
std::string not_found(const fs::path& file) {
  std::error_code ignored;
  for (const auto& entry :
       fs::directory_iterator(file.has_parent_path() ? file.parent_path() : ".", ignored)) {
    const std::string name = entry.path().filename().string();
    if (name != file.filename() && same_word(name, file.filename().string()))
      return tr("there is no such file, but there is \"{}\"; write its name exactly so", name);
  }
  return tr("there is no such file; check its name and folder");
}

/// Returns why it cannot be read, or nothing if it was.
std::optional<std::string> read_into(std::string& bytes, const fs::path& file, std::size_t megabytes) {
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) return tr("it is a folder; name a file");
  if (!fs::exists(file, ignored)) return not_found(file);
  if (const auto size = fs::file_size(file, ignored); !ignored) {
    if (size > megabytes * limits::megabyte) return too_large(megabytes);
    bytes.reserve(size);
  } else {
    megabytes = limits::stream_megabytes;
  }
  std::ifstream in(file, std::ios::binary);
  if (!in) return last_error();
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()) || in.gcount() > 0) {
    bytes.append(block.data(), in.gcount());
    if (bytes.size() > megabytes * limits::megabyte) return too_large(megabytes);
  }
  if (in.bad()) return last_error();
  return std::nullopt;
}

/// Leaves the cause of a failure in errno.
bool write_whole(const fs::path& file, const char* mode, std::string_view bytes, bool waits_for_disk) {
  std::FILE* out = g_fopen(reinterpret_cast<const char*>(file.u8string().c_str()), mode);
  if (out == nullptr) return false;
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size() &&
                       std::fflush(out) == 0 && (!waits_for_disk || g_fsync(fileno(out)) == 0);
  return std::fclose(out) == 0 && written;
}

}  // namespace

std::string cause_of(std::error_code error) {
  if (error == std::errc::permission_denied) return tr("permission denied");
  if (error == std::errc::no_space_on_device) return tr("no space left on device");
  if (error == std::errc::read_only_file_system) return tr("read-only file system");
  return lowered(error.message());
}

std::optional<std::string> start_of_file(const fs::path& file, std::size_t most) {
  if (std::error_code error; !fs::is_regular_file(file, error)) return std::nullopt;
  std::ifstream in(file, std::ios::binary);
  if (!in) return std::nullopt;
  std::string start(most, '\0');
  start.resize(in.read(start.data(), std::ssize(start)).gcount());
  return start;
}

std::string read_file(const fs::path& file) {
  std::string bytes;
  if (const auto cause = read_into(bytes, file, limits::file_megabytes))
    throw InputError({file.string()}, tr("cannot be read: {}", *cause));
  return bytes;
}

std::string read_stream(std::istream& in, const Where& where, std::optional<char> last) {
  std::string bytes;
  for (int byte = 0; (byte = in.rdbuf()->sbumpc()) != std::char_traits<char>::eof();) {
    if (bytes.size() == limits::stream_megabytes * limits::megabyte)
      throw InputError(where, tr("cannot be read: {}", too_large(limits::stream_megabytes)));
    bytes.push_back(static_cast<char>(byte));
    if (bytes.back() == last) break;
  }
  return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
  std::error_code error;
  // A device or a pipe must be written to, not replaced.
  const bool in_place = fs::is_other(file, error);
  const fs::path draft = in_place ? file : fs::path(file) += ".part";
  // After a power cut, a rename may be on the disk without the bytes, and the earlier file would be lost.
  const bool replaces = !in_place && fs::exists(file, error);
  // A stranger's folder may hold a link under the draft's name, which must not be written through.
  if (!in_place && !fs::is_directory(fs::symlink_status(draft, error))) fs::remove(draft, error);
  std::string cause;
  if (!write_whole(draft, in_place ? "wb" : "wbx", bytes, replaces)) {
    cause = errno == ENOENT ? tr("its folder does not exist; create that first") : last_error();
  } else if (!in_place) {
    fs::rename(draft, file, error);
    if (error) cause = cause_of(error);
  }
  if (cause.empty()) return;
  if (!in_place) fs::remove(draft, error);
  throw InputError({file.string()}, tr("cannot be written: {}", cause));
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

std::optional<fs::path> Files::path_of(const std::string& name) const {
  return from_disk_ ? std::optional(folder_ / name) : std::nullopt;
}

const std::string& Files::read(const std::string& name, const Where& named_at) {
  if (const auto kept = contents_.find(name); kept != contents_.end()) return kept->second;
  std::error_code ignored;
  std::string bytes;
  std::optional<std::string> cause;
  if (!from_disk_) {
    cause = tr("it is not among the stored files");
  } else if (name != first_ && fs::is_other(folder_ / name, ignored)) {
    cause = tr("it is a pipe or a device; name a file");
  } else {
    const bool is_xml = name == first_ || same_word(fs::path(name).extension().string(), ".xml");
    cause = read_into(bytes, folder_ / name, is_xml ? limits::xml_megabytes : limits::file_megabytes);
  }
  if (!cause) return contents_[name] = std::move(bytes);
  const bool named = !named_at.file.empty();
  const Where where = named ? named_at : Where{shown_name(name)};
  const std::string words =
      named ? tr("\"{}\" cannot be read: {}", shown_name(name), *cause) : tr("cannot be read: {}", *cause);
  if (from_disk_ && fs::exists(folder_ / name, ignored)) throw InputError(where, words);
  throw MissingFile(where, words);
}

}  // namespace kriegsspiel
