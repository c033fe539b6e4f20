#pragma once

#include <string>
#include <vector>

// How map files spell the kinds of things, each list in the order of its enum.

namespace kriegsspiel {

inline constexpr int map_format = 1;

inline const std::vector<std::string> place_kind_words{"town", "village", "hamlet",
                                                       "farm", "hill",    "locality"};
inline const std::vector<std::string> road_class_words{"highway", "road", "track", "path"};
inline const std::vector<std::string> area_kind_words{"wood",  "village", "marsh",
                                                      "water", "rough",   "mountain"};
inline const std::vector<std::string> look_words{"staff", "strategic", "table", "sea"};
inline const std::vector<std::string> river_kind_words{"river", "stream"};
inline const std::vector<std::string> crossing_kind_words{"bridge", "ford"};

}  // namespace kriegsspiel
