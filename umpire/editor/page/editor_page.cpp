#include "umpire/editor/page/editor_page.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/msgdlg.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <thread>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/draft/prover.hpp"
#include "umpire/editor/page/draft_view.hpp"
#include "umpire/editor/page/problem_list.hpp"
#include "umpire/editor/page/save_bar.hpp"
#include "umpire/editor/page/stage_tabs.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

constexpr int prompt_margin = 10;

/// Stands in until the ground has been read.
Proof bare_proof(const Papers& papers) {
  Proof proof{.map = std::make_shared<const Map>(bare_ground(papers.map.root))};
  proof.troops.chart = proof.map;
  return proof;
}

void add_rule(wxSizer* sizer, wxWindow* parent) {
  wxPanel* line = make_panel(parent, Tone::rule);
  line->SetMinSize({1, 1});
  sizer->Add(line, wxSizerFlags().Expand());
}

/// Gives up if the teacher cancels.
bool wait_until(wxWindow* parent, const std::string& title, const std::function<bool()>& holds) {
  return holds() || run_long_work(parent, title, [&](const Headway& headway) {
           while (!holds() && !headway.cancelled()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
         });
}

}  // namespace

EditorPage::EditorPage(wxWindow* parent, OpenedDraft draft, StageName first, Frame frame)
    : wxPanel(parent),
      frame_(std::move(frame)),
      edits_(draft.files.papers()),
      reached_{bare_proof(papers())},
      current_(first) {
  SetName("editor");
  SetBackgroundColour(to_wx(Tone::panel));
  saving_ = new SaveBar(this, std::move(draft.files),
                        {.papers = [this]() -> const Papers& { return papers(); },
                         .take =
                             [this](const Papers& theirs) {
                               edit(tr("Take the other version"), [&](Papers& mine) { mine = theirs; });
                             },
                         .tell = [this](const std::string& text) { tell(text); },
                         .changed = frame_.retitle});
  lay_out();
  make_stages();
  tell(draft.remark);
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { view_->set_waiting(!ground_is_current()); }, patience_.GetId());
  ask_for_proof();
  enter_stage();
  CallAfter([this] { refresh(); });
}

EditorPage::~EditorPage() {
  proofreading_.reset();
  view_->set_stage(nullptr);
  // A field that lost the focus as it was destroyed would report to a stage that had gone.
  SetFocusIgnoringChildren();
  stages_.clear();
  DestroyChildren();
}

wxWindow* EditorPage::make_top_bar() {
  wxPanel* bar = make_panel(this, Tone::panel);
  title_ = new wxStaticText(bar, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                            wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE, "draft-name");
  title_->SetFont(font_of(Face::title));
  title_->SetForegroundColour(to_wx(Tone::ink));
  title_->SetMinSize({FromDIP(40), title_->GetTextExtent("Ag").y});
  title_->SetMaxSize({FromDIP(panel_width - 19), -1});
  tabs_ = new StageTabs(bar, [this](StageName stage) { go_to(stage); });

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  // The title takes all spare room, up to the width of the panel below it.
  row->Add(title_, wxSizerFlags(1000).Centre().Border(wxLEFT | wxRIGHT, FromDIP(10)));
  row->Add(tabs_);
  row->AddStretchSpacer();
  const auto add_button = [&](const char* name, const std::string& label, const std::string& tip, int gap,
                              const std::function<void()>& run) {
    wxButton* button = buttons_[name] = make_button(bar, name, label, [this, run] {
      view_->SetFocus();
      run();
    });
    button->SetToolTip(to_wx(tip));
    row->Add(button, wxSizerFlags().Centre().Border(wxRIGHT, FromDIP(gap)));
  };
  add_button("undo", tr("Undo"), "", 4, [this] { take_back(false); });
  add_button("redo", tr("Redo"), "", 20, [this] { take_back(true); });
  add_button("rehearse", tr("Rehearse"), tr("Try it out. Nothing is kept, and you come back here (F5)"), 4,
             [this] { if_playable(frame_.rehearse); });
  add_button("play", tr("Play"), tr("Start a game of it, on the projectors (Ctrl+P)"), 10,
             [this] { if_playable(frame_.play); });
  emphasise(buttons_["play"]);
  bar->SetSizer(row);
  return bar;
}

void EditorPage::lay_out() {
  wxWindow* top = make_top_bar();
  panels_ = make_panel(this, Tone::paper);
  panels_->SetMinSize({FromDIP(panel_width), 1});
  panels_->SetSizer(new wxBoxSizer(wxVERTICAL));
  view_ = new DraftView(this, reached_, [this] { repaint(); });
  prompt_ = make_label(this, "", Face::small, Tone::ink);
  prompt_->SetName("prompt");
  prompt_->SetWindowStyle(prompt_->GetWindowStyle() | wxST_NO_AUTORESIZE);
  // Always two lines high, so that the map never shifts under the hand.
  prompt_->SetMinSize({1, 2 * prompt_->GetCharHeight() + FromDIP(2)});
  view_->Bind(wxEVT_SIZE, [this, width = 0](wxSizeEvent& event) mutable {
    event.Skip();
    if (std::exchange(width, event.GetSize().x) == event.GetSize().x) return;
    prompted_.clear();
    CallAfter([this] { repaint(); });
  });
  problems_ = new ProblemList(
      this, [this](const Problem& problem) { show(problem); },
      [this](const Remedy& remedy) { edit(remedy.title, remedy.apply); });

  auto* under = new wxBoxSizer(wxHORIZONTAL);
  under->Add(prompt_, wxSizerFlags(1).Border(wxLEFT | wxRIGHT, FromDIP(prompt_margin)));
  auto* middle = new wxBoxSizer(wxVERTICAL);
  middle->Add(view_, wxSizerFlags(1).Expand());
  add_rule(middle, this);
  middle->Add(under, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(2)));
  auto* columns = new wxBoxSizer(wxHORIZONTAL);
  columns->Add(panels_, wxSizerFlags().Expand());
  add_rule(columns, this);
  columns->Add(middle, wxSizerFlags(1).Expand());
  add_rule(columns, this);
  columns->Add(problems_, wxSizerFlags().Expand());
  auto* page = new wxBoxSizer(wxVERTICAL);
  page->Add(top, wxSizerFlags().Expand());
  page->Add(saving_, wxSizerFlags().Expand());
  add_rule(page, this);
  page->Add(columns, wxSizerFlags(1).Expand());
  SetSizer(page);
}

void EditorPage::make_stages() {
  std::vector<Check> checks;
  for (const auto make : {make_ground_stage, make_scan_stage, make_forces_stage, make_seats_stage,
                          make_rules_stage, make_events_stage, make_scenario_stage}) {
    Stage& made = *stages_.emplace_back(make(*this, panels_));
    made.panel()->Hide();
    panels_->GetSizer()->Add(made.panel(), wxSizerFlags(1).Expand());
    if (Check check = made.check()) checks.push_back(std::move(check));
  }
  proofreading_ =
      std::make_unique<Proofreading>(std::move(checks), [this] { CallAfter([this] { take_proof(); }); });
}

std::string EditorPage::name() const {
  const std::string given = papers().scenario.get_or("name");
  return given.empty() ? tr("Unnamed scenario") : given;
}

const std::filesystem::path& EditorPage::file() const { return saving_->file(); }
bool EditorPage::is_saved() const { return saving_->is_saved(); }

bool EditorPage::may_close() {
  // A field may hold words that it gives up only with the focus.
  view_->SetFocus();
  if (!is_saved()) saving_->save();
  if (is_saved()) return true;
  wxMessageDialog question(
      this, to_wx(tr("Your latest changes could not be saved. If you leave now, they are lost.")),
      to_wx(tr("Umpire – Not saved")), wxYES_NO | wxCANCEL | wxICON_WARNING);
  question.SetYesNoCancelLabels(to_wx(tr("Save elsewhere…")), to_wx(tr("Leave and lose them")),
                                to_wx(tr("Stay")));
  const int answer = question.ShowModal();
  if (answer == wxID_YES) saving_->save_elsewhere();
  return answer == wxID_NO || is_saved();
}

void EditorPage::edit(const std::string& name, const std::function<void(Papers&)>& change,
                      const std::string& group) {
  if (!proofreading_) return;
  try {
    if (edits_.make(name, change, group)) papers_changed();
  } catch (const InputError& error) {
    refuse(refusal_of(error));
  }
}

void EditorPage::take_back(bool forward) {
  if (!forward && stage().undo()) return repaint();
  const std::optional<std::string> step = forward ? edits_.next_redo() : edits_.next_undo();
  if (!step) return;
  forward ? edits_.redo() : edits_.undo();
  papers_changed();
  tell(forward ? tr("Redone: {}", *step) : tr("Undone: {}", *step));
}

void EditorPage::ask_for_proof() {
  constexpr int milliseconds_unnoticed = 600;
  reached_.is_current = reached_.is_checked = false;
  proofreading_->follow(papers());
  patience_.StartOnce(milliseconds_unnoticed);
}

bool EditorPage::ground_is_current() const { return proof().papers.map.root.is_same(papers().map.root); }

void EditorPage::papers_changed() {
  ask_for_proof();
  tell({});
  saving_->save();
  if (!std::exchange(refresh_is_due_, true)) CallAfter([this] { refresh(); });
}

void EditorPage::refresh() {
  if (std::exchange(refresh_is_due_, false)) stage().papers_changed();
  if (title_->GetLabelText() != to_wx(name())) {
    title_->SetLabelText(to_wx(name()));
    frame_.retitle();
  }
  for (const auto& [button, step] :
       {std::pair(buttons_["undo"], edits_.next_undo()), std::pair(buttons_["redo"], edits_.next_redo())}) {
    button->Enable(step.has_value());
    button->SetToolTip(to_wx(step.value_or("")));
  }
  repaint();
}

void EditorPage::take_proof() {
  if (refresh_is_due_) refresh();
  Proofreading::Reached reached = proofreading_->reached();
  const Map& was = *proof().map;
  const Map& is = *reached.proof.map;
  const bool resized = was.width != is.width || was.height != is.height;
  const bool differs =
      &was != &is || reached.proof.setting != proof().setting || reached.is_current != reached_.is_current;
  reached_ = std::move(reached);
  if (resized) view_->fit();
  if (ground_is_current()) view_->set_waiting(false);
  if (reached_.is_checked) {
    problems_->set_problems(proof().problems);
    tabs_->mark(proof().problems);
  }
  if (!differs) return;
  stage().proof_changed();
  repaint();
}

Camera EditorPage::camera() const { return view_->camera(); }
Style EditorPage::style() const { return view_->style(); }
void EditorPage::fit() { view_->fit(); }
void EditorPage::point_out(Point point) { view_->point_out(point); }
wxWindow* EditorPage::map_window() { return view_; }
void EditorPage::tell(const std::string& text) { view_->set_banner(text); }
void EditorPage::refuse(const std::string& reason) { view_->set_banner(reason, true); }

void EditorPage::repaint() {
  view_->Refresh();
  if (!proofreading_) return;
  if (const std::string prompt = stage().prompt(); std::exchange(prompted_, prompt + ' ') != prompt + ' ') {
    const int width = std::max(view_->GetSize().x - FromDIP(2 * prompt_margin + 4), FromDIP(200));
    prompt_->SetLabelText(wrapped(prompt_, prompt_->GetFont(), to_wx(prompt), width));
  }
  frame_.update_menus();
}

void EditorPage::go_to(StageName next) {
  view_->SetFocus();
  if (next == current_) return;
  view_->set_stage(nullptr);
  stage().leave();
  stage().panel()->Hide();
  current_ = next;
  enter_stage();
  // This may have been asked for by one of the menus that it replaces.
  console::call_when_free(*this, [this] { frame_.replace_menus(); });
}

void EditorPage::enter_stage() {
  tabs_->set_chosen(current_);
  stage().panel()->Show();
  panels_->Layout();
  view_->set_stage(&stage(), current_ == StageName::ground);
  stage().enter();
  stage().papers_changed();
  stage().proof_changed();
  repaint();
}

void EditorPage::show(const Problem& problem) {
  go_to(problem.stage);
  if (problem.at) point_out(*problem.at);
  stage().show(problem);
  repaint();
}

void EditorPage::if_playable(const std::function<void()>& then) {
  view_->SetFocus();
  if (!is_saved()) saving_->save();
  if (!is_saved()) return refuse(tr("It must be saved before it can be played."));
  if (!wait_until(this, tr("Checking the scenario"), [this] { return proofreading_->reached().is_checked; }))
    return;
  take_proof();
  const auto fault = std::ranges::find(proof().problems, true, &Problem::stops_play);
  if (fault == proof().problems.end()) return then();
  show(*fault);
  refuse(tr("It cannot be played yet. {}", fault->text));
}

std::vector<Landmark> EditorPage::landmarks() const {
  const wxRect all(GetSize());
  return {{"proof", all, reached_.is_checked ? "checked" : "behind"},
          {"draft-file", all, file().string()},
          {"next-undo", all, edits_.next_undo().value_or("")}};
}

}  // namespace kriegsspiel::editor
