#pragma once

#include <wx/panel.h>
#include <wx/scrolwin.h>

#include <string>

#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {

/// One piece of business at the head of the right column: a title, a body that scrolls, and a foot that
/// stays.
class Card : public wxPanel {
 public:
  Card(wxWindow* parent, const std::string& name, const std::string& title, Tone band, Tone ground);

  /// With nothing left to scroll.
  virtual int wanted_height() const;

  /// How far down the body is, to carry over to a card that replaces this one.
  int scrolled() const;
  void scroll_to(int position);

 protected:
  wxWindow* body() const { return body_; }
  wxWindow* foot() const { return foot_; }
  /// What a line of the body or the foot may take.
  int line_width() const { return line_width_; }
  /// Below what its parent, the body or the foot, holds already.
  void add(wxWindow* line, int gap);
  void add(wxWindow* parent, wxSizer* line, int gap);
  /// Scrolls the body down to it, if it is there.
  void bring_into_view(wxWindow& line);
  /// The card's label is the text of all its paragraphs.
  void add_paragraph(const std::string& text, Face face = Face::plain, Tone tone = Tone::ink);

 private:
  int line_width_;
  wxScrolledWindow* body_;
  wxWindow* foot_;
};

}  // namespace kriegsspiel::console
