#include "umpire/console/map/map_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "maps/text/language.hpp"
#include "umpire/console/desk/mouse_lines.hpp"
#include "umpire/console/map/crowding.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {
namespace {

constexpr Colour seen_ground{1, 0.82, 0.15, 0.30};
constexpr Colour legal_ground{0.72, 0.35, 1, 0.45};
/// How much of the truth shows under a seat's belief.
constexpr double truth_under_belief = 0.65;
constexpr double truth_under_contacts = 0.3;
/// A selection must not wait for the view of a whole corps.
constexpr std::size_t most_blocks_with_a_view = 12;

std::string prompt_with_shading(const Sketch& sketch, const std::optional<Shading>& placing) {
  const std::optional<Shading>& shading = sketch.shading ? sketch.shading : placing;
  if (!shading) return sketch.prompt;
  return sketch.prompt + (sketch.prompt.empty() ? "" : "\n") + tr("Shaded: {}", shading->meaning);
}

}  // namespace

MapView::MapView(wxWindow* parent, const Desk& desk)
    : MapCanvas(parent),
      desk_(desk),
      has_pieces_(std::ranges::any_of(desk.truth().units,
                                      [](const KnownUnit& unit) { return unit.piece.has_value(); })) {
  if (is_crowded(desk.truth())) fit_troops();
}

void MapView::survey() {
  ++surveys_;
  const Game& game = desk_.game();
  const Selection& selection = desk_.selection();
  const auto stands = [&](const UnitId& id) { return find_block(desk_.truth(), id) != nullptr; };
  const bool one_block = selection.size() == 1 && stands(selection.front());
  const bool placed = one_block && !game.situation().blocks_of(selection.front()).empty();
  placing_ = selection.size() == 1 && !placed
                 ? shading_for(game, "march", "", {{"unit", {selection.front().text}}})
                 : std::nullopt;
  const std::size_t looking = selection.size() == 1 ? desk_.selected_blocks().size() : 0;
  const bool has_view = looking > 0 && looking <= most_blocks_with_a_view;
  field_of_view_ = shows_field_of_view_ && has_view && !placing_ ? view_of(game, selection.front()) : Mask{};

  belief_.reset();
  if (contacts_of_) {
    belief_ = belief_overlay(game, *contacts_of_);
    belief_->units.clear();
    belief_->marks.clear();
  } else if (believer_) {
    const Picture believed = game.pictures().at(*believer_);
    belief_ = belief_overlay(game, believed.seat);
    belief_->title = believed.title;
    belief_->livery = believed.livery;
  }

  sight_.reset();
  if (sight_between_ && stands(sight_between_->first) && stands(sight_between_->second)) {
    const auto& [observer, target] = *sight_between_;
    sight_ = {name_of(desk_.rosters(), observer), name_of(desk_.rosters(), target),
              can_see(game, find_block(desk_.truth(), observer)->id, find_block(desk_.truth(), target)->id)};
  }
  Refresh();
}

Sketch& MapView::sketch() {
  Refresh();
  return sketch_;
}

Style MapView::fitted_style() const {
  constexpr int roomy_height = 640;
  Style fitted = style();
  if ((has_pieces_ || is_crowded(desk_.truth())) && size().height < roomy_height) fitted.lettering *= 0.8;
  return fitted;
}

void MapView::fit_troops() {
  Polyline places;
  for (const KnownUnit& unit : desk_.truth().units) {
    if (unit.state != UnitState::destroyed) places.push_back(unit.at);
  }
  fit(std::move(places));
}

std::optional<UnitId> MapView::block_at(Pixel pixel) const {
  const std::optional<UnitId> block = unit_at(on_show(), camera(), fitted_style(), pixel);
  // A ruling's scene may hold a piece that the game does not have yet.
  return block && find_block(desk_.truth(), *block) ? block : std::nullopt;
}

Pixel MapView::place_of(const KnownUnit& block) const {
  const auto drawn =
      block.piece ? drawn_at(on_show(), camera(), fitted_style(), block.piece->id) : std::nullopt;
  return drawn.value_or(to_pixel(block.at, camera()));
}

bool MapView::is_on_overrule(Pixel pixel) const {
  return overrule_button_ && overrule_button_->Contains(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

void MapView::show_field_of_view(bool shown) {
  shows_field_of_view_ = shown;
  survey();
}

void MapView::cycle_belief() {
  const std::size_t next = believer_ ? *believer_ + 1 : 0;
  believer_ = next < desk_.game().pictures().size() ? std::optional(next) : std::nullopt;
  survey();
}

void MapView::show_contacts(const std::optional<SeatId>& seat) {
  if (std::exchange(contacts_of_, seat) != seat) survey();
}

void MapView::show_sight(std::optional<std::pair<UnitId, UnitId>> between) {
  sight_between_ = std::move(between);
  survey();
}

bool MapView::lift_overlay() {
  if (!sight_ && !belief_) return false;
  if (!sight_) believer_.reset();
  show_sight(std::nullopt);
  return true;
}

void MapView::paint(cairo_t* cr) {
  const Camera view = camera();
  painter_.paint_ground(cr, desk_.truth().chart, view, fitted_style());
  if (sketch_.shading || placing_) {
    painter_.paint_shading(cr, (sketch_.shading ? sketch_.shading : placing_)->mask, legal_ground, view);
  } else if (!field_of_view_.empty() && !sketch_.carry) {
    painter_.paint_shading(cr, field_of_view_, seen_ground, view);
  }
  paint_pieces(cr, view);
  painter_.paint_marks(cr, sketch_.forecast.marks, view, fitted_style());
  if (!sketch_.line.empty())
    painter_.paint_marks(cr, {{.shape = MarkShape::stroke, .points = sketch_.line}}, view, fitted_style());
  painter_.paint_margins(cr, map(), view, fitted_style());
  paint_messages(cr, view);
}

void MapView::paint_pieces(cairo_t* cr, const Camera& view) {
  const std::vector<UnitId> selected = desk_.selected_blocks();
  Picture truth = on_show();
  for (KnownUnit& unit : truth.units) {
    if (!sketch_.carry || std::ranges::count(selected, block_id(unit)) == 0) continue;
    unit.at = carried(unit.at, sketch_.carry->first, sketch_.carry->second, map());
  }
  if (is_crowded(truth) && !desk_.ruling()) name_formations(truth, desk_.rosters(), view, desk_.selection());
  if (!belief_) return painter_.paint_pieces(cr, truth, view, fitted_style(), selected);

  // Two pictures' lettering at once could not be read.
  truth.marks.clear();
  for (KnownUnit& unit : truth.units) {
    if (std::ranges::count(selected, block_id(unit)) > 0) continue;
    unit.name.clear();
    if (unit.piece) unit.piece->name.clear();
    unit.id = {};
  }
  cairo_push_group(cr);
  painter_.paint_pieces(cr, truth, view, fitted_style(), selected);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, contacts_of_ ? truth_under_contacts : truth_under_belief);
  painter_.paint_pieces(cr, *belief_, view, fitted_style());
}

void MapView::paint_messages(cairo_t* cr, const Camera& view) {
  if (desk_.ruling()) paint_spotlight(cr, to_pixel(desk_.ruling()->at, view));
  paint_pointing(cr);
  if (sketch_.box) paint_box(cr, sketch_.box->first, sketch_.box->second);
  if (sight_) paint_sight(cr, view, *sight_, map().scale);

  const Notice& notice = desk_.notice();
  double top =
      paint_banner(cr, view.size, 26, notice.text, colour_of(notice.refusal ? Tone::refusal : Tone::ink));
  overrule_button_.reset();
  if (!notice.overruling.empty()) {
    overrule_button_ = paint_button(cr, view.size, top, tr("Overrule (F9)"));
    top = overrule_button_->GetBottom() + 7;
  }
  if (desk_.ruling()) {
    top = paint_banner(cr, view.size, top,
                       tr("The ruling of {}, as it would fall out. Nothing has changed yet.",
                          desk_.when(desk_.ruling()->time)),
                       colour_of(Tone::attention));
  }
  top = paint_banner(cr, view.size, top, prompt_with_shading(sketch_, placing_), colour_of(Tone::accent));
  top = paint_banner(cr, view.size, top, sketch_.warning, colour_of(Tone::attention));
  if (belief_ && !contacts_of_) {
    paint_banner(cr, view.size, top, tr("What {} believes, over the truth", belief_->title),
                 colour_of(belief_->livery));
  }
  if (sketch_.pointer) {
    paint_callout(cr, view.size, *sketch_.pointer, sketch_.forecast.summary,
                  sketch_.forecast.possible ? Tone::ink : Tone::refusal);
  }
}

std::vector<Landmark> MapView::landmarks() const {
  const wxRect all(GetSize());
  std::string selection;
  for (const UnitId& id : desk_.selection()) selection += (selection.empty() ? "" : " ") + id.text;
  std::vector<Landmark> landmarks{camera_landmark(),
                                  {"selection", all, selection},
                                  {"surveys", all, std::to_string(surveys_)},
                                  {"prompt", all, prompt_with_shading(sketch_, placing_)},
                                  {"forecast", all, sketch_.forecast.summary},
                                  {"refusal", all, desk_.notice().refusal ? desk_.notice().text : ""},
                                  {"belief", all, belief_ ? belief_->title : ""},
                                  {"sight", all, sight_ ? sight_->verdict.explanation : ""}};
  if (overrule_button_) landmarks.push_back({"overrule", *overrule_button_, ""});
  std::set<UnitId> listed;
  for (const KnownUnit& unit : desk_.truth().units) {
    if (!unit.piece || !listed.insert(unit.piece->id).second) continue;
    const Pixel at = place_of(unit);
    landmarks.push_back(
        {"piece/" + unit.piece->id.text, {static_cast<int>(at.x), static_cast<int>(at.y), 1, 1}, ""});
  }
  return landmarks;
}

}  // namespace kriegsspiel::console
