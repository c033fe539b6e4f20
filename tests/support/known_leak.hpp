#pragma once

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): they are LeakSanitizer's.
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace kriegsspiel::testing {

/// LeakSanitizer passes over what this thread allocates meanwhile. It is for a library's own leak that has no
/// name to be suppressed by.
class KnownLeak {
 public:
  KnownLeak() {
    if (__lsan_disable != nullptr) __lsan_disable();
  }
  ~KnownLeak() {
    if (__lsan_enable != nullptr) __lsan_enable();
  }
  KnownLeak(const KnownLeak&) = delete;
  KnownLeak& operator=(const KnownLeak&) = delete;
};

}  // namespace kriegsspiel::testing
