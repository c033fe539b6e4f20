#include "maps/import/terminal.hpp"

#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <string>

#include "maps/text/language.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace kriegsspiel {
namespace {

constexpr int standard_error = 2;
constexpr int bar_width = 30;
constexpr std::string_view wipe = "\r\x1b[K";

/// `stoppable`, `holding`, or the signal that came while holding.
constexpr int stoppable = 0;
constexpr int holding = -1;
std::atomic<int> stopping = stoppable;
std::atomic<bool> has_bar = false;
std::string last_words;

/// It runs in a signal handler, and so allocates nothing.
void stop(int signal) {
  if (has_bar) [[maybe_unused]]
    const auto wiped = write(standard_error, wipe.data(), wipe.size());
  [[maybe_unused]] const auto said = write(standard_error, last_words.data(), last_words.size());
  // As a shell reports a program that a signal ended.
  std::_Exit(128 + signal);
}

void on_signal(int signal) {
  int expected = holding;
  if (!stopping.compare_exchange_strong(expected, signal) && expected == stoppable) stop(signal);
}

}  // namespace

ProgressBar::ProgressBar() { has_bar = isatty(standard_error) != 0; }

ProgressBar::~ProgressBar() {
  if (has_bar.exchange(false)) std::fputs(wipe.data(), stderr);
}

void ProgressBar::show(int percent, std::string_view stage) const {
  if (!has_bar) return;
  const std::string done(static_cast<std::size_t>(percent * bar_width / 100), '#');
  std::fputs(fmt::format("{}[{:.<{}}] {:3}% {}", wipe, done, bar_width, percent, stage).c_str(), stderr);
}

void stop_when_asked() {
  last_words = tr("Cancelled. Nothing was written.") + "\n";
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
#ifndef _WIN32
  std::signal(SIGHUP, on_signal);
  // The window that reads the report may have gone.
  std::signal(SIGPIPE, on_signal);
#endif
}

Unstoppable::Unstoppable() { stopping = holding; }

Unstoppable::~Unstoppable() {
  if (finished_) return;
  if (const int signal = stopping.exchange(stoppable); signal != holding) stop(signal);
}

bool Unstoppable::finish() { return finished_ = stopping == holding; }

}  // namespace kriegsspiel
