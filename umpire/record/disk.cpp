#include "umpire/record/disk.hpp"

#include <fcntl.h>
#include <glib/gstdio.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

#ifdef G_OS_WIN32
#include <io.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#define O_BINARY 0
#endif

namespace kriegsspiel {
namespace {

namespace fs = std::filesystem;

std::string in_utf8(const fs::path& file) {
  const std::u8string name = file.u8string();
  return {name.begin(), name.end()};
}

/// These give `errno`, or 0. This one closes the file.
int fill_and_sync(int descriptor, std::string_view bytes) {
  int error = 0;
  while (error == 0 && !bytes.empty()) {
    const auto count = write(descriptor, bytes.data(), std::min<std::size_t>(bytes.size(), 1 << 30));
    if (count >= 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    if (count < 0 && errno != EINTR) error = errno;
  }
  if (error == 0 && g_fsync(descriptor) != 0) error = errno;
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

int rename_unless_taken(const fs::path& from, const fs::path& to) {
#ifdef RENAME_NOREPLACE
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return 0;
  // Not every kind of disk can do that in one step.
#endif
  std::error_code error;
  if (fs::exists(fs::symlink_status(to, error))) return EEXIST;
  fs::rename(from, to, error);
  return error.default_error_condition().value();
}

/// Some systems cannot, and keep a new name safe in other ways.
void sync_folder(const fs::path& folder) {
  const int descriptor = g_open(in_utf8(folder).c_str(), O_RDONLY, 0);
  if (descriptor < 0) return;
  g_fsync(descriptor);
  close(descriptor);
}

int put_in_place(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(file, ignored))) return EEXIST;
  std::string draft = in_utf8(file) + ".XXXXXX.part";
  const int descriptor = g_mkstemp_full(draft.data(), O_WRONLY | O_BINARY, 0666);
  if (descriptor < 0) return errno;
  const fs::path draft_file(std::u8string(draft.begin(), draft.end()));
  int error = fill_and_sync(descriptor, bytes);
  if (error == 0) error = rename_unless_taken(draft_file, file);
  error == 0 ? sync_folder(fs::absolute(file).parent_path()) : void(fs::remove(draft_file, ignored));
  return error;
}

}  // namespace

FileTrouble disk_trouble(int error) {
  switch (error) {
#ifdef EDQUOT
    case EDQUOT:
#endif
    case ENOSPC:
      return {tr("the disk is full")};
    case EFBIG:
      return {tr("the file may grow no larger")};
    case EROFS:
    case EACCES:
    case EPERM:
      return {tr("the file or its folder is read-only")};
    case ENOENT:
    case ENOTDIR:
      return {tr("the file is gone, or its disk is unplugged"), true};
    case ENAMETOOLONG:
      return {tr("its name is too long")};
    default:
      return {tr("its disk has failed ({})", lowered(g_strerror(error != 0 ? error : EIO))), true};
  }
}

std::unique_lock<std::recursive_mutex> sole_use_of_game_files() {
  static std::recursive_mutex mutex;
  return std::unique_lock(mutex);
}

void write_new_file(const fs::path& file, std::string_view bytes) {
  const int error = put_in_place(file, bytes);
  if (error == 0) return;
  throw InputError({file.string()},
                   error == EEXIST ? tr("already exists, and is not overwritten; choose another name")
                   : error == ENOENT
                       ? tr("cannot be written: its folder does not exist; create that first")
                       : tr("cannot be written: {}; choose another place", disk_trouble(error).cause));
}

bool is_read_only(const fs::path& file) {
  constexpr int to_write = 2;
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(fs::absolute(file), ignored);
  return g_access(in_utf8(real).c_str(), to_write) != 0 ||
         g_access(in_utf8(real.parent_path()).c_str(), to_write) != 0;
}

#ifdef F_OFD_SETLK

// The lock belongs to the descriptor, so SQLite's own, which belong to the process, neither see nor drop it.
// It is on a byte that SQLite never locks.
bool FileClaim::take(const fs::path& file) {
  struct stat held{};
  struct stat named{};
  if (descriptor_ >= 0 && fstat(descriptor_, &held) == 0 && stat(file.c_str(), &named) == 0 &&
      held.st_dev == named.st_dev && held.st_ino == named.st_ino) {
    return true;
  }
  const auto alone = sole_use_of_game_files();
  drop();
  descriptor_ = open(file.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK);
  struct flock mark{};
  mark.l_type = F_WRLCK;
  mark.l_whence = SEEK_SET;
  mark.l_start = 0x5000'0000;
  mark.l_len = 1;
  if (descriptor_ < 0 || fcntl(descriptor_, F_OFD_SETLK, &mark) == 0) return true;
  const bool taken = errno == EAGAIN || errno == EACCES;
  drop();
  return !taken;
}

#else

bool FileClaim::take(const fs::path& /*file*/) { return true; }

#endif

void FileClaim::drop() {
  if (descriptor_ < 0) return;
  const auto alone = sole_use_of_game_files();
  close(std::exchange(descriptor_, -1));
}

}  // namespace kriegsspiel
