#include <fmt/core.h>
#include <wx/wx.h>

#include "displays/drawing/ink/pen.hpp"
#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/ground/crop.hpp"
#include "umpire/editor/page/stage.hpp"
#include "umpire/editor/scan/scan_edits.hpp"
#include "umpire/editor/scan/view/dialogs.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;
using namespace scan;

constexpr int margin = 12;
/// In hundredths. A scan that is faded altogether would seem lost.
constexpr int most_fade = 90;

class ScanStage : public Stage {
 public:
  ScanStage(Workbench& bench, wxWindow* parent);

  wxWindow* panel() override { return panel_; }
  std::vector<Action> actions() override;
  Check check() const override { return scan_problems; }
  void papers_changed() override { update(); }
  void proof_changed() override { update(); }
  void show(const Problem& problem) override {
    chosen_ = problem.node;
    update();
  }
  std::string prompt() const override;
  void paint(cairo_t* cr, const Camera& camera) override;

 private:
  const Node* node() const { return chosen_ == NodeId{} ? nullptr : bench_.papers().map.root.find(chosen_); }
  /// Null until the scan has been read, and if it cannot be.
  const Image* image() const {
    const Image* found = node() != nullptr ? image_of(bench_.proof(), chosen_) : nullptr;
    return found != nullptr && found->file->is_readable() ? found : nullptr;
  }
  double metres_a_pixel() const {
    return placement_of(*image()).pixel().value * metres_per_unit(bench_.proof().map->scale);
  }
  bool can_scale() const { return image() != nullptr && control_points(*node()).size() < 2; }
  /// Ground that was made from the scan has nothing to match it to.
  bool has_other_ground() const {
    return !is_the_ground(bench_.papers().map, chosen_) || node()->get("west");
  }
  bool can_match() const { return image() != nullptr && has_other_ground(); }
  bool can_crop() const;
  int text_width() const { return panel_->FromDIP(panel_width - 2 * margin - 8); }

  void make_details();
  void add();
  void scale();
  void match();
  void crop();
  void remove();
  void set_fade(int hundredths);
  void set_alone(bool alone);
  std::string how_it_lies() const;
  void update();

  Workbench& bench_;
  NodeId chosen_{};
  /// The scan that was added last, so that its pixels are still there when the proof comes.
  std::shared_ptr<const ImageFile> latest_;
  int sittings_ = 0;
  wxScrolledWindow* panel_;
  wxStaticText* introduction_ = nullptr;
  wxButton* add_ = nullptr;
  wxPanel* details_ = nullptr;
  wxChoice* which_ = nullptr;
  wxStaticText* lies_ = nullptr;
  wxButton* scale_ = nullptr;
  wxButton* match_ = nullptr;
  wxButton* crop_ = nullptr;
  wxSlider* fade_ = nullptr;
  wxRadioButton* with_drawing_ = nullptr;
  wxRadioButton* alone_ = nullptr;
  wxTextCtrl* credit_ = nullptr;
};

ScanStage::ScanStage(Workbench& bench, wxWindow* parent)
    : bench_(bench), panel_(new wxScrolledWindow(parent)) {
  panel_->SetName("scan-panel");
  panel_->SetBackgroundColour(to_wx(Tone::paper));
  panel_->SetScrollRate(0, 16);
  introduction_ = make_label(
      panel_,
      tr("Lay a scanned map under this one, to play on or to trace. It may be a JPEG, a PNG or a TIFF."),
      Face::plain, Tone::ink, text_width());
  make_details();
  add_ = make_button(panel_, "scan-add", tr("Add a scan…"), [this] { add(); });
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(introduction_, wxSizerFlags().Border(wxLEFT | wxRIGHT | wxTOP, panel_->FromDIP(margin)));
  column->Add(details_, wxSizerFlags().Expand());
  column->Add(add_, wxSizerFlags().Expand().Border(wxALL, panel_->FromDIP(margin)));
  panel_->SetSizer(column);
}

void ScanStage::make_details() {
  details_ = make_panel(panel_, Tone::paper);
  auto* column = new wxBoxSizer(wxVERTICAL);
  const auto add = [&](wxWindow* control, int gap = 6) {
    column->AddSpacer(panel_->FromDIP(gap));
    column->Add(control, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, panel_->FromDIP(margin)));
  };
  const auto head = [&](const std::string& text, int gap = margin) {
    column->Add(make_heading(details_, text), wxSizerFlags().Expand().Border(wxTOP, panel_->FromDIP(gap)));
  };
  head(tr("Where it lies"), 0);
  add(which_ = new wxChoice(details_, wxID_ANY), 0);
  which_->SetName("scan-which");
  which_->SetMinSize({text_width(), -1});
  which_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
    chosen_ = scans_of(bench_.papers().map).at(which_->GetSelection());
    update();
    bench_.repaint();
  });
  add(lies_ = make_label(details_, ""));
  lies_->SetName("scan-lies");
  add(scale_ = make_button(details_, "scan-scale", tr("Scale by two clicks…"), [this] { scale(); }));
  add(match_ = make_button(details_, "scan-match", tr("Place by control points…"), [this] { match(); }));
  add(crop_ = make_button(details_, "scan-crop", tr("Crop the map to the scan"), [this] { crop(); }));

  head(tr("What the players see"));
  add(with_drawing_ = new wxRadioButton(details_, wxID_ANY, to_wx(tr("The scan, with what is traced on it")),
                                        wxDefaultPosition, wxDefaultSize, wxRB_GROUP));
  add(alone_ = new wxRadioButton(details_, wxID_ANY, to_wx(tr("The scan alone"))), 2);
  with_drawing_->SetName("scan-with-drawing");
  alone_->SetName("scan-alone");
  for (wxRadioButton* button : {with_drawing_, alone_}) {
    button->SetFont(font_of(Face::plain));
    button->SetForegroundColour(to_wx(Tone::ink));
    button->Bind(wxEVT_RADIOBUTTON, [this](wxCommandEvent&) { set_alone(alone_->GetValue()); });
  }
  add(make_label(details_, tr("Either way, only what is traced slows troops or hides them."), Face::small,
                 Tone::faint, text_width()));
  add(make_label(details_, tr("Fade, so that the blocks stand out")), 10);
  add(fade_ = new wxSlider(details_, wxID_ANY, 0, 0, most_fade), 0);
  fade_->SetName("scan-fade");
  fade_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) { set_fade(fade_->GetValue()); });

  head(tr_in("editor", "Credit"), 6);
  add(credit_ = new wxTextCtrl(details_, wxID_ANY));
  credit_->SetName("scan-credit");
  credit_->SetHint(to_wx(tr("Printed on every map")));
  credit_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
    const std::string text(trimmed(to_utf8(credit_->GetValue())));
    const auto change = [&](Papers& papers) {
      if (Node* image = papers.map.root.change(chosen_))
        text.empty() ? image->unset("credit") : image->set("credit", text);
    };
    bench_.edit(tr("Credit the scan"), change, "scan-credit");
  });
  add(make_button(details_, "scan-remove", tr("Remove the scan"), [this] { remove(); }), 22);
  details_->SetSizer(column);
}

std::vector<Action> ScanStage::actions() {
  const auto has_scan = [this] { return node() != nullptr; };
  const auto fade_by = [this](int step) {
    set_fade(static_cast<int>(std::lround(fade_of(*node()) * 100)) + step);
  };
  return {
      {"scan-add", tr("Add a scan…"), "Ctrl+Shift+A", tr("Lays a JPEG, PNG or TIFF under the map."),
       [this] { add(); }},
      {"scan-scale", tr("Scale by two clicks…"), "Ctrl+K",
       tr("Sets the scale from two spots and their distance."), [this] { scale(); },
       [this] { return can_scale(); }},
      {"scan-match", tr("Place by control points…"), "Ctrl+M", tr("Matches spots on the scan to the ground."),
       [this] { match(); }, [this] { return can_match(); }},
      {"scan-crop", tr("Crop the map to the scan"), "Ctrl+Shift+K",
       tr("Cuts off the ground that the scan does not cover."), [this] { crop(); },
       [this] { return can_crop(); }},
      {},
      {"scan-fainter", tr("Fade it more"), "Ctrl+[", tr("Makes the scan paler."), [=] { fade_by(10); },
       has_scan},
      {"scan-stronger", tr("Fade it less"), "Ctrl+]", tr("Makes the scan stronger."), [=] { fade_by(-10); },
       has_scan},
      {"scan-alone", tr("Show the scan alone"), "Ctrl+L", tr("Hides what is traced from the players."),
       [this] { set_alone(!is_shown_alone(*node())); }, has_scan,
       [this] { return node() != nullptr && is_shown_alone(*node()); }},
      {},
      {"scan-remove", tr("Remove the scan"), "", tr("What has been traced stays."), [this] { remove(); },
       has_scan}};
}

std::string ScanStage::prompt() const {
  if (node() == nullptr) return tr("This map has no scan.");
  return tr(
      "The scan can be played on as it is. Under Ground, trace the roads, woods and ridges that matter.");
}

void ScanStage::paint(cairo_t* cr, const Camera& camera) {
  using namespace drawing;
  if (node() == nullptr) return;
  const FreshPen pen(cr);
  for (const ControlPoint& point : control_points(*node()))
    trace_circle(cr, to_pixel(point.on_ground, camera), 7);
  stroke_and_keep(cr, white, 4.5);
  stroke(cr, rgb(0xc4161c), 2);
}

void ScanStage::add() {
  const std::optional<BroughtScan> brought = ask_for_scan(panel_);
  if (!brought) return;
  latest_ = brought->file;
  bench_.edit(tr("Add a scan"), [&](Papers& papers) { chosen_ = add_scan(papers.map, *brought); });
  bench_.tell(
      brought->repacked
          ? tr("The scan is kept as a JPEG, to save room. Now scale it, or place it by control points.")
          : tr("Now scale the scan, or place it by control points."));
}

void ScanStage::scale() {
  if (!can_scale()) return;
  const std::optional<ScaleAnswer> answer =
      ask_for_scale(panel_, std::shared_ptr(image()->file), metres_a_pixel());
  if (!answer || !can_scale()) return;
  const double factor = *answer->metres_a_pixel / metres_a_pixel();
  bench_.edit(tr("Scale the scan"), [&](Papers& papers) { rescale(papers, chosen_, factor); });
  bench_.fit();
}

void ScanStage::match() {
  if (!can_match()) return;
  const std::shared_ptr<const ImageFile> file = image()->file;
  const std::shared_ptr<const Map> ground = bench_.proof().map;
  const Node before = *node();
  const std::string group = fmt::format("control-points-{}", ++sittings_);
  const auto edit = [&](const std::function<void(Papers&)>& change) {
    bench_.edit(tr("Place the scan"), change, group);
  };
  const bool done = match_to_ground(panel_, file, *ground, control_points(before), [&](const auto& points) {
    edit([&](Papers& papers) { set_control_points(papers.map, before.id(), points, file->size()); });
  });
  if (!done && !node()->is_same(before))
    edit([&](Papers& papers) { *papers.map.root.change(before.id()) = before; });
}

bool ScanStage::can_crop() const {
  if (image() == nullptr || control_points(*node()).size() < 2) return false;
  const Map& map = *bench_.proof().map;
  const std::optional<Extent> box = ground_under(*image(), map);
  return box && (box->north_east.x - box->south_west.x) * (box->north_east.y - box->south_west.y) <
                    0.97 * map.width.value * map.height.value;
}

void ScanStage::crop() {
  if (!can_crop()) return;
  if (!bench_.proof_is_current())
    return bench_.refuse(tr("The map is still being drawn. Try again in a moment."));
  const std::shared_ptr<const Map> map = bench_.proof().map;
  const Extent box = ground_under(*image(), *map).value();
  int strays = 0;
  bench_.edit(tr("Crop the map"),
              [&](Papers& papers) { strays = ground::crop(papers, *map, {box.south_west, box.north_east}); });
  bench_.fit();
  if (strays > 0) bench_.tell(tr("Troops and points that lay beyond the scan are now at its edge."));
}

void ScanStage::remove() {
  latest_.reset();
  bench_.edit(tr("Remove the scan"), [this](Papers& papers) { papers.map.root.remove(chosen_); });
}

void ScanStage::set_fade(int hundredths) {
  const auto change = [&](Papers& papers) {
    if (Node* image = papers.map.root.change(chosen_))
      image->set("fade", std::clamp(hundredths, 0, most_fade) / 100.0);
  };
  bench_.edit(tr("Fade the scan"), change, "scan-fade");
}

void ScanStage::set_alone(bool alone) {
  bench_.edit(alone ? tr("Show the scan alone") : tr("Show the drawing over the scan"),
              [&](Papers& papers) { show_alone(papers.map, chosen_, alone); });
}

std::string ScanStage::how_it_lies() const {
  const std::string name = node()->get_or("file");
  if (image() == nullptr)
    return bench_.proof_is_current() ? tr("{} cannot be shown.", name) : tr("Reading {}…", name);
  const Scale& scale = bench_.proof().map->scale;
  const Image& scan = *image();
  std::string text = tr(
      "{} covers {} by {}, at {} m a pixel.", name, describe(distance(scan.top_left, scan.top_right), scale),
      describe(distance(scan.top_left, scan.bottom_left), scale), numeral(metres_a_pixel()));
  const std::vector<ControlPoint> points = control_points(*node());
  Length worst;
  for (const ControlPoint& point : points) worst = std::max(worst, residual(point, placement_of(scan)));
  if (points.size() >= 4) {
    text += "\n" + tr("The worst of its {} control points is {} out.", points.size(),
                      describe(worst * metres_per_unit(scale), {LengthUnit::metre}));
  } else if (points.size() >= 2) {
    text += "\n" + tr("It is placed by {} control points.", points.size());
  } else if (is_the_ground(bench_.papers().map, chosen_)) {
    text += "\n" + tr("If you scale it again, all that is traced or deployed keeps its spot.");
  }
  return text;
}

void ScanStage::update() {
  const std::vector<NodeId> scans = scans_of(bench_.papers().map);
  if (std::ranges::count(scans, chosen_) == 0) chosen_ = scans.empty() ? NodeId{} : scans.back();
  introduction_->Show(scans.empty());
  details_->Show(!scans.empty());
  add_->SetLabelText(to_wx(scans.empty() ? tr("Add a scan…") : tr("Add another scan…")));
  emphasise(add_, scans.empty());
  if (const Node* scan = node()) {
    wxArrayString names;
    for (const NodeId id : scans) names.Add(to_wx(bench_.papers().map.root.find(id)->get_or("file")));
    if (names != which_->GetStrings()) which_->Set(names);
    which_->SetSelection(static_cast<int>(std::ranges::find(scans, chosen_) - scans.begin()));
    which_->Show(scans.size() > 1);
    set_label(lies_, how_it_lies(), text_width());
    scale_->Enable(can_scale());
    crop_->Show(can_crop());
    match_->Show(has_other_ground());
    match_->Enable(can_match());
    emphasise(match_, can_match() && can_scale() && bench_.proof().map->georeference);
    (is_shown_alone(*scan) ? alone_ : with_drawing_)->SetValue(true);
    fade_->SetValue(static_cast<int>(std::lround(fade_of(*scan) * 100)));
    if (trimmed(to_utf8(credit_->GetValue())) != scan->get_or("credit"))
      credit_->ChangeValue(to_wx(scan->get_or("credit")));
  }
  details_->InvalidateBestSize();
  panel_->FitInside();
  panel_->Layout();
  details_->Layout();
}

}  // namespace

std::unique_ptr<Stage> make_scan_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<ScanStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
