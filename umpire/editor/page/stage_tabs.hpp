#pragma once

#include <wx/window.h>

#include <array>
#include <functional>
#include <vector>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/layout_report.hpp"
#include "umpire/editor/draft/proof.hpp"

namespace kriegsspiel::editor {

struct StageTitle {
  StageName stage;
  const char* name;
  const char* title;
  const char* help;
};

inline constexpr std::array<StageTitle, 7> stage_titles{
    {{StageName::ground, "ground", for_tr("Ground"), for_tr("Roads, rivers, woods, places and hills")},
     {StageName::scan, "scan", for_tr("Scan"), for_tr("A scanned map under the ground, or in its place")},
     {StageName::forces, "forces", for_tr("Forces"), for_tr("The orders of battle, and where they stand")},
     {StageName::seats, "seats", for_tr("Seats"), for_tr("The commanders and their briefings")},
     {StageName::rules, "rules", for_tr("Rules"), for_tr("Which rules are played, and their settings")},
     {StageName::events, "events", for_tr("Events"), for_tr("What happens by itself, and when")},
     {StageName::scenario, "scenario", for_tr("Scenario"), for_tr("Its name, date, clock and weather")}}};

/// The stages side by side. One that has problems carries a dot.
class StageTabs : public wxWindow, public console::HasLandmarks {
 public:
  StageTabs(wxWindow* parent, const std::function<void(StageName)>& picked);

  void set_chosen(StageName stage);
  void mark(const std::vector<Problem>& problems);

  std::vector<console::Landmark> landmarks() const override;
  bool AcceptsFocus() const override { return false; }

 private:
  enum class Dot { none, advice, fault };

  void paint();

  std::vector<wxRect> places_;
  std::array<Dot, stage_titles.size()> dots_{};
  StageName chosen_ = StageName::ground;
};

}  // namespace kriegsspiel::editor
