#pragma once

#include <wx/panel.h>
#include <wx/timer.h>

#include <map>
#include <memory>

#include "umpire/editor/draft/bookshelf.hpp"
#include "umpire/editor/draft/edits.hpp"
#include "umpire/editor/draft/proofreading.hpp"
#include "umpire/editor/page/stage.hpp"

class wxButton;
class wxStaticText;

namespace kriegsspiel::editor {

class DraftView;
class ProblemList;
class SaveBar;
class StageTabs;

/// The console while a draft is open: the stages round its map, kept in step with its papers.
class EditorPage : public wxPanel, public Workbench, public console::HasLandmarks {
 public:
  struct Frame {
    /// The name, the file, or whether it is saved has changed.
    std::function<void()> retitle;
    std::function<void()> replace_menus;
    /// What is enabled or checked in the menus may have changed.
    std::function<void()> update_menus;
    std::function<void()> rehearse;
    std::function<void()> play;
  };

  EditorPage(wxWindow* parent, OpenedDraft draft, StageName first, Frame frame);
  ~EditorPage() override;

  std::string name() const;
  const std::filesystem::path& file() const;
  bool is_saved() const;
  /// True unless work would be lost, and the teacher would rather stay.
  bool may_close();
  /// Its part of the File menu, and the other menus. They are in editor_menus.cpp.
  std::vector<console::Action> file_actions();
  std::vector<console::ActionMenu> menus();

  const Papers& papers() const override { return edits_.papers(); }
  void edit(const std::string& name, const std::function<void(Papers&)>& change,
            const std::string& group = {}) override;
  const Proof& proof() const override { return reached_.proof; }
  bool proof_is_current() const override { return reached_.is_current; }
  Camera camera() const override;
  Style style() const override;
  void repaint() override;
  void fit() override;
  void point_out(Point point) override;
  wxWindow* map_window() override;
  void tell(const std::string& text) override;
  void refuse(const std::string& reason) override;
  void go_to(StageName stage) override;

  std::vector<console::Landmark> landmarks() const override;

 private:
  wxWindow* make_top_bar();
  void lay_out();
  void make_stages();
  console::ActionMenu edit_menu();
  console::ActionMenu view_menu();

  Stage& stage() const { return *stages_[static_cast<std::size_t>(current_)]; }
  void enter_stage();
  void papers_changed();
  void ask_for_proof();
  bool ground_is_current() const;
  void refresh();
  void take_proof();
  void take_back(bool forward);
  void show(const Problem& problem);
  /// Calls `then` unless something stops play, which is shown instead.
  void if_playable(const std::function<void()>& then);
  void replace_ground(std::optional<MapPapers> (*ask)(wxWindow*), StageName next);
  void send();

  Frame frame_;
  Edits edits_;
  Proofreading::Reached reached_;
  std::vector<std::unique_ptr<Stage>> stages_;
  StageName current_;
  bool refresh_is_due_ = false;
  wxStaticText* title_ = nullptr;
  StageTabs* tabs_ = nullptr;
  std::map<std::string, wxButton*> buttons_;
  SaveBar* saving_ = nullptr;
  wxWindow* panels_ = nullptr;
  DraftView* view_ = nullptr;
  wxStaticText* prompt_ = nullptr;
  std::string prompted_;
  ProblemList* problems_ = nullptr;
  wxTimer patience_{this};
  std::unique_ptr<Proofreading> proofreading_;
};

}  // namespace kriegsspiel::editor
