#pragma once

#include <string_view>

// The importer's dealings with the platform: its terminal, and being told to stop.

namespace kriegsspiel {

/// A bar on standard error, if that is a terminal. It is wiped when it goes.
class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(int percent, std::string_view stage) const;
};

/// From now on Ctrl-C, SIGTERM or a closed terminal ends the program at once.
void stop_when_asked();

/// While one lives, the program is not ended, so that it can first tidy up.
class Unstoppable {
 public:
  Unstoppable();
  /// Ends the program if that was asked for meanwhile, unless the work is finished.
  ~Unstoppable();
  Unstoppable(const Unstoppable&) = delete;
  Unstoppable& operator=(const Unstoppable&) = delete;

  /// False if it was asked to stop. Otherwise it is too late to ask.
  bool finish();

 private:
  bool finished_ = false;
};

}  // namespace kriegsspiel
