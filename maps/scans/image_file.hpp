#pragma once

#include <string>
#include <utility>

namespace kriegsspiel {

/// A scan's file, which all copies of a map share.
class ImageFile {
 public:
  explicit ImageFile(std::string bytes) : bytes_(std::move(bytes)) {}

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

}  // namespace kriegsspiel
