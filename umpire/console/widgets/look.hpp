#pragma once

#include <wx/colour.h>
#include <wx/font.h>
#include <wx/string.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "displays/drawing/style.hpp"

class wxButton;
class wxCheckBox;
class wxPanel;
class wxStaticText;
class wxWindow;

// The console's colours, lettering and plainest controls.

namespace kriegsspiel::console {

enum class Tone : std::uint32_t {
  paper = 0xfbf9f4,
  panel = 0xefebe1,
  rule = 0xd5cebd,
  ink = 0x25282b,
  faint = 0x6d6a61,
  accent = 0x2c5545,
  chosen = 0xdde8dc,
  attention = 0x96590a,
  attention_paper = 0xfcf1d8,
  refusal = 0xa3281f,
  white = 0xffffff,
};

Colour colour_of(Tone tone, double alpha = 1);
wxColour to_wx(Colour colour);
wxColour to_wx(Tone tone);

enum class Face { plain, strong, small, heading, typed, title, display };

wxFont font_of(Face face);

wxString to_wx(std::string_view utf8);
std::string to_utf8(const wxString& text);
std::string in_capitals(std::string_view text);
/// With nothing that a menu would take for a mnemonic or a shortcut.
wxString menu_label(std::string_view text);
std::filesystem::path home_folder();
wxString path_text(const std::filesystem::path& path);
std::filesystem::path to_path(const wxString& text);
/// With `~` for the home folder.
std::string shown_path(const std::filesystem::path& path);

void put_on_clipboard(const wxString& text);

/// Broken into lines of at most that width.
wxString wrapped(wxWindow* window, const wxFont& font, const wxString& text, int width);

wxPanel* make_panel(wxWindow* parent, Tone ground);
/// Wraps if it is given a width.
wxStaticText* make_label(wxWindow* parent, std::string_view text, Face face = Face::plain,
                         Tone tone = Tone::ink, int width = 0);
void set_label(wxStaticText* label, std::string_view text, int width = 0);
/// A band across a column that names what lies below it.
wxPanel* make_heading(wxWindow* parent, std::string_view text);
wxButton* make_button(wxWindow* parent, const std::string& name, std::string_view text,
                      std::function<void()> pressed);
wxCheckBox* make_check(wxWindow* parent, const std::string& name, std::string_view text,
                       std::function<void()> changed);
/// Fills a button with a colour, to mark it as the one to press, or makes it plain again.
void emphasise(wxButton* button, bool on = true, Tone tone = Tone::accent);

}  // namespace kriegsspiel::console
