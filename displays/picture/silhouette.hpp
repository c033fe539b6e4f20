#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "displays/picture/picture.hpp"

// A silhouette travels in a picture as the lookout's own words, so that a screen can draw no more than a slip
// would say. Those words are parsed, so they are English in every game, and `as_read` translates them.

namespace kriegsspiel {

/// A ship as far as she can be made out. With nothing at all, she is only smoke.
struct Silhouette {
  /// In metres.
  std::optional<int> length;
  std::optional<int> funnels;
  std::optional<int> masts;
  std::optional<int> turrets;
  bool operator==(const Silhouette&) const = default;
};

/// "smoke", or "about 150 m, 4 funnels, 1 mast, no turrets".
std::string in_words(const Silhouette& silhouette);
/// The reverse. It passes over a guess, and gives nothing for any other words.
std::optional<Silhouette> silhouette_in(std::string_view words);

std::string with_guess(const std::string& words, const std::string& guess);
/// Empty if there is none.
std::string guess_in(const std::string& words);

/// What a lookout says of a target that he has not yet made out.
inline constexpr const char* unidentified = "unidentified";

/// Any of the above in the reader's language. Other words come back as they are.
std::string as_read(const std::string& words);
/// The same for a picture's listing, whose columns are English because XML names its attributes by them.
Listing as_read(Listing listing);

/// The title of the listing of classes. Its columns are the class, its silhouette, its knots and a note.
inline constexpr std::string_view recognition_sheet_title = "Recognition sheet";
/// Null if the picture has none.
const Listing* recognition_sheet_in(const Picture& picture);

inline bool is_hull(const std::string& marking) { return marking == "ship" || marking == "submarine"; }

}  // namespace kriegsspiel
