#pragma once

#include <optional>
#include <string>
#include <vector>

// The verbs that write what players are handed. Each throws InputError for an input that it refuses.

namespace kriegsspiel::cli {

struct HandOut {
  std::string file;
  /// All that are in play, if none is named.
  std::vector<std::string> seats;
  std::optional<std::string> out;
  int forms = 12;
  /// The game is to note that the seats have had their news.
  bool given = false;
  bool high_contrast = false;
  bool nato = false;
};

void pack(const HandOut& call);
void recognition(const HandOut& call);
void slips(const HandOut& call);
void export_news(const HandOut& call);
void recap(const HandOut& call);

}  // namespace kriegsspiel::cli
