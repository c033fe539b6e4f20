#include "umpire/editor/plan/view/form_stage.hpp"

#include <fmt/core.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "displays/drawing/ink/text.hpp"
#include "displays/drawing/map_painter.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/forces/references.hpp"

namespace kriegsspiel::editor {
namespace {

using console::Tone;

void paint_place(cairo_t* cr, const Camera& camera, const Polyline& points, bool closed,
                 const std::string& label) {
  using namespace drawing;
  if (points.empty()) return;
  const FreshPen pen(cr);
  const Colour ink = console::colour_of(Tone::accent);
  std::vector<Pixel> pixels;
  for (const Point point : points) pixels.push_back(to_pixel(point, camera));
  (closed ? trace_polygon : trace)(cr, pixels);
  if (closed) fill_and_keep(cr, faded(ink, 0.14));
  stroke_and_keep(cr, faded(white, 0.8), 4.5);
  stroke(cr, ink, 2, {7, 5});
  for (const Pixel pixel : pixels) {
    trace_circle(cr, pixel, pixels.size() == 1 ? 7 : 3);
    fill_and_keep(cr, white);
    stroke(cr, ink, pixels.size() == 1 ? 3 : 1.5);
  }
  Text(label, {drawing::Face::sans_bold, 12})
      .paint_centred(cr, pixels.front() + Pixel{0, 20}, {ink, faded(white, 0.85)});
}

bool takes_several(SlotType type) { return type == SlotType::line || type == SlotType::area; }

}  // namespace

FormStage::FormStage(Workbench& bench, wxWindow* parent)
    : bench_(bench), panel_(console::make_panel(parent, Tone::paper)) {
  panel_->SetSizer(new wxBoxSizer(wxVERTICAL));
}

FormStage::~FormStage() {
  if (form_ != nullptr) form_->set({});
}

void FormStage::add_form(int proportion) {
  form_ = new SlotForm(panel_, {.map = [this]() -> const Map& { return map(); },
                                .refuse = [this](const std::string& reason) { bench_.refuse(reason); },
                                .pick = [this](const FormRow& row) { pick(row); }});
  form_->SetMinSize({panel_->FromDIP(panel_width), 1});
  panel_->GetSizer()->Add(form_, wxSizerFlags(proportion).Expand());
}

console::RowList* FormStage::add_list(const std::string& name, int height,
                                      std::function<void(console::RowClick)> clicked) {
  auto* list = new console::RowList(panel_, name, std::move(clicked));
  if (height > 0) list->SetMinSize(panel_->FromDIP(wxSize(40, height)));
  panel_->GetSizer()->Add(list, wxSizerFlags(height > 0 ? 0 : 1).Expand());
  return list;
}

void FormStage::refresh() { form_->set(rows()); }

void FormStage::refresh_soon(std::function<void()> then) {
  later_.CallAfter([this, then = std::move(then)] {
    refresh();
    if (then) then();
    bench_.repaint();
  });
}

void FormStage::edit(const std::string& name, const std::function<void(Node&)>& change,
                     const std::string& group) {
  bench_.edit(name, [&](Papers& papers) { change(papers.scenario); }, group);
}

void FormStage::edit_and_mend(const std::string& name, const std::function<void(Node&)>& change) {
  const Node before = scenario();
  edit(name, change);
  if (const std::vector<std::string> events = events_changed(scenario(), before); !events.empty())
    bench_.tell(tr("What {} said of them is gone too. Undo brings it all back.", listed(events, "and")));
}

FormRow FormStage::field(const std::string& name, Slot slot, std::string value,
                         std::function<void(Node&, const std::string&)> change) {
  const bool typed = slot.type < SlotType::flag;
  return {.name = name,
          .slot = slot,
          .value = std::move(value),
          .change = [this, label = slot.label, group = typed ? name : "",
                     change = std::move(change)](const std::string& given) {
            edit(tr("Change “{}”", label), [&](Node& scenario) { change(scenario, given); }, group);
          }};
}

FormRow FormStage::field(const std::string& name, const Node& node, const Slot& slot, bool resets) {
  FormRow row{.name = name, .slot = slot, .value = value_in(node, slot), .resets = resets};
  row.change = [this, slot, id = node.id()](const std::string& value) {
    const auto change = [&](Node& scenario) {
      if (Node* changed = scenario.change(id)) fill_slot(*changed, slot, value);
    };
    edit(tr("Change “{}”", slot.label), change,
         slot.type < SlotType::flag ? fmt::format("{} {}", static_cast<std::uint64_t>(id), slot.attribute)
                                    : "");
  };
  return row;
}

void FormStage::pick(const FormRow& row) {
  picking_ = row;
  picked_.clear();
  bench_.map_window()->SetFocus();
  bench_.repaint();
}

void FormStage::pick(const std::string& name) {
  const auto row = std::ranges::find(form_->rows(), name, &FormRow::name);
  if (row != form_->rows().end()) pick(*row);
}

void FormStage::finish_picking() {
  if (!picking_) return;
  if (picked_.size() < (picking_->slot.type == SlotType::area ? 3U : 1U)) {
    bench_.refuse(picking_->slot.type == SlotType::area ? tr("An area needs three corners or more.")
                                                        : tr("Click a point first."));
    return;
  }
  std::string value;
  for (const Point point : picked_) {
    value += fmt::format("{}{},{}", value.empty() ? "" : " ", format_number(point.x, decimals_for(map())),
                         format_number(point.y, decimals_for(map())));
  }
  const FormRow row = *picking_;
  picking_.reset();
  row.change(row.slot.type == SlotType::hex ? square_name(map(), picked_.front()) : value);
}

void FormStage::click(const Pointer& pointer) {
  if (!picking_) return;
  if (picking_->slot.type == SlotType::choice) {
    Picture troops{.chart = bench_.proof().map, .units = blocks_as_drafted(scenario(), bench_.proof())};
    const std::optional<UnitId> block = unit_at(troops, bench_.camera(), bench_.style(), pointer.pixel);
    const Node* force = block ? force_called(scenario(), block->text) : nullptr;
    if (force == nullptr) return;
    while (!pointer.control && is_force(*scenario().parent_of(force->id())))
      force = scenario().parent_of(force->id());
    const FormRow row = *picking_;
    picking_.reset();
    row.change(force->get_or("id"));
  } else if (!map().contains(pointer.at)) {
    bench_.refuse(tr("That is off the map."));
  } else {
    picked_.push_back(pointer.at);
    if (!takes_several(picking_->slot.type)) finish_picking();
  }
}

bool FormStage::double_click(const Pointer& /*pointer*/) {
  if (!picking_ || !takes_several(picking_->slot.type)) return false;
  finish_picking();
  return true;
}

void FormStage::hover(const std::optional<Pointer>& pointer) {
  pointer_ = pointer ? std::optional(pointer->at) : std::nullopt;
}

bool FormStage::key(const KeyPress& key) {
  if (!picking_) return false;
  if (key.code == WXK_RETURN || key.code == WXK_NUMPAD_ENTER) finish_picking();
  if (key.code == WXK_ESCAPE) picking_.reset();
  if ((key.code == WXK_BACK || key.code == WXK_DELETE) && !picked_.empty()) picked_.pop_back();
  return true;
}

std::string FormStage::prompt() const {
  if (!picking_) return {};
  if (picking_->slot.type == SlotType::choice)
    return tr("Click a block for its formation, or with Ctrl for itself. Esc gives up.");
  return takes_several(picking_->slot.type)
             ? tr("Click each point. Enter or a double click ends, Backspace takes one back, and Esc gives "
                  "up.")
             : tr("{}: click the place on the map. Esc gives up.", picking_->slot.label);
}

void FormStage::paint(cairo_t* cr, const Camera& camera) {
  std::string heading;
  for (const FormRow& row : form_->rows()) {
    if (row.role == FormRole::heading) heading = row.slot.label;
    if (row.slot.type < SlotType::point || row.value.empty() || (picking_ && picking_->name == row.name))
      continue;
    Polyline points = Node("place", {{"points", row.value}}).points();
    if (const auto named = locate(map(), row.value); points.empty() && std::holds_alternative<Point>(named))
      points.push_back(std::get<Point>(named));
    paint_place(cr, camera, points, row.slot.type == SlotType::area,
                heading.empty() ? row.slot.label : heading);
  }
  if (!picking_ || picking_->slot.type == SlotType::choice) return;
  Polyline points = picked_;
  if (pointer_) points.push_back(*pointer_);
  paint_place(cr, camera, points, picking_->slot.type == SlotType::area, picking_->slot.label);
}

}  // namespace kriegsspiel::editor
