#pragma once

#include <memory>
#include <string>
#include <utility>

#include "maps/language/languages.hpp"

namespace kriegsspiel::testing {

/// Another language, until the end of the scope.
class Speaking {
 public:
  explicit Speaking(std::shared_ptr<const Phrasebook> phrasebook) { speak(std::move(phrasebook)); }
  explicit Speaking(const std::string& code) : Speaking(phrasebook_of(code)) {}
  ~Speaking() { speak(nullptr); }
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
};

}  // namespace kriegsspiel::testing
