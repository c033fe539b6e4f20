#include "tests/support/capped.hpp"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define KRIEGSSPIEL_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define KRIEGSSPIEL_SANITIZED
#endif
#endif

namespace kriegsspiel::testing {

Finished run_capped(std::string_view name, std::vector<std::string> arguments, std::string_view input) {
#ifdef KRIEGSSPIEL_SANITIZED
  const std::string caps = "ulimit -t 200";
#else
  const std::string caps = "ulimit -t 10 && ulimit -d 800000";
#endif
  arguments.insert(arguments.begin(), {"sh", "-c", caps + " && exec \"$@\"", "sh", program(name).string()});
  return run_program(arguments, input);
}

}  // namespace kriegsspiel::testing
