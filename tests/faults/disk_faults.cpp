// Preloaded into a program, this counts its calls that change or sync files in one folder, and spoils them
// from a chosen one on. See tests/support/disk_faults.hpp.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/types.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

namespace {

std::atomic<long> calls = 0;

template <class Function>
Function* next(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

std::string_view setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string file_of(int descriptor) {
  const int kept = errno;
  std::error_code ignored;
  std::string file = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored);
  errno = kept;
  return file;
}

void trace(const std::string& line) {
  const int file = open(std::getenv("DISK_FAULT_TRACE"), O_WRONLY | O_CREAT | O_APPEND, 0600);
  syscall(SYS_write, file, line.data(), line.size());
  close(file);
}

/// `act` makes the call, and with `true` only half of a write.
template <class Act>
auto counted(std::string_view call, const std::string& file, const Act& act) -> decltype(act(false)) {
  const std::string_view folder = setting("DISK_FAULT_FOLDER");
  if (folder.empty() || !file.starts_with(folder)) return act(false);
  if (!setting("DISK_FAULT_TRACE").empty())
    trace(std::string(call) + " " + file.substr(folder.size()) + "\n");
  const long number = calls++;
  const std::string_view fault = setting("DISK_FAULT");
  if (fault == "none" || number < std::strtol(std::getenv("DISK_FAULT_AT"), nullptr, 10)) return act(false);
  if (fault == "kill") {
    if (call == "write") act(true);
    kill(getpid(), SIGKILL);
  }
  if (fault == "full" && call != "write") return act(false);
  errno = fault == "full" ? ENOSPC : EIO;
  return -1;
}

ssize_t counted_write(const char* name, int descriptor, const void* bytes, size_t count, off_t at) {
  return counted("write", file_of(descriptor), [&](bool half) {
    return next<ssize_t(int, const void*, size_t, off_t)>(name)(descriptor, bytes, half ? count / 2 : count,
                                                                at);
  });
}

int counted_sync(const char* name, int descriptor) {
  return counted("sync", file_of(descriptor), [&](bool) { return next<int(int)>(name)(descriptor); });
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count) {
  return counted("write", file_of(descriptor), [&](bool half) {
    return next<ssize_t(int, const void*, size_t)>("write")(descriptor, bytes, half ? count / 2 : count);
  });
}

ssize_t pwrite(int descriptor, const void* bytes, size_t count, off_t at) {
  return counted_write("pwrite", descriptor, bytes, count, at);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t at) {
  return counted_write("pwrite64", descriptor, bytes, count, at);
}

int fsync(int descriptor) { return counted_sync("fsync", descriptor); }
int fdatasync(int descriptor) { return counted_sync("fdatasync", descriptor); }

int unlink(const char* file) noexcept {
  return counted("unlink", file, [&](bool) { return next<int(const char*)>("unlink")(file); });
}

int renameat2(int from_folder, const char* from, int to_folder, const char* to, unsigned flags) noexcept {
  return counted("rename", to, [&](bool) {
    return next<int(int, const char*, int, const char*, unsigned)>("renameat2")(from_folder, from, to_folder,
                                                                                to, flags);
  });
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
