#pragma once

#include <functional>

namespace kriegsspiel {

/// As many as the processor runs at once, but no more than short jobs gain from.
int usual_threads();

/// Calls `job` once for each number below `count`, on at most so many threads, the caller's among them. The
/// jobs must not depend on each other, nor on who runs them.
void share_out(int count, int threads, const std::function<void(int)>& job);

}  // namespace kriegsspiel
