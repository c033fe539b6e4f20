#include "umpire/editor/scan/view/pin_board.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/toplevel.h>

#include "displays/drawing/ground/scan.hpp"
#include "displays/drawing/ink/text.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::editor::scan {
namespace {

using console::colour_of;
using console::Tone;
using drawing::Box;
using drawing::fill;
using drawing::FreshPen;
using drawing::length_of;
using drawing::Scan;
using drawing::stroke;

constexpr double pin_reach = 11;
constexpr double key_step = 80;

/// An open cross, which leaves the spot itself to be seen.
void paint_pin(cairo_t* cr, Pixel at, const Pin& pin, bool chosen) {
  using namespace drawing;
  const Colour colour = pin.waiting ? rgb(0x1f5fd0) : rgb(0xc4161c);
  trace_circle(cr, at, 9);
  for (const Pixel way : {Pixel{1, 0}, Pixel{-1, 0}, Pixel{0, 1}, Pixel{0, -1}})
    trace(cr, {at + way * 4, at + way * 14});
  stroke_and_keep(cr, chosen ? rgb(0xffd83d) : white, 4.5);
  stroke(cr, colour, 1.6);
  const Pixel tag = at + Pixel{19, -19};
  trace_circle(cr, tag, 10);
  fill_and_keep(cr, colour);
  stroke(cr, chosen ? rgb(0xffd83d) : white, 2);
  Text(pin.label, {drawing::Face::sans_bold, 12}).paint_centred(cr, tag, {white});
}

}  // namespace

PinBoard::PinBoard(wxWindow* parent, const std::string& name, Point corner, double closest, Hand hand)
    : CairoCanvas(parent, [this](cairo_t* cr, PixelSize) { paint(cr); }),
      corner_(corner),
      closest_(closest),
      hand_(std::move(hand)) {
  SetName(console::to_wx(name));
  SetCursor(wxCursor(wxCURSOR_CROSS));
  SetWindowStyleFlag(GetWindowStyleFlag() | wxWANTS_CHARS);
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { press(event); });
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { move(event); });
  Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) { release(event); });
  Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) {
    grip_.reset();
    pressed_ = false;
  });
  Bind(wxEVT_CHAR, [this](wxKeyEvent& event) { press_key(event); });
  steer_with(
      {.pan = [this](double dx, double dy) { pan(dx, dy); },
       .zoom = [this](double factor, Pixel fixed) { zoom(factor, fixed); },
       .begins_pan =
           [this](const wxMouseEvent& event) { return !event.LeftDown() || !pin_at(pixel_of(event)); }});
}

void PinBoard::show(std::vector<Pin> pins, std::optional<std::size_t> chosen) {
  pins_ = std::move(pins);
  chosen_ = chosen && *chosen < pins_.size() ? chosen : std::nullopt;
  if (grip_ && grip_->pin >= pins_.size()) grip_.reset();
  Refresh();
}

void PinBoard::bring_into_view(Point point) {
  if (!camera_ || Box::of(size()).grown(-30).contains(to_pixel(point, camera()))) return;
  camera_->centre = inside(point);
  Refresh();
}

wxSizer* PinBoard::make_zoom_buttons() {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const auto add = [&](const char* name, const std::string& text, const std::string& tip, int width,
                       std::function<void()> run) {
    wxButton* button =
        console::make_button(GetParent(), console::to_utf8(GetName()) + name, text, std::move(run));
    button->SetToolTip(console::to_wx(tip));
    button->SetMinSize(FromDIP(wxSize(width, -1)));
    row->Add(button, wxSizerFlags().Border(wxLEFT, FromDIP(4)));
  };
  add("-out", "−", tr("Zoom out (-)"), 40, [this] { zoom(0.5); });
  add("-in", "+", tr("Zoom in (+)"), 40, [this] { zoom(2); });
  add("-whole", tr_in("editor", "Whole"), tr("Show the whole (Home)"), -1, [this] { fit(); });
  return row;
}

std::vector<console::Landmark> PinBoard::landmarks() const {
  const Camera view = camera();
  return {
      {console::to_utf8(GetName()) + "-camera", GetClientRect(),
       fmt::format("{} {} {}", view.centre.x, view.centre.y, view.pixels_per_unit * GetDPIScaleFactor())}};
}

Camera PinBoard::whole() const {
  const PixelSize room = size();
  return {{corner_.x / 2, corner_.y / 2},
          std::min(std::max(room.width - 24, 1) / corner_.x, std::max(room.height - 24, 1) / corner_.y),
          room};
}

Camera PinBoard::camera() const {
  return camera_ ? Camera{camera_->centre, camera_->pixels_per_unit, size()} : whole();
}

Point PinBoard::inside(Point point) const {
  return {std::clamp(point.x, 0.0, corner_.x), std::clamp(point.y, 0.0, corner_.y)};
}

void PinBoard::pan(double dx, double dy) {
  Camera view = camera();
  view.centre =
      inside({view.centre.x - dx / view.pixels_per_unit, view.centre.y + dy / view.pixels_per_unit});
  camera_ = view;
  Refresh();
}

void PinBoard::zoom(double factor, Pixel fixed) {
  Camera view = camera();
  const Point held = to_point(fixed, view);
  const double least = whole().pixels_per_unit;
  view.pixels_per_unit = std::clamp(view.pixels_per_unit * factor, least, std::max(closest_, least * 4));
  if (view.pixels_per_unit == least) return fit();
  camera_ = view;
  const Pixel slip = fixed - to_pixel(held, view);
  pan(slip.x, slip.y);
}

void PinBoard::zoom(double factor) {
  const Box view = Box::of(size());
  const Pixel pin = chosen_ ? to_pixel(pins_[*chosen_].at, camera()) : view.centre();
  zoom(factor, view.contains(pin) ? pin : view.centre());
}

void PinBoard::fit() {
  camera_.reset();
  Refresh();
}

std::optional<std::size_t> PinBoard::pin_at(Pixel pixel) const {
  const auto off = [&](const Pin& pin) { return length_of(to_pixel(pin.at, camera()) - pixel); };
  const auto nearest = std::ranges::min_element(pins_, {}, off);
  if (nearest == pins_.end() || off(*nearest) > pin_reach) return std::nullopt;
  return nearest - pins_.begin();
}

void PinBoard::press(const wxMouseEvent& event) {
  SetFocus();
  pressed_ = true;
  if (!HasCapture()) CaptureMouse();
  const std::optional<std::size_t> pin = pin_at(pixel_of(event));
  if (!pin) return;
  grip_ = {*pin, to_pixel(pins_[*pin].at, camera()) - pixel_of(event)};
  hand_.choose(*pin);
}

void PinBoard::move(const wxMouseEvent& event) {
  if (!grip_) return;
  grip_->moved = true;
  hand_.move(grip_->pin, inside(to_point(pixel_of(event) + grip_->offset, camera())), false);
}

void PinBoard::release(const wxMouseEvent& event) {
  if (HasCapture()) ReleaseMouse();
  const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
  if (!std::exchange(pressed_, false)) return;
  if (grip && grip->moved) hand_.move(grip->pin, pins_[grip->pin].at, true);
  const Point at = to_point(pixel_of(event), camera());
  if (!grip && !has_panned() && at == inside(at)) hand_.click(at);
}

void PinBoard::press_key(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  const Pixel way{1.0 * (key == WXK_RIGHT) - (key == WXK_LEFT), 1.0 * (key == WXK_DOWN) - (key == WXK_UP)};
  if (length_of(way) > 0 && chosen_ && !event.ShiftDown()) {
    hand_.move(*chosen_, inside(to_point(to_pixel(pins_[*chosen_].at, camera()) + way, camera())), true);
  } else if (length_of(way) > 0) {
    pan(-way.x * key_step, -way.y * key_step);
  } else if (key == '+' || key == '=' || key == '-') {
    zoom(key == '-' ? 0.5 : 2);
  } else if (key == WXK_HOME) {
    fit();
  } else if ((key == WXK_DELETE || key == WXK_BACK) && chosen_) {
    hand_.remove(*chosen_);
  } else {
    event.Skip();
  }
}

void PinBoard::paint(cairo_t* cr) {
  const Camera view = camera();
  const FreshPen pen(cr, Box::of(view.size));
  trace_box(cr, Box::of(view.size));
  fill(cr, colour_of(Tone::panel));
  hand_.paint(cr, view);
  for (std::size_t i = 0; i < pins_.size(); ++i)
    paint_pin(cr, to_pixel(pins_[i].at, view), pins_[i], i == chosen_);
  trace_box(cr, Box::of(view.size).grown(-0.5));
  stroke(cr, colour_of(Tone::rule), 1);
}

ScanPlacement on_a_board(const ImageFile& file) { return {{0, file.size().row}, {1, 0}, {0, -1}}; }

void paint_scan(cairo_t* cr, const Image& image, const Camera& camera) {
  const Pixel origin = to_pixel({}, camera);
  const FreshPen pen(cr, origin, 0);
  Scan(image).paint(cr, camera.pixels_per_unit, Box::of(camera.size).shifted(origin * -1));
}

PinBoard* make_scan_board(wxWindow* parent, const std::shared_ptr<const ImageFile>& file,
                          PinBoard::Hand hand) {
  hand.paint = [image = placed(file, on_a_board(*file)), over = std::move(hand.paint)](cairo_t* cr,
                                                                                       const Camera& camera) {
    paint_scan(cr, image, camera);
    if (over) over(cr, camera);
  };
  constexpr double closest = 8;
  return new PinBoard(parent, "scan", {file->size().column, file->size().row}, closest, std::move(hand));
}

void fill_most_of_parent(wxWindow* dialog) {
  const wxSize least = dialog->FromDIP(wxSize(900, 520));
  const wxWindow* window = wxGetTopLevelParent(dialog->GetParent());
  wxSize size = window->GetClientSize() - dialog->FromDIP(wxSize(40, 30));
  size.IncTo(least);
  dialog->SetMinSize(least);
  dialog->SetSize(wxRect(size).CentreIn(window->GetScreenRect()));
}

}  // namespace kriegsspiel::editor::scan
