#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "umpire/editor/draft/proof.hpp"

namespace kriegsspiel::editor {

/// Keeps a proof up with a draft, on threads of its own. New ground is shown without waiting for the troops,
/// and the troops without waiting for the checks. Versions that are overtaken are skipped.
class Proofreading {
 public:
  struct Reached {
    /// Its `map` is null until the first has been read.
    Proof proof;
    /// Its ground and troops are those of the latest papers.
    bool is_current = false;
    /// So are its problems.
    bool is_checked = false;
    /// The map with its drawing laid over a scan that would hide it. Null if none would.
    std::shared_ptr<const Map> tracing;
  };

  /// `advanced` is called on any thread, but not once this has been destroyed.
  Proofreading(std::vector<Check> checks, std::function<void()> advanced);
  ~Proofreading();

  void follow(const Papers& papers);
  Reached reached() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel::editor
