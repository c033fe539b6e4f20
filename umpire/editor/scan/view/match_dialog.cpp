#include <fmt/core.h>
#include <wx/wx.h>

#include "displays/drawing/ink/pen.hpp"
#include "displays/drawing/map_painter.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/widgets/row_list.hpp"
#include "umpire/editor/scan/scan_edits.hpp"
#include "umpire/editor/scan/typed.hpp"
#include "umpire/editor/scan/view/dialogs.hpp"
#include "umpire/editor/scan/view/pin_board.hpp"

namespace kriegsspiel::editor::scan {
namespace {

using namespace console;
using Keep = std::function<void(const std::vector<ControlPoint>&)>;

constexpr int column_width = 260;

std::shared_ptr<const Map> without_scans(Map map) {
  map.images.clear();
  return std::make_shared<const Map>(std::move(map));
}

class MatchDialog : public wxDialog {
 public:
  MatchDialog(wxWindow* parent, std::shared_ptr<const ImageFile> file, const Map& ground,
              std::vector<ControlPoint> points, Keep keep);

 private:
  enum class Half { scan, ground };

  PinBoard::Hand hand_on(Half half);
  wxSizer* make_column();
  wxSizer* framed(PinBoard* board, const std::string& title, wxWindow* extra = nullptr);
  void put(Half half, std::size_t index, Point at);
  void click(Half half, Point at);
  void remove(std::size_t index);
  void take_position();
  void click_row(RowClick click);
  void paint_ground(cairo_t* cr, const Camera& camera);
  std::string metres(Length length) const {
    return describe(length * metres_per_unit(ground_->scale), {LengthUnit::metre});
  }
  std::pair<std::string, Tone> advice() const;
  std::vector<Row> rows() const;
  void say(const std::string& text, Tone tone);
  /// `settled` is false in the middle of a drag.
  void update(bool settled = true);

  std::shared_ptr<const ImageFile> file_;
  std::shared_ptr<const Map> ground_;
  std::vector<ControlPoint> points_;
  std::vector<ControlPoint> kept_;
  Keep keep_;
  /// The half of a new pair that has been clicked. Its index follows those of the points.
  std::optional<Half> begun_;
  ControlPoint next_;
  std::optional<std::size_t> chosen_;
  /// Nothing while the points are too few, or objectionable.
  std::optional<ScanPlacement> placement_;
  MapPainter painter_;
  PinBoard* scan_board_ = nullptr;
  PinBoard* ground_board_ = nullptr;
  wxSlider* overlay_ = nullptr;
  wxStaticText* advice_ = nullptr;
  wxTextCtrl* position_ = nullptr;
  RowList* list_ = nullptr;
  wxButton* done_ = nullptr;
};

MatchDialog::MatchDialog(wxWindow* parent, std::shared_ptr<const ImageFile> file, const Map& ground,
                         std::vector<ControlPoint> points, Keep keep)
    : wxDialog(parent, wxID_ANY, to_wx(tr("Umpire – Place the scan")), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      file_(std::move(file)),
      ground_(without_scans(ground)),
      points_(std::move(points)),
      kept_(points_),
      keep_(std::move(keep)) {
  SetBackgroundColour(to_wx(Tone::paper));
  scan_board_ = make_scan_board(this, file_, hand_on(Half::scan));
  PinBoard::Hand hand = hand_on(Half::ground);
  hand.paint = [this](cairo_t* cr, const Camera& camera) { paint_ground(cr, camera); };
  const double closest = zoomed(camera_on(ground, {600, 600}), 1e9, {}, ground).pixels_per_unit;
  ground_board_ =
      new PinBoard(this, "ground", {ground.width.value, ground.height.value}, closest, std::move(hand));
  overlay_ = new wxSlider(this, wxID_ANY, 45, 0, 100);
  overlay_->SetName("match-overlay");
  overlay_->SetToolTip(to_wx(tr("Fade between the ground and the scan")));
  overlay_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) { ground_board_->Refresh(); });

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(make_column(), wxSizerFlags().Expand().Border(wxALL, FromDIP(14)));
  const wxSizerFlags half = wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM | wxRIGHT, FromDIP(10));
  row->Add(framed(scan_board_, tr("The scan")), half);
  row->Add(framed(ground_board_, tr("The ground"), overlay_), half);
  SetSizer(row);
  fill_most_of_parent(this);
  update();
  scan_board_->SetFocus();
}

PinBoard::Hand MatchDialog::hand_on(Half half) {
  return {.click = [this, half](Point at) { click(half, at); },
          .move =
              [this, half](std::size_t index, Point to, bool ended) {
                put(half, index, to);
                update(ended);
              },
          .choose =
              [this](std::size_t index) {
                chosen_ = index;
                update();
              },
          .remove = [this](std::size_t index) { remove(index); }};
}

wxSizer* MatchDialog::framed(PinBoard* board, const std::string& title, wxWindow* extra) {
  auto* top = new wxBoxSizer(wxHORIZONTAL);
  top->Add(make_label(this, title, Face::strong), wxSizerFlags().Centre());
  extra != nullptr ? top->Add(extra, wxSizerFlags(1).Centre().Border(wxLEFT, FromDIP(8)))
                   : top->AddStretchSpacer();
  top->Add(board->make_zoom_buttons());
  auto* frame = new wxBoxSizer(wxVERTICAL);
  frame->Add(top, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(6)));
  frame->Add(board, wxSizerFlags(1).Expand());
  return frame;
}

wxSizer* MatchDialog::make_column() {
  auto* column = new wxBoxSizer(wxVERTICAL);
  const int width = FromDIP(column_width);
  column->SetMinSize(width + 2, -1);
  const auto below = [&](int gap, int grows = 0) {
    return wxSizerFlags(grows).Expand().Border(wxTOP, FromDIP(gap));
  };
  advice_ = make_label(this, "");
  advice_->SetName("match-advice");
  column->Add(advice_);
  position_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER);
  position_->SetName("match-position");
  position_->SetHint(to_wx(tr("Latitude, longitude, and Enter")));
  position_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { take_position(); });
  column->Add(position_, below(8));
  position_->Show(ground_->georeference.has_value());
  list_ = new RowList(this, "match-points", [this](RowClick click) { click_row(click); });
  list_->SetMinSize({width, FromDIP(80)});
  column->Add(list_, below(10, 1));
  column->Add(
      make_label(this,
                 tr("Scroll or pinch to zoom, and drag to pan. Drag a pin to move it, or nudge it with "
                    "the arrow keys. Delete removes it."),
                 Face::small, Tone::faint, width),
      below(8));
  done_ = make_button(this, "match-done", tr("Done"), [this] { EndModal(wxID_OK); });
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(make_button(this, "match-cancel", tr("Cancel"), [this] { EndModal(wxID_CANCEL); }),
               wxSizerFlags().Border(wxRIGHT, FromDIP(8)));
  buttons->Add(done_, wxSizerFlags(1));
  column->Add(buttons, below(12));
  // Escape drops a half-made pair. It never throws away all that has been matched.
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
    if (event.GetKeyCode() != WXK_ESCAPE) return event.Skip();
    begun_ ? remove(points_.size()) : EndModal(wxID_OK);
  });
  Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { EndModal(wxID_OK); });
  return column;
}

void MatchDialog::put(Half half, std::size_t index, Point at) {
  ControlPoint& point = index < points_.size() ? points_[index] : next_;
  if (half == Half::scan) point.on_scan = to_scan(at, on_a_board(*file_));
  if (half == Half::ground) point.on_ground = at;
}

void MatchDialog::click(Half half, Point at) {
  chosen_ = points_.size();
  put(half, *chosen_, at);
  const bool completes = begun_ && begun_ != half;
  if (completes) points_.push_back(next_);
  begun_ = completes ? std::nullopt : std::optional(half);
  update();
  if (begun_ == Half::scan && position_->IsShown()) position_->SetFocus();
  // Once the scan lies somewhere, the other view can go to where the partner should be.
  if (!begun_ || !placement_) return;
  half == Half::scan ? ground_board_->bring_into_view(to_point(next_.on_scan, *placement_))
                     : scan_board_->bring_into_view(to_point(to_scan(at, *placement_), on_a_board(*file_)));
}

void MatchDialog::remove(std::size_t index) {
  if (index < points_.size()) {
    points_.erase(points_.begin() + static_cast<std::ptrdiff_t>(index));
  } else {
    begun_.reset();
  }
  chosen_.reset();
  update();
}

void MatchDialog::take_position() {
  const std::optional<GeoPoint> geo = typed_position(to_utf8(position_->GetValue()));
  if (!geo)
    return say(
        tr("Give the latitude and then the longitude, as 39.8309, -77.2311 or 39°49'51\"N 77°13'52\"W."),
        Tone::refusal);
  const Point at = to_point(*geo, *ground_->georeference);
  const Point middle{ground_->width.value / 2, ground_->height.value / 2};
  // A scan may reach well beyond the map. Back through `to_geo` catches the far side of the Earth.
  if (distance(at, middle) > distance({}, middle) * 10 ||
      std::abs(to_geo(at, *ground_->georeference).latitude - geo->latitude) > 0.1) {
    const GeoPoint here = to_geo(middle, *ground_->georeference);
    return say(
        tr("That is far from this map, whose middle is at {:.4f}, {:.4f}. South and west take a minus.",
           here.latitude, here.longitude),
        Tone::refusal);
  }
  position_->Clear();
  if (begun_ || !chosen_) return click(Half::ground, at);
  put(Half::ground, *chosen_, at);
  update();
}

void MatchDialog::click_row(RowClick click) {
  if (click.index >= points_.size()) return;
  if (click.button) return remove(click.index);
  chosen_ = click.index;
  scan_board_->bring_into_view(to_point(points_[click.index].on_scan, on_a_board(*file_)));
  ground_board_->bring_into_view(points_[click.index].on_ground);
  update();
}

void MatchDialog::paint_ground(cairo_t* cr, const Camera& camera) {
  painter_.paint_ground(cr, ground_, camera, {});
  if (!placement_) return;
  Image image = placed(file_, *placement_);
  image.fade = 1 - overlay_->GetValue() / 100.0;
  paint_scan(cr, image, camera);
  for (const ControlPoint& point : points_)
    drawing::trace(
        cr, {to_pixel(point.on_ground, camera), to_pixel(to_point(point.on_scan, *placement_), camera)});
  drawing::stroke(cr, drawing::rgb(0xc4161c), 2);
}

std::pair<std::string, Tone> MatchDialog::advice() const {
  if (begun_ == Half::ground) return {tr("Now click the same spot on the scan."), Tone::accent};
  if (begun_) {
    return {position_->IsShown() ? tr("Now click the same spot on the ground, or type where it is.")
                                 : tr("Now click the same spot on the ground."),
            Tone::accent};
  }
  if (const auto objection = objection_to(points_)) return {*objection, Tone::refusal};
  if (points_.empty())
    return {tr("Click a spot on the scan that you can find on the ground: a crossroads, a church, a summit."),
            Tone::ink};
  if (points_.size() == 1) return {tr("Click a second spot, far from the first."), Tone::ink};
  if (!fix_a_stretch(points_))
    return {
        tr("The scan is moved, turned and scaled. A point well off the line of these will also stretch it."),
        Tone::ink};
  if (points_.size() == 3)
    return {tr("Three points always fit exactly. A fourth will show how good they are."), Tone::ink};
  double squares = 0;
  for (const ControlPoint& point : points_) squares += std::pow(residual(point, *placement_).value, 2);
  return {tr("The scan misses its points by about {}. Move or remove any that is far out.",
             metres(Length(std::sqrt(squares / static_cast<double>(points_.size()))))),
          Tone::ink};
}

std::vector<Row> MatchDialog::rows() const {
  std::vector<Row> rows;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    const std::string number = std::to_string(i + 1);
    rows.push_back({.key = number,
                    .lead = number,
                    .lead_width = FromDIP(24),
                    .text = placement_ ? tr_in("editor", "{} out", metres(residual(points_[i], *placement_)))
                                       : tr_in("editor", "Set"),
                    .chosen = i == chosen_,
                    .buttons = {tr("Remove")}});
  }
  return rows;
}

void MatchDialog::say(const std::string& text, Tone tone) {
  advice_->SetForegroundColour(to_wx(tone));
  set_label(advice_, text, FromDIP(column_width));
  // Room for the longest, so that the list does not jump under the hand.
  advice_->SetMinSize(
      {FromDIP(column_width), std::max(advice_->GetMinSize().y, 4 * advice_->GetCharHeight())});
  Layout();
}

void MatchDialog::update(bool settled) {
  const bool sound = !objection_to(points_);
  placement_ = sound ? fit_placement(points_) : std::nullopt;
  std::vector<Pin> on_scan;
  std::vector<Pin> on_ground;
  for (std::size_t i = 0; i <= points_.size(); ++i) {
    const bool is_new = i == points_.size();
    const ControlPoint& point = is_new ? next_ : points_[i];
    const std::string number = std::to_string(i + 1);
    if (!is_new || begun_ == Half::scan)
      on_scan.push_back({to_point(point.on_scan, on_a_board(*file_)), number, is_new});
    if (!is_new || begun_ == Half::ground) on_ground.push_back({point.on_ground, number, is_new});
  }
  scan_board_->show(std::move(on_scan), chosen_);
  ground_board_->show(std::move(on_ground), chosen_);
  list_->set_rows(rows());
  overlay_->Enable(placement_.has_value());
  done_->Enable(sound);
  emphasise(done_, placement_.has_value());
  const auto [text, tone] = advice();
  say(text, tone);
  if (settled && sound && points_ != kept_) keep_(kept_ = points_);
}

}  // namespace

bool match_to_ground(wxWindow* parent, const std::shared_ptr<const ImageFile>& file, const Map& ground,
                     std::vector<ControlPoint> points, const Keep& keep) {
  return MatchDialog(parent, file, ground, std::move(points), keep).ShowModal() == wxID_OK;
}

}  // namespace kriegsspiel::editor::scan
