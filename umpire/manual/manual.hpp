#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kriegsspiel {

/// A page, such as `rules/core`, and perhaps a heading on it.
struct ManualPlace {
  std::string page;
  std::string anchor;
  bool operator==(const ManualPlace&) const = default;
};

/// From one heading to the next, as plain text.
struct ManualSection {
  int level = 1;
  std::string anchor;
  std::string title;
  std::string text;
};

struct ManualPage {
  std::string html;
  /// The first is the page's own title and opening.
  std::vector<ManualSection> sections;

  const std::string& title() const { return sections.front().title; }
};

struct ManualChapter {
  struct Entry {
    std::string page;
    std::string title;
  };

  std::string title;
  std::vector<Entry> entries;
};

struct ManualHit {
  ManualPlace place;
  std::string title;
  /// Some words round the first that was found.
  std::string excerpt;
};

/// Where a link on that page leads. Nothing for one that leaves the manual.
std::optional<ManualPlace> place_of_link(const std::string& from, std::string_view link);

/// The pages of docs/, as the build wrote them.
class Manual {
 public:
  static constexpr const char* contents_page = "contents";

  /// Throws InputError if the folder holds no manual, or a damaged one.
  explicit Manual(std::filesystem::path folder);

  const std::filesystem::path& folder() const { return folder_; }
  const std::map<std::string, ManualPage>& pages() const { return pages_; }
  /// As the contents page lists them.
  const std::vector<ManualChapter>& chapters() const { return chapters_; }

  /// The sections that hold all of the words, in any letter case. Those with one in their heading come first,
  /// and then those that use them most. The last chapter is the developers', and follows all the rest.
  std::vector<ManualHit> search(std::string_view words) const;

 private:
  std::filesystem::path folder_;
  std::map<std::string, ManualPage> pages_;
  std::vector<ManualChapter> chapters_;
};

}  // namespace kriegsspiel
