#pragma once

#include <wx/event.h>

#include "umpire/console/widgets/row_list.hpp"
#include "umpire/editor/page/stage.hpp"
#include "umpire/editor/plan/view/slot_form.hpp"

namespace kriegsspiel::editor {

/// A stage whose panel ends in a form, which follows the draft. The form's places are picked and shown on the
/// map.
class FormStage : public Stage {
 public:
  FormStage(Workbench& bench, wxWindow* parent);
  ~FormStage() override;

  wxWindow* panel() override { return panel_; }
  void leave() override { picking_.reset(); }
  void papers_changed() override { refresh(); }
  void proof_changed() override { refresh(); }

  void click(const Pointer& pointer) override;
  bool double_click(const Pointer& pointer) override;
  void hover(const std::optional<Pointer>& pointer) override;
  bool key(const KeyPress& key) override;
  std::string prompt() const override;
  void paint(cairo_t* cr, const Camera& camera) override;

 protected:
  virtual FormRows rows() = 0;
  virtual void refresh();
  /// Once the event in hand is over.
  void refresh_soon(std::function<void()> then = {});

  Workbench& bench() const { return bench_; }
  const Node& scenario() const { return bench_.papers().scenario; }
  const Map& map() const { return *bench_.proof().map; }
  SlotForm& form() const { return *form_; }
  /// Puts the form under what the panel holds so far.
  void add_form(int proportion = 1);
  console::RowList* add_list(const std::string& name, int height,
                             std::function<void(console::RowClick)> clicked);

  void edit(const std::string& name, const std::function<void(Node& scenario)>& change,
            const std::string& group = {});
  /// Also says which events it has changed.
  void edit_and_mend(const std::string& name, const std::function<void(Node& scenario)>& change);
  /// Whose changes are undone as one, while they follow each other.
  FormRow field(const std::string& name, Slot slot, std::string value,
                std::function<void(Node& scenario, const std::string& value)> change);
  /// For an attribute of the node.
  FormRow field(const std::string& name, const Node& node, const Slot& slot, bool resets = false);

  /// The next clicks on the map answer the row: with a place, or for a choice with troops.
  void pick(const FormRow& row);
  void pick(const std::string& name);
  bool is_picking() const { return picking_.has_value(); }

 private:
  void finish_picking();

  Workbench& bench_;
  wxWindow* panel_;
  SlotForm* form_ = nullptr;
  std::optional<FormRow> picking_;
  Polyline picked_;
  std::optional<Point> pointer_;
  /// What waits in it goes with the stage.
  wxEvtHandler later_;
};

}  // namespace kriegsspiel::editor
