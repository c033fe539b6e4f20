#include "umpire/manual/manual.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <utility>

#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

namespace fs = std::filesystem;

void gather_text(pugi::xml_node node, std::string& text) {
  text += node.value();
  for (const pugi::xml_node child : node) gather_text(child, text);
}

std::string text_of(pugi::xml_node node) {
  std::string text;
  gather_text(node, text);
  return text;
}

pugi::xml_node parse_page(pugi::xml_document& document, const std::string& html, const fs::path& file) {
  const bool parsed = document.load_string(html.c_str(), pugi::parse_default | pugi::parse_ws_pcdata);
  const pugi::xml_node main = document.first_element_by_path("html/body/main");
  if (!parsed || !main.child("h1"))
    throw InputError({file.string()}, tr("is no page of the manual; install Kriegsspiel again"));
  return main;
}

std::vector<ManualSection> sections_of(pugi::xml_node main) {
  std::vector<ManualSection> sections;
  for (pugi::xml_node node = main.child("h1"); node; node = node.next_sibling()) {
    const std::string_view name = node.name();
    if (name.size() == 2 && name[0] == 'h' && name != "hr") {
      sections.push_back({name[1] - '0', node.attribute("id").value(), text_of(node)});
    } else {
      gather_text(node, sections.back().text);
    }
  }
  return sections;
}

std::vector<ManualChapter> chapters_of(pugi::xml_node contents) {
  std::vector<ManualChapter> chapters;
  for (const pugi::xml_node heading : contents.children("h2")) {
    ManualChapter chapter{text_of(heading)};
    for (const pugi::xml_node item : heading.next_sibling("ul").children("li")) {
      const pugi::xml_node link = item.child("a");
      if (const auto place = place_of_link(Manual::contents_page, link.attribute("href").value()))
        chapter.entries.push_back({place->page, text_of(link)});
    }
    chapters.push_back(std::move(chapter));
  }
  return chapters;
}

int times_in(std::string_view text, std::string_view word) {
  int times = 0;
  for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + word.size())) ++times;
  return times;
}

std::string excerpt_round(std::string_view text, std::string_view sought) {
  constexpr std::ptrdiff_t before = 4;
  constexpr std::ptrdiff_t length = 13;
  const std::vector<std::string_view> words = split_at_spaces(text);
  const std::ptrdiff_t found =
      std::ranges::find_if(words, [&](auto word) { return times_in(lowered(word), sought) > 0; }) -
      words.begin();
  const std::ptrdiff_t first = found == std::ssize(words) ? 0 : std::max(found, before) - before;
  const std::ptrdiff_t end = std::min(first + length, std::ssize(words));
  std::string excerpt = first > 0 ? "…" : "";
  for (std::ptrdiff_t index = first; index < end; ++index)
    excerpt.append(index > first ? " " : "").append(words[index]);
  return end < std::ssize(words) ? excerpt + "…" : excerpt;
}

/// How often the words stand in the heading, and how often below it. Nothing unless all are there.
std::optional<std::pair<int, int>> weight_of(const ManualSection& section,
                                             const std::vector<std::string_view>& words) {
  const std::string title = lowered(section.title);
  const std::string text = lowered(section.text);
  std::pair<int, int> weight;
  for (const std::string_view word : words) {
    const int above = times_in(title, word);
    const int below = times_in(text, word);
    if (above + below == 0) return std::nullopt;
    weight.first += above;
    weight.second += below;
  }
  return weight;
}

}  // namespace

std::optional<ManualPlace> place_of_link(const std::string& from, std::string_view link) {
  constexpr std::string_view extension = ".html";
  const std::size_t mark = std::min(link.find('#'), link.size());
  const std::string anchor(link.substr(std::min(mark + 1, link.size())));
  const std::string_view file = link.substr(0, mark);
  if (file.empty()) return ManualPlace{from, anchor};
  if (!file.ends_with(extension) || file.find(':') != file.npos) return std::nullopt;
  const fs::path page = fs::path(from).parent_path() / file.substr(0, file.size() - extension.size());
  return ManualPlace{page.lexically_normal().generic_string(), anchor};
}

Manual::Manual(fs::path folder) : folder_(std::move(folder)) {
  std::error_code missing;
  for (const fs::path& file : fs::recursive_directory_iterator(folder_, missing)) {
    if (file.extension() != ".html") continue;
    const std::string name = file.lexically_relative(folder_).replace_extension().generic_string();
    std::string html = read_file(file);
    pugi::xml_document document;
    const pugi::xml_node main = parse_page(document, html, file);
    if (name == contents_page) chapters_ = chapters_of(main);
    pages_[name] = {std::move(html), sections_of(main)};
  }
  if (!pages_.contains(contents_page))
    throw InputError({folder_.string()}, tr("holds no manual; install Kriegsspiel again"));
}

std::vector<ManualHit> Manual::search(std::string_view words) const {
  const std::string lower = lowered(words);
  const std::vector<std::string_view> sought = split_at_spaces(lower);
  if (sought.empty()) return {};
  std::multimap<std::pair<bool, std::pair<int, int>>, ManualHit, std::greater<>> ranked;
  for (const auto& [name, page] : pages_) {
    if (name == contents_page) continue;
    const bool for_umpires = chapters_.empty() || std::ranges::count(chapters_.back().entries, name,
                                                                     &ManualChapter::Entry::page) == 0;
    for (const ManualSection& section : page.sections) {
      const auto weight = weight_of(section, sought);
      if (!weight) continue;
      const std::string title = section.level == 1 ? section.title : page.title() + " › " + section.title;
      ranked.emplace(std::pair(for_umpires, *weight),
                     ManualHit{{name, section.anchor}, title, excerpt_round(section.text, sought[0])});
    }
  }
  std::vector<ManualHit> hits;
  for (auto& [weight, hit] : ranked) hits.push_back(std::move(hit));
  return hits;
}

}  // namespace kriegsspiel
