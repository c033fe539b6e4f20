#pragma once

#include <sys/types.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {

/// The Chromium that is on the PATH, headless, with one tab. It is driven through a pair of pipes, and opens
/// no port. Failures throw.
class Browser {
 public:
  Browser();
  ~Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;

  void open(const std::filesystem::path& file, int width, int height);
  nlohmann::json value_of(const std::string& expression);
  std::string text_of(const std::string& selector);
  int count_of(const std::string& selector);
  /// With the mouse, at that share of the element's width.
  void click(const std::string& selector, double across = 0.5);
  void press(const std::string& key, int code);
  /// Into build/screenshots.
  void photograph(const std::string& name);

  /// Errors of scripts, and whatever the page's policy has refused.
  const std::vector<std::string>& complaints() const { return complaints_; }
  /// Every address that the page has asked for, other than data within it.
  const std::vector<std::string>& requests() const { return requests_; }

 private:
  nlohmann::json call(const std::string& method, const nlohmann::json& parameters = nlohmann::json::object());
  nlohmann::json next_message();

  Scratch profile_;
  pid_t id_ = -1;
  int to_ = -1;
  int from_ = -1;
  int calls_ = 0;
  bool loaded_ = false;
  std::string unread_;
  std::string session_;
  std::vector<std::string> complaints_;
  std::vector<std::string> requests_;
};

}  // namespace kriegsspiel::testing
