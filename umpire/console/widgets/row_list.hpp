#pragma once

#include <wx/vlbox.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "umpire/console/widgets/layout_report.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {

enum class Fold { none, open, shut };

/// From left to right: fold, chip, lead, text, aside. The note goes below.
struct Row {
  std::string key;
  int depth = 0;
  Fold fold = Fold::none;
  std::optional<Livery> chip;
  std::string lead;
  /// The room for the lead, to line up a column. Otherwise it takes what it needs.
  int lead_width = 0;
  std::string text;
  std::string aside;
  std::string note;
  Face face = Face::plain;
  Tone tone = Tone::ink;
  /// A long text takes more lines rather than being cut short.
  bool wraps = false;
  bool chosen = false;
  /// One stands beside the text, and several below it.
  std::vector<std::string> buttons;
  bool operator==(const Row&) const = default;
};

struct RowClick {
  std::size_t index = 0;
  bool on_fold = false;
  bool twice = false;
  /// With Ctrl or Shift.
  bool adds = false;
  std::optional<std::size_t> button;
};

/// A scrolling list that measures only the rows on show, so that a long log costs nothing.
class RowList : public wxVListBox, public HasLandmarks {
 public:
  RowList(wxWindow* parent, const std::string& name, std::function<void(RowClick)> clicked = {});
  ~RowList() override;

  const std::vector<Row>& rows() const { return rows_; }
  /// Stays scrolled where it was.
  void set_rows(std::vector<Row> rows);
  void bring_into_view(std::size_t index);
  /// Shows the last row, and keeps it in view when the list is resized.
  void follow_end();
  /// With nothing left to scroll.
  int whole_height() const { return GetRowsHeight(0, rows_.size()); }
  /// Where the row's text is written.
  wxRect text_place(std::size_t index) const;

  std::vector<Landmark> landmarks() const override;
  bool AcceptsFocus() const override { return false; }
  wxVisualAttributes GetDefaultAttributes() const override { return defaults_; }

 private:
  /// wxVListBox asks for a row's height many times over, and Pango is slow to measure.
  struct Measures {
    std::map<std::pair<std::string, Face>, wxSize> extents;
    std::map<std::tuple<std::string, Face, int>, wxString> wrapped;
    std::map<std::tuple<std::string, Face, int>, wxString> cut;
  };

  void OnDrawItem(wxDC& dc, const wxRect& place, std::size_t index) const override;
  wxCoord OnMeasureItem(std::size_t index) const override;
  int text_left(const Row& row) const;
  int text_right(const Row& row) const;
  wxSize button_size(const std::string& label) const;
  std::vector<wxRect> button_places(const Row& row, const wxRect& place) const;
  void draw_buttons(wxDC& dc, const Row& row, const wxRect& place) const;
  /// The row's text or note, broken to the list's width.
  wxString lines_of(const Row& row, const std::string& text, Face face) const;
  wxString cut_to(wxDC& dc, const std::string& text, Face face, int width) const;
  wxSize extent_of(const std::string& text, Face face) const;
  int height_of(const wxString& lines, Face face) const;
  void click(const wxMouseEvent& event);

  std::vector<Row> rows_;
  std::function<void(RowClick)> clicked_;
  bool follows_end_ = false;
  mutable Measures measures_;
  /// Every DC asks for these, and wx would build a GTK list each time to find them.
  wxVisualAttributes defaults_ = GetClassDefaultAttributes();
};

}  // namespace kriegsspiel::console
