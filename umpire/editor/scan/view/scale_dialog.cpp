#include <fmt/core.h>
#include <wx/wx.h>

#include "displays/drawing/ink/pen.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/draft/terms.hpp"
#include "umpire/editor/scan/scan_edits.hpp"
#include "umpire/editor/scan/typed.hpp"
#include "umpire/editor/scan/view/dialogs.hpp"
#include "umpire/editor/scan/view/pin_board.hpp"

namespace kriegsspiel::editor::scan {
namespace {

using namespace console;

constexpr int steps_width = 290;
constexpr int over_real_ground = wxID_HIGHEST + 1;

std::string in_words(double metres) {
  return metres < 2000 ? describe(Length(metres), {LengthUnit::metre})
                       : describe(Length(metres / 1000), {LengthUnit::kilometre});
}

class ScaleDialog : public wxDialog {
 public:
  ScaleDialog(wxWindow* parent, const std::shared_ptr<const ImageFile>& file, std::optional<double> present);

  std::optional<double> metres_a_pixel() const;
  bool in_paces() const { return ground_units.at(typed()->unit).plural == "paces"; }

 private:
  wxSizer* make_column();
  std::optional<TypedDistance> typed() const {
    return typed_distance(to_utf8(distance_->GetValue()), unit_->GetSelection());
  }
  void set_end(Point at);
  void paint_line(cairo_t* cr, const Camera& camera) const;
  std::pair<std::string, Tone> reading() const;
  void update();

  ScanPoint size_;
  std::optional<double> present_;
  Polyline ends_;
  std::optional<std::size_t> chosen_;
  PinBoard* board_ = nullptr;
  wxTextCtrl* distance_ = nullptr;
  wxChoice* unit_ = nullptr;
  wxStaticText* reading_ = nullptr;
  wxButton* accept_ = nullptr;
};

ScaleDialog::ScaleDialog(wxWindow* parent, const std::shared_ptr<const ImageFile>& file,
                         std::optional<double> present)
    : wxDialog(parent, wxID_ANY, to_wx(tr("Umpire – Scale the scan")), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      size_(file->size()),
      present_(present) {
  SetBackgroundColour(to_wx(Tone::paper));
  board_ = make_scan_board(this, file,
                           {.paint = [this](cairo_t* cr, const Camera& camera) { paint_line(cr, camera); },
                            .click = [this](Point at) { set_end(at); },
                            .move =
                                [this](std::size_t end, Point to, bool) {
                                  ends_[end] = to;
                                  update();
                                },
                            .choose =
                                [this](std::size_t end) {
                                  chosen_ = end;
                                  update();
                                },
                            .remove =
                                [this](std::size_t end) {
                                  ends_.erase(ends_.begin() + static_cast<std::ptrdiff_t>(end));
                                  chosen_.reset();
                                  update();
                                }});
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(make_column(), wxSizerFlags().Expand().Border(wxALL, FromDIP(16)));
  row->Add(board_, wxSizerFlags(1).Expand());
  SetSizer(row);
  fill_most_of_parent(this);
  update();
  board_->SetFocus();
}

wxSizer* ScaleDialog::make_column() {
  auto* column = new wxBoxSizer(wxVERTICAL);
  const int width = FromDIP(steps_width);
  column->SetMinSize(width + 2, -1);
  const auto below = [&](int gap) { return wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap)); };
  column->Add(make_label(this, tr("1. Click two spots"), Face::strong));
  column->Add(make_label(this,
                         tr("The ends of the scale bar, or two places whose distance you know. The farther "
                            "apart, the better."),
                         Face::plain, Tone::ink, width),
              below(4));
  column->Add(make_label(this,
                         tr("Scroll or pinch to zoom, and drag to pan. Drag a pin to move it, or nudge it "
                            "with the arrow keys."),
                         Face::small, Tone::faint, width),
              below(6));
  column->Add(board_->make_zoom_buttons(), wxSizerFlags().Border(wxTOP, FromDIP(8)));

  column->Add(make_label(this, tr("2. Say how far apart they are"), Face::strong), below(22));
  distance_ = new wxTextCtrl(this, wxID_ANY);
  distance_->SetName("scale-distance");
  distance_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
    if (const auto distance = typed()) unit_->SetSelection(static_cast<int>(distance->unit));
    update();
  });
  unit_ = new wxChoice(this, wxID_ANY);
  unit_->SetName("scale-unit");
  for (const GroundUnit& unit : ground_units) unit_->Append(to_wx(word_for(unit.plural)));
  unit_->SetSelection(0);
  unit_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
    // A unit that was typed would overrule the one that is chosen now.
    if (const auto distance = typed(); distance && static_cast<int>(distance->unit) != unit_->GetSelection())
      distance_->ChangeValue(to_wx(format_number(distance->number, 6)));
    update();
  });
  auto* fields = new wxBoxSizer(wxHORIZONTAL);
  fields->Add(distance_, wxSizerFlags(1).Expand().Border(wxRIGHT, FromDIP(6)));
  fields->Add(unit_);
  column->Add(fields, below(6));
  reading_ = make_label(this, "");
  reading_->SetName("scale-reading");
  column->Add(reading_, below(10));
  column->AddStretchSpacer();

  if (!present_) {
    column->Add(make_label(this,
                           tr("To play on the real hills, import their heights and match the scan to them."),
                           Face::small, Tone::faint, width));
    column->Add(make_button(this, "scale-import", tr("Place it over imported ground…"),
                            [this] { EndModal(over_real_ground); }),
                below(6));
  }
  accept_ = make_button(this, "scale-accept", tr("Use this scale"), [this] { EndModal(wxID_OK); });
  accept_->SetDefault();
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(new wxButton(this, wxID_CANCEL, to_wx(tr("Cancel"))),
               wxSizerFlags().Border(wxRIGHT, FromDIP(8)));
  buttons->Add(accept_, wxSizerFlags(1));
  column->Add(buttons, below(18));
  return column;
}

std::optional<double> ScaleDialog::metres_a_pixel() const {
  if (ends_.size() < 2 || ends_[0] == ends_[1] || !typed()) return std::nullopt;
  return typed()->metres() / distance(ends_[0], ends_[1]).value;
}

void ScaleDialog::set_end(Point at) {
  if (ends_.size() < 2) ends_.push_back(at);
  chosen_ = std::ranges::min_element(ends_, {}, [&](Point end) { return distance(end, at); }) - ends_.begin();
  ends_[*chosen_] = at;
  if (ends_.size() == 2 && distance_->IsEmpty()) distance_->SetFocus();
  update();
}

void ScaleDialog::paint_line(cairo_t* cr, const Camera& camera) const {
  if (ends_.size() < 2) return;
  const Pixel from = to_pixel(ends_[0], camera);
  const Pixel to = to_pixel(ends_[1], camera);
  // It stops short of the pins, whose middles must stay clear.
  const Pixel short_by = (to - from) * std::min(0.5, 14 / std::max(drawing::length_of(to - from), 1.0));
  drawing::trace(cr, {from + short_by, to - short_by});
  drawing::stroke_and_keep(cr, drawing::white, 4);
  drawing::stroke(cr, drawing::rgb(0xc4161c), 1.6);
}

std::pair<std::string, Tone> ScaleDialog::reading() const {
  if (ends_.size() < 2)
    return {ends_.empty() ? tr("Click the first spot.") : tr("Click the second spot."), Tone::faint};
  const double pixels = distance(ends_[0], ends_[1]).value;
  if (distance_->IsEmpty()) {
    return {present_ ? tr("At the present scale they are {} apart.", in_words(pixels * *present_))
                     : tr("Type the distance."),
            Tone::faint};
  }
  if (!typed()) return {tr("Give a number, such as 800, 2.5 km or 1/2 mile."), Tone::refusal};
  const std::optional<double> scale = metres_a_pixel();
  if (!scale) return {tr("The two pins are on one spot. Drag one away."), Tone::refusal};
  if (const auto objection = objection_to_scale(size_, *scale)) return {*objection, Tone::refusal};
  const std::string covers =
      tr("With the pins {} apart, the scan covers {} by {}.", in_words(typed()->metres()),
         in_words(size_.column * *scale), in_words(size_.row * *scale));
  if (pixels >= 50) return {covers, Tone::accent};
  return {covers + " " +
              tr("The pins are so close that a slip of one pixel changes that by {:.0f}%.", 100 / pixels),
          Tone::attention};
}

void ScaleDialog::update() {
  std::vector<Pin> pins;
  for (const Point end : ends_) pins.push_back({end, pins.empty() ? "A" : "B", ends_.size() < 2});
  board_->show(std::move(pins), chosen_);
  const auto [text, tone] = reading();
  reading_->SetForegroundColour(to_wx(tone));
  set_label(reading_, text, FromDIP(steps_width));
  accept_->Enable(metres_a_pixel() && tone != Tone::refusal);
  emphasise(accept_, accept_->IsEnabled());
  Layout();
}

}  // namespace

std::optional<ScaleAnswer> ask_for_scale(wxWindow* parent, const std::shared_ptr<const ImageFile>& file,
                                         std::optional<double> present) {
  ScaleDialog dialog(parent, file, present);
  const int answer = dialog.ShowModal();
  if (answer == over_real_ground) return ScaleAnswer{};
  if (answer != wxID_OK) return std::nullopt;
  return ScaleAnswer{dialog.metres_a_pixel(), dialog.in_paces()};
}

}  // namespace kriegsspiel::editor::scan
