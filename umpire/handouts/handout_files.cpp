#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "displays/drawing/paper/pages.hpp"
#include "displays/drawing/sheet.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "umpire/handouts/handout.hpp"

namespace kriegsspiel {

namespace fs = std::filesystem;

void write_section(Pages& pages, const Section& section) {
  if (section.entries.empty()) return;
  pages.heading(section.heading);
  for (const auto& [lead, text] : section.entries) {
    if (!lead.empty()) pages.subheading(lead);
    std::istringstream paragraphs(text);
    for (std::string paragraph; std::getline(paragraphs, paragraph);) pages.paragraph(paragraph);
  }
}

std::string as_pdf(const std::vector<Handout>& handouts, const Style& style) {
  // Smaller than this, a map is better on a page of its own.
  constexpr double least_map = 280;
  Pages pages(handouts.size() == 1 ? handouts.front().picture.title : tr("Handouts"));
  for (const Handout& handout : handouts) {
    const Picture& picture = handout.picture;
    pages.begin_part(tr("For {} alone", picture.title), colour_of(picture.livery, style));
    pages.title(picture.title, handout.occasion);
    if (handout.sections.empty()) pages.paragraph(tr("Nothing new."));
    for (const Section& section : handout.sections) write_section(pages, section);
    if (pages.room() < least_map) pages.new_page();
    pages.map(picture, pages.room(), style);
  }
  return pages.finish();
}

std::string file_word(const SeatId& seat) {
  std::string word;
  for (const char letter : seat.text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = byte >= 0x80 || std::isalnum(byte) != 0 || letter == '-' || letter == '_';
    word += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return word;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw InputError({folder.string()},
                     tr("cannot be made a folder ({}); name one that you may write in", error.message()));
  }
}

fs::path keep_file(const fs::path& folder, const std::string& stem, const std::string& extension,
                   const std::string& bytes) {
  make_folder(folder);
  for (int number = 1;; ++number) {
    const fs::path file = folder / (stem + (number == 1 ? "" : fmt::format("-{}", number)) + extension);
    if (!fs::exists(file)) {
      write_file(file, bytes);
      return file;
    }
    if (fs::is_regular_file(file) && read_file(file) == bytes) return file;
  }
}

std::vector<fs::path> export_handout(const Handout& handout, const fs::path& folder, const Style& style) {
  const std::string seat = file_word(handout.picture.seat);
  const std::string stem = fmt::format("{}-turn-{:03}", seat, handout.picture.turn.number);
  return {keep_file(folder / seat, stem, ".png", sheet_as_png(handout.picture, style)),
          keep_file(folder / seat, stem, ".txt", as_text(handout))};
}

}  // namespace kriegsspiel
