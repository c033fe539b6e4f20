#include "umpire/console/widgets/look.hpp"

#include <glib.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/clipbrd.h>
#include <wx/dcclient.h>
#include <wx/panel.h>
#include <wx/settings.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "maps/text/language.hpp"

namespace kriegsspiel::console {

Colour colour_of(Tone tone, double alpha) {
  const auto part = [&](int shift) { return (static_cast<std::uint32_t>(tone) >> shift & 0xff) / 255.0; };
  return {part(16), part(8), part(0), alpha};
}

wxColour to_wx(Colour colour) {
  const auto part = [](double share) { return static_cast<unsigned char>(std::lround(share * 255)); };
  return {part(colour.red), part(colour.green), part(colour.blue)};
}

wxColour to_wx(Tone tone) { return to_wx(colour_of(tone)); }

wxFont font_of(Face face) {
  const wxFont system = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT);
  const auto serif = [&](double scale) {
    return wxFont(wxFontInfo(system.GetFractionalPointSize() * scale).FaceName("Linux Libertine O").Bold());
  };
  switch (face) {
    case Face::plain:
      return system.Scaled(0.92F);
    case Face::strong:
      return system.Scaled(0.92F).Bold();
    case Face::small:
      return system.Scaled(0.84F);
    case Face::heading:
      return system.Scaled(0.78F).Bold();
    case Face::typed:
      return wxFontInfo(system.GetFractionalPointSize() * 0.9).Family(wxFONTFAMILY_TELETYPE);
    case Face::title:
      return serif(1.45);
    case Face::display:
      return serif(2.6);
  }
  return system;
}

wxString to_wx(std::string_view utf8) {
  const wxString text = wxString::FromUTF8(utf8.data(), utf8.size());
  // A file's name, and so an error about it, may be in an older encoding.
  return text.empty() ? wxString::From8BitData(utf8.data(), utf8.size()) : text;
}

std::string to_utf8(const wxString& text) { return text.utf8_string(); }

// wxString::Upper knows only the letters of the C library's locale.
std::string in_capitals(std::string_view text) {
  const std::unique_ptr<char, void (*)(void*)> upper(g_utf8_strup(to_utf8(to_wx(text)).c_str(), -1), g_free);
  return upper.get();
}

wxString menu_label(std::string_view text) {
  wxString label = wxControl::EscapeMnemonics(to_wx(text));
  for (const char* space : {"\t", "\n"}) label.Replace(space, " ");
  return label;
}

// wxGetHomeDir reads the name in the C library's locale, which may know no accents.
std::filesystem::path home_folder() { return to_path(to_wx(g_get_home_dir())); }

wxString path_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return to_wx(std::string(text.begin(), text.end()));
}

std::filesystem::path to_path(const wxString& text) {
  const std::string utf8 = to_utf8(text);
  return std::u8string(utf8.begin(), utf8.end());
}

std::string shown_path(const std::filesystem::path& path) {
  const wxString whole = path_text(std::filesystem::absolute(path).lexically_normal());
  wxString rest;
  return to_utf8(whole.StartsWith(path_text(home_folder()) + "/", &rest) ? "~/" + rest : whole);
}

void put_on_clipboard(const wxString& text) {
  if (const wxClipboardLocker lock; !!lock) wxTheClipboard->SetData(new wxTextDataObject(text));
}

// wxTextWrapper measures in the window's font only, and lets a long path run over the edge.
wxString wrapped(wxWindow* window, const wxFont& font, const wxString& text, int width) {
  wxClientDC dc(window);
  dc.SetFont(font);
  wxArrayString lines;
  for (wxString rest : wxSplit(text, '\n', '\0')) {
    for (wxArrayInt ends; rest.length() > 1 && dc.GetTextExtent(rest).x > width;) {
      dc.GetPartialTextExtents(rest, ends);
      const auto fitting =
          static_cast<std::size_t>(std::upper_bound(ends.begin(), ends.end(), width) - ends.begin());
      const std::size_t space = rest.rfind(' ', fitting);
      const bool at_space = space != wxString::npos && space > 0;
      const std::size_t cut = at_space ? space : std::clamp<std::size_t>(fitting, 1, rest.length() - 1);
      lines.push_back(rest.substr(0, cut));
      rest.erase(0, cut + (at_space ? 1 : 0));
    }
    lines.push_back(rest);
  }
  return wxJoin(lines, '\n', '\0');
}

wxPanel* make_panel(wxWindow* parent, Tone ground) {
  auto* panel = new wxPanel(parent);
  panel->SetBackgroundColour(to_wx(ground));
  return panel;
}

wxStaticText* make_label(wxWindow* parent, std::string_view text, Face face, Tone tone, int width) {
  auto* label = new wxStaticText(parent, wxID_ANY, "");
  label->SetFont(font_of(face));
  label->SetForegroundColour(to_wx(tone));
  set_label(label, text, width);
  return label;
}

void set_label(wxStaticText* label, std::string_view text, int width) {
  label->SetLabelText(width > 0 ? wrapped(label, label->GetFont(), to_wx(text), width) : to_wx(text));
  // GTK measures a label in its old font until it has been shown.
  wxClientDC dc(label);
  dc.SetFont(label->GetFont());
  label->SetMinSize(dc.GetMultiLineTextExtent(label->GetLabelText()) + wxSize(2, 1));
}

wxPanel* make_heading(wxWindow* parent, std::string_view text) {
  wxPanel* band = make_panel(parent, Tone::panel);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(band->FromDIP(10), band->FromDIP(24));
  row->Add(make_label(band, in_capitals(text), Face::heading, Tone::faint), wxSizerFlags().Centre());
  band->SetSizer(row);
  return band;
}

wxButton* make_button(wxWindow* parent, const std::string& name, std::string_view text,
                      std::function<void()> pressed) {
  auto* button = new wxButton(parent, wxID_ANY, wxControl::EscapeMnemonics(to_wx(text)));
  button->SetName(to_wx(name));
  button->Bind(wxEVT_BUTTON, [pressed = std::move(pressed)](wxCommandEvent&) { pressed(); });
  return button;
}

wxCheckBox* make_check(wxWindow* parent, const std::string& name, std::string_view text,
                       std::function<void()> changed) {
  auto* check = new wxCheckBox(parent, wxID_ANY, wxControl::EscapeMnemonics(to_wx(text)));
  check->SetName(to_wx(name));
  check->SetFont(font_of(Face::plain));
  check->SetForegroundColour(to_wx(Tone::ink));
  check->Bind(wxEVT_CHECKBOX, [changed = std::move(changed)](wxCommandEvent&) { changed(); });
  return check;
}

void emphasise(wxButton* button, bool on, Tone tone) {
#ifdef __WXOSX__
  // A button keeps its pale face there, on which white words could not be read.
  button->SetForegroundColour(on ? to_wx(tone) : wxNullColour);
#else
  button->SetBackgroundColour(on ? to_wx(tone) : wxNullColour);
  button->SetForegroundColour(on ? to_wx(Tone::white) : wxNullColour);
#endif
}

}  // namespace kriegsspiel::console
