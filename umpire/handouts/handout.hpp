#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "displays/drawing/style.hpp"
#include "displays/picture/picture.hpp"
#include "umpire/news/news.hpp"

// What a player is handed, read or sent. Nothing here can reach the game: it is given one seat's picture.

namespace kriegsspiel {

class Pages;

struct HandoutEntry {
  /// Who wrote it, or whom it concerns. It may be empty.
  std::string lead;
  std::string text;
};

struct Section {
  std::string heading;
  std::vector<HandoutEntry> entries;
};

/// A slip or a recap: words, and the map that goes with them.
struct Handout {
  Picture picture;
  /// "News at 06:20, since 06:10".
  std::string occasion;
  std::vector<Section> sections;
};

Handout slip_of(const Picture& picture, const LastSlip& last);
/// Where the seat stands, for a player who comes back after a week.
Handout recap_of(const Picture& picture);

/// Each is left without entries if there is nothing to say.
Section dispatches_section(const Picture& picture, std::string heading,
                           const std::vector<ReceivedDispatch>& dispatches);
Section contacts_section(const Picture& picture, std::string heading, const std::vector<Contact>& contacts);
Section troops_section(const Picture& picture, bool commanded);
/// "north of the Old Mill (C4)".
std::string place_words(const Map& chart, Point point);

/// To read aloud or to paste.
std::string as_text(const Handout& handout);
/// Each begins a page.
std::string as_pdf(const std::vector<Handout>& handouts, const Style& style = {});
void write_section(Pages& pages, const Section& section);

/// A seat's id as part of a file's name. No two ids give the same.
std::string file_word(const SeatId& seat);
/// Makes the folder if need be. Throws InputError.
void make_folder(const std::filesystem::path& folder);
/// `folder/stem.extension`, with a number after the stem if a file of other contents has that name. Throws
/// InputError.
std::filesystem::path keep_file(const std::filesystem::path& folder, const std::string& stem,
                                const std::string& extension, const std::string& bytes);
/// Writes the map and the words into the seat's own folder under `folder`. Throws InputError.
std::vector<std::filesystem::path> export_handout(const Handout& handout, const std::filesystem::path& folder,
                                                  const Style& style = {});

}  // namespace kriegsspiel
