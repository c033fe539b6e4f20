#include "umpire/console/manual/markup.hpp"

#include <fmt/core.h>
#include <wx/filename.h>
#include <wx/filesys.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <pugixml.hpp>
#include <sstream>

#include "maps/text/words.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

constexpr std::string_view typed_colour = "#6b3f05";

std::string html_colour(Tone tone) { return fmt::format("#{:06x}", static_cast<std::uint32_t>(tone)); }

std::string html_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const bool special = letter == '&' || letter == '<' || letter == '>' || letter == '"';
    safe += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return safe;
}

/// A small picture is not blown up. A PNG has its width in bytes 16 to 19.
int percent_of_column(const std::filesystem::path& picture) {
  std::array<char, 20> head{};
  std::ifstream(picture, std::ios::binary).read(head.data(), head.size());
  const int width = static_cast<unsigned char>(head[18]) * 256 + static_cast<unsigned char>(head[19]);
  return std::min(100, 100 * width / manual_column_width);
}

/// What stands before and after an element's content.
struct Dress {
  std::string before;
  std::string after;
};

class PageTailor {
 public:
  PageTailor(std::filesystem::path folder, std::string_view marked)
      : folder_(std::move(folder)), marked_(lowered(marked)) {}

  std::string content_of(pugi::xml_node parent) const {
    std::string markup;
    for (const pugi::xml_node node : parent) {
      if (node.type() == pugi::node_pcdata) {
        markup += with_marks(node.value());
      } else if (std::string_view(node.name()) == "pre") {
        markup += listing(node.child_value("code"));
      } else {
        const auto [before, after] = dress_of(node);
        markup += before + content_of(node) + after;
      }
    }
    return markup;
  }

 private:
  std::string with_marks(std::string_view text) const {
    const std::string lower = lowered(text);
    // A few letters change their length with their case.
    if (lower.size() != text.size()) return html_text(text);
    std::string markup;
    for (std::size_t done = 0;;) {
      std::size_t start = text.size();
      std::size_t length = 0;
      for (const std::string_view word : split_at_spaces(marked_)) {
        if (const std::size_t at = lower.find(word, done); at < start) start = at, length = word.size();
      }
      markup += html_text(text.substr(done, start - done));
      if (length == 0) return markup;
      markup +=
          R"(<span style="background-color:#ffe58a">)" + html_text(text.substr(start, length)) + "</span>";
      done = start + length;
    }
  }

  /// A line that is too long goes on beneath its own indent. In a <pre> it would run out of the window.
  std::string listing(const std::string& text) const {
    const auto typed = [&](std::string part) {
      for (std::size_t at = 0; (at = part.find("  ", at)) != part.npos;) part.replace(at, 1, "\u00a0");
      return fmt::format(R"(<font size="2" color="{}"><tt>{}</tt></font>)", typed_colour, with_marks(part));
    };
    std::string rows;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
      std::string margin = "\u00a0";
      for (std::size_t count = 0; count < indent; ++count) margin += "\u00a0";
      rows += fmt::format(
          R"(<table cellspacing="0" cellpadding="0"><tr><td nowrap>{}</td><td>{}</td></tr></table>)",
          typed(margin), typed(line.substr(indent)));
    }
    return fmt::format(R"(<p><table width="100%" cellspacing="0" cellpadding="8" bgcolor="{}">)"
                       "<tr><td>{}</td></tr></table></p>",
                       html_colour(Tone::panel), rows);
  }

  Dress dress_of(pugi::xml_node node) const {
    const std::string name = node.name();
    const auto attribute = [&](const char* key) { return html_text(node.attribute(key).value()); };
    if (name.size() == 2 && name[0] == 'h' && name != "hr") {
      const int level = name[1] - '0';
      return {fmt::format(R"({}<p><a name="{}"></a><font face="Linux Libertine O" size="{}" color="{}"><b>)",
                          level == 2 ? R"(<p><font size="1">&nbsp;</font></p>)" : "", attribute("id"),
                          std::max(8 - level, 4), html_colour(level == 1 ? Tone::ink : Tone::accent)),
              "</b></font></p>"};
    }
    if (name == "a") return {fmt::format(R"(<a href="{}">)", attribute("href")), "</a>"};
    if (name == "img") {
      const std::filesystem::path file = (folder_ / node.attribute("src").value()).lexically_normal();
      const wxString address = wxFileSystem::FileNameToURL(wxFileName(path_text(file)));
      return {
          fmt::format(R"(<img src="{}" width="{}%">)", html_text(to_utf8(address)), percent_of_column(file))};
    }
    if (name == "code" && std::string_view(node.parent().name()).starts_with('h')) return {};
    if (name == "code") return {fmt::format(R"(<font color="{}"><tt>)", typed_colour), "</tt></font>"};
    // The table's own colour shows between the cells, as a ruled line.
    if (name == "table") {
      return {fmt::format(R"(<p><table width="100%" cellspacing="1" cellpadding="6" bgcolor="{}">)",
                          html_colour(Tone::rule)),
              "</table></p>"};
    }
    if (name == "th" || name == "td") {
      const bool head = name == "th";
      return {fmt::format(R"(<td valign="top" align="{}" bgcolor="{}"><font size="2">{})",
                          html_text(node.attribute("align").as_string("left")),
                          html_colour(head ? Tone::panel : Tone::paper), head ? "<b>" : ""),
              head ? "</b></font></td>" : "</font></td>"};
    }
    if (name == "thead" || name == "tbody") return {};
    if (name == "ul" || name == "ol") return {"<p><" + name + ">", "</" + name + "></p>"};
    if (!node.first_child()) return {"<" + name + ">"};
    return {"<" + name + ">", "</" + name + ">"};
  }

  std::filesystem::path folder_;
  std::string marked_;
};

}  // namespace

std::string markup_of(const Manual& manual, const std::string& page, std::string_view marked) {
  pugi::xml_document document;
  document.load_string(manual.pages().at(page).html.c_str(), pugi::parse_default | pugi::parse_ws_pcdata);
  const PageTailor tailor((manual.folder() / page).parent_path(), marked);
  return fmt::format(R"(<html><body bgcolor="{}" text="{}" link="{}">{}</body></html>)",
                     html_colour(Tone::paper), html_colour(Tone::ink), html_colour(Tone::accent),
                     tailor.content_of(document.first_element_by_path("html/body/main")));
}

}  // namespace kriegsspiel::console
