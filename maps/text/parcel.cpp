#include "maps/text/parcel.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/element.hpp"

namespace kriegsspiel {
namespace fs = std::filesystem;

namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ArchiveBytes = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// The archive takes a share of the bytes, so that they outlive its closing. Null if they are no archive.
Archive open_archive(const ArchiveBytes& bytes, int flags) {
  Archive archive(bytes ? zip_open_from_source(bytes.get(), flags, nullptr) : nullptr, zip_discard);
  if (archive) zip_source_keep(bytes.get());
  return archive;
}

bool is_absolute(const std::string& name) {
  return name.starts_with('/') || (name.size() > 1 && name[1] == ':');
}

std::size_t folders_climbed(std::string_view name) {
  std::size_t climbed = 0;
  for (; name.starts_with("../"); name.remove_prefix(3)) ++climbed;
  return climbed;
}

/// A folder, or what a Mac adds to one that it zips.
bool is_wrapping(const std::string& name) {
  return name.ends_with('/') || name.starts_with("__MACOSX/") ||
         fs::path(name).filename().string().starts_with("._");
}

[[noreturn]] void refuse_damaged(const fs::path& file) {
  throw InputError({file.string()}, tr("is damaged or cut short; have it sent again"));
}

std::string unpacked(zip_t* archive, const zip_stat_t& entry, const fs::path& file) {
  if (entry.encryption_method != ZIP_EM_NONE)
    throw InputError({file.string()}, tr("has a password; unpack it, and open the scenario inside"));
  if (!zip_compression_method_supported(entry.comp_method, 0))
    throw InputError({file.string()},
                     tr("is packed in an unusual way; unpack it, and open the scenario inside"));
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> in(zip_fopen_index(archive, entry.index, 0),
                                                              zip_fclose);
  if (!in) refuse_damaged(file);
  // The size that an entry claims may be false either way. The checksum is compared on reading past the end.
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (const zip_int64_t count = zip_fread(in.get(), block.data(), block.size())) {
    if (count < 0 || bytes.size() + count > entry.size) refuse_damaged(file);
    bytes.append(block.data(), count);
  }
  if (bytes.size() != entry.size) refuse_damaged(file);
  return bytes;
}

std::vector<zip_stat_t> entries_of(zip_t* archive, const fs::path& file) {
  const zip_int64_t count = zip_get_num_entries(archive, 0);
  if (count > limits::files_in_a_parcel) {
    throw InputError({file.string()},
                     tr("holds more than {} files; pack one scenario only", limits::files_in_a_parcel));
  }
  std::vector<zip_stat_t> entries(count);
  zip_uint64_t room = limits::file_megabytes * limits::megabyte;
  for (zip_uint64_t index = 0; zip_stat_t & entry : entries) {
    if (zip_stat_index(archive, index++, 0, &entry) != 0) refuse_damaged(file);
    if (entry.size > room) {
      throw InputError({file.string()},
                       tr("unpacks to more than {} MB; pack one scenario only", limits::file_megabytes));
    }
    room -= entry.size;
  }
  return entries;
}

std::vector<std::string> names_with_root(const Files::Contents& contents, std::string_view root) {
  std::vector<std::string> names;
  for (const auto& [name, bytes] : contents) {
    try {
      if (parse_xml(bytes, name).name == root) names.push_back(name);
    } catch (const InputError&) {
      // Heights, an image, or whatever else lay in the folder.
    }
  }
  return names;
}

std::string first_among(const Files::Contents& contents, const fs::path& file) {
  std::vector<std::string> names;
  for (const auto& [name, bytes] : contents) {
    if (same_word(fs::path(name).filename().string(), "scenario.xml")) names.push_back(name);
  }
  for (const char* root : {"scenario", "map"}) {
    if (names.empty()) names = names_with_root(contents, root);
  }
  if (names.empty()) {
    throw InputError(
        {file.string()},
        tr("is a ZIP file without a scenario that can be read; name a scenario, a map or a game"));
  }
  if (names.size() > 1)
    throw InputError({file.string()}, tr("holds several; unpack it, and open {}", listed(names)));
  return names.front();
}

}  // namespace

bool is_parcel(const fs::path& file) {
  constexpr std::string_view zip = "PK\x03\x04";
  return start_of_file(file, zip.size()) == zip;
}

Parcel read_parcel(const fs::path& file) {
  const std::string bytes = read_file(file);
  const ArchiveBytes source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                            zip_source_free);
  const Archive archive = open_archive(source, ZIP_RDONLY);
  if (!archive) refuse_damaged(file);
  Parcel parcel;
  for (const zip_stat_t& entry : entries_of(archive.get(), file)) {
    const std::string name = Files::beside("", entry.name);
    if (is_absolute(name) || folders_climbed(name + "/") > 0) {
      throw InputError({file.string()}, tr("holds {}, which would lie outside it; have it packed again",
                                           in_quotes(entry.name)));
    }
    if (!is_wrapping(name)) parcel.contents[name] = unpacked(archive.get(), entry, file);
  }
  parcel.first = first_among(parcel.contents, file);
  return parcel;
}

void write_parcel(const fs::path& file, const std::string& first, const Files::Contents& contents) {
  // The scenario is put deep enough in folders for every name to stay as it is written.
  std::size_t depth = 0;
  for (const auto& [name, bytes] : contents) {
    if (is_absolute(name)) {
      throw InputError(
          {file.string()},
          tr("cannot hold {}; name that file from the scenario's folder instead", in_quotes(name)));
    }
    depth = std::max(depth, folders_climbed(name));
  }
  std::string folder;
  while (depth-- > 0) folder += "scenario/";

  const auto require = [&](bool done) {
    if (!done) throw InputError({file.string()}, tr("cannot be packed; send the scenario's folder instead"));
  };
  const ArchiveBytes packed(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  Archive archive = open_archive(packed, ZIP_TRUNCATE);
  require(archive != nullptr);
  const auto add = [&](const std::string& name, const std::string& bytes) {
    zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
    const zip_int64_t index =
        zip_file_add(archive.get(), Files::beside(folder, name).c_str(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) zip_source_free(source);
    require(index >= 0);
    const bool packed_already = bytes.starts_with("\xFF\xD8") || bytes.starts_with("\x89PNG");
    zip_set_file_compression(archive.get(), index, packed_already ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 6);
  };
  add(first, contents.at(first));
  for (const auto& [name, bytes] : contents) {
    if (name != first) add(name, bytes);
  }
  require(zip_close(archive.get()) == 0);
  static_cast<void>(archive.release());

  zip_stat_t whole;
  require(zip_source_stat(packed.get(), &whole) == 0 && zip_source_open(packed.get()) == 0);
  std::string bytes(whole.size, '\0');
  require(zip_source_read(packed.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  write_file(file, bytes);
}

}  // namespace kriegsspiel
