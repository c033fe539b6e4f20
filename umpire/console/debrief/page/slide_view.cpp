#include "umpire/console/debrief/page/slide_view.hpp"

#include <fmt/core.h>
#include <wx/utils.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

using drawing::Box;

/// The least share of the map that a zoom leaves in view.
constexpr double closest = 0.02;

PixelSize size_of(const Box& pane) {
  return {static_cast<int>(pane.width()), static_cast<int>(pane.height())};
}

}  // namespace

SlideView::SlideView(wxWindow* parent, Presenter& presenter, const Style& style,
                     std::function<void()> steered)
    : CairoCanvas(parent, [this](cairo_t* cr,
                                 PixelSize canvas) { paint_slide(cr, painter_, slide(), canvas, style_); }),
      presenter_(presenter),
      style_(style),
      steered_(std::move(steered)) {
  SetName("slide");
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
    Bind(type, [this](wxMouseEvent& event) {
      press(pixel_of(event));
      event.Skip();
    });
  }
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { move(event); });
  Bind(wxEVT_IDLE, [this](wxIdleEvent&) {
    if (sliding_ && wxGetMouseState().LeftIsDown()) follow_pointer();
  });
  Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
    if (std::exchange(sliding_, false)) slide_to(pixel_of(event));
  });
  steer_with(
      {.pan = [this](double dx, double dy) { pan(dx, dy); },
       .zoom = [this](double factor, Pixel fixed) { zoom(factor, fixed); },
       .begins_pan = [this](const wxMouseEvent& event) { return parts().maps.contains(pixel_of(event)); }});
}

void SlideView::refresh() {
  slide_.reset();
  Refresh(false);
}

const Slide& SlideView::slide() const {
  if (!slide_) slide_ = presenter_.slide();
  return *slide_;
}

std::vector<Box> SlideView::panes() const {
  if (slide().maps.empty()) return {};
  return map_panes(parts().maps, slide().maps.size(), *slide().maps.front().chart, parts().easel);
}

std::optional<std::size_t> SlideView::passage_at(Pixel pixel) const {
  if (slide().board != Tableau::timeline || !parts().board.contains(pixel)) return std::nullopt;
  std::optional<std::size_t> found;
  double nearest = 12;
  for (const PassageBar& bar :
       passage_bars(parts().board, presenter_.story(), slide().lanes, parts().easel)) {
    const double off = drawing::length_of(bar.box.nearest_to(pixel) - pixel);
    if (off >= nearest) continue;
    found = bar.passage;
    nearest = off;
  }
  return found;
}

void SlideView::press(Pixel pixel) {
  sliding_ = false;
  if (const auto flag = flag_at(parts(), presenter_.story(), pixel)) {
    presenter_.choose({Topic::Kind::landmark, *flag});
    steered_();
  } else if (parts().ribbon.contains(pixel)) {
    sliding_ = true;
    slide_to(pixel);
  } else if (slide().board == Tableau::timeline) {
    const std::optional<std::size_t> passage = passage_at(pixel);
    presenter_.choose(passage ? Topic{Topic::Kind::passage, *passage} : Topic{});
    steered_();
  }
}

void SlideView::move(const wxMouseEvent& event) {
  if (!event.LeftIsDown()) sliding_ = false;
  if (sliding_) return follow_pointer();
  if (event.Dragging()) return;
  const Story& story = presenter_.story();
  const std::optional<std::size_t> flag = flag_at(parts(), story, pixel_of(event));
  const wxString tip =
      flag ? to_wx(story.when(story.landmarks[*flag].turn) + "  " + story.landmarks[*flag].text) : wxString();
  if (tip == GetToolTipText()) return;
  flag ? SetToolTip(tip) : UnsetToolTip();
}

// A motion event is a frame old when it comes, and the last of a quick drag may not come at all.
void SlideView::follow_pointer() {
  const wxPoint at = ToDIP(ScreenToClient(wxGetMousePosition()));
  slide_to({1.0 * at.x, 1.0 * at.y});
}

void SlideView::slide_to(Pixel pixel) {
  // The slider's place does not depend on the slide, and none need be made for a turn that is passed over.
  const Turn turn = ribbon_turn(parts_of({}, size(), style_), presenter_.story(), pixel.x);
  if (turn == presenter_.turn()) return;
  presenter_.go_to(turn);
  steered_();
}

void SlideView::pan(double dx, double dy) {
  const std::vector<Box> all = panes();
  if (all.empty()) return;
  const Map& map = *slide().maps.front().chart;
  Lens lens = presenter_.lens();
  lens.centre = panned(camera_through(lens, map, size_of(all.front())), dx, dy, map).centre;
  presenter_.look_through(lens);
  steered_();
}

void SlideView::zoom(double factor, std::optional<Pixel> fixed) {
  const std::vector<Box> all = panes();
  if (all.empty()) return;
  const auto under =
      std::ranges::find_if(all, [&](const Box& pane) { return fixed && pane.contains(*fixed); });
  const Pixel off = under == all.end() ? Pixel{} : *fixed - under->centre();
  const Map& map = *slide().maps.front().chart;
  Lens lens = presenter_.lens();
  const Camera before = camera_through(lens, map, size_of(all.front()));
  const double least = std::min(lens.width, lens.height);
  factor = std::clamp(factor, std::min(least, 1.0), std::max(least / closest, 1.0));
  lens = {before.centre, std::min(lens.width / factor, 1.0), std::min(lens.height / factor, 1.0)};
  const double towards =
      1 / before.pixels_per_unit - 1 / camera_through(lens, map, before.size).pixels_per_unit;
  lens.centre = {before.centre.x + off.x * towards, before.centre.y - off.y * towards};
  presenter_.look_through(lens);
  steered_();
}

std::vector<Landmark> SlideView::landmarks() const {
  const auto place = [&](const Box& box) {
    const auto whole = [&](double length) { return FromDIP(static_cast<int>(std::lround(length))); };
    return wxRect(whole(box.left), whole(box.top), whole(box.width()), whole(box.height()));
  };
  const Story& story = presenter_.story();
  const SlideParts laid = parts();
  const Box track{ribbon_place(laid, story, {}), laid.ribbon.top, ribbon_place(laid, story, story.last),
                  laid.ribbon.bottom};
  std::vector<Landmark> found{{"slide/heading", place(laid.header), slide().heading},
                              {"slide/caption", place(laid.caption), slide().caption},
                              {"slide/slider", place(track), story.when(slide().turn)}};
  const std::vector<Box> flags = ribbon_flags(laid, story);
  for (std::size_t i = 0; i < flags.size(); ++i)
    found.push_back({"bookmark/" + story.landmarks[i].kind, place(flags[i]), story.landmarks[i].text});
  for (std::size_t i = 0; const Box& pane : panes()) {
    found.push_back(
        {"map/" + slide().maps[i++].seat.text, place(pane), fmt::format("{:.2f}", slide().lens.width)});
  }
  if (slide().board != Tableau::timeline) return found;
  for (const PassageBar& bar : passage_bars(laid.board, story, slide().lanes, laid.easel))
    found.push_back({fmt::format("dispatch/{}", bar.passage), place(bar.box), ""});
  return found;
}

}  // namespace kriegsspiel::console
