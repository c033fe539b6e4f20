#include "umpire/console/widgets/long_work.hpp"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/timer.h>

#include <algorithm>
#include <chrono>
#include <future>

#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

using namespace std::chrono_literals;

/// A wait that nobody notices, where a dialog would only flash.
constexpr auto moment = 250ms;
constexpr int gauge_steps = 1000;
constexpr int milliseconds_between_looks = 50;

class HeadwayDialog : public wxDialog {
 public:
  HeadwayDialog(wxWindow* parent, const std::string& title, Headway& headway, const std::future<void>& work)
      : wxDialog(parent, wxID_ANY, to_wx("Umpire – " + title)), headway_(headway), work_(work) {
    SetName("long-work");
    SetBackgroundColour(to_wx(Tone::paper));
    const wxSize line = FromDIP(wxSize(420, -1));
    doing_ = new wxStaticText(this, wxID_ANY, " ", wxDefaultPosition, line,
                              wxST_ELLIPSIZE_MIDDLE | wxST_NO_AUTORESIZE, "long-work-doing");
    doing_->SetFont(font_of(Face::plain));
    doing_->SetForegroundColour(to_wx(Tone::faint));
    gauge_ = new wxGauge(this, wxID_ANY, gauge_steps, wxDefaultPosition, line);
    cancel_ = make_button(this, "long-work-cancel", "Cancel", [this] { cancel(); });

    const int gap = FromDIP(14);
    auto* column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags row = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap);
    column->Add(make_label(this, title, Face::strong, Tone::ink, line.x), row);
    column->Add(gauge_, row);
    column->Add(doing_, row);
    column->Add(cancel_, wxSizerFlags().Right().Border(wxALL, gap));
    SetSizerAndFit(column);
    CentreOnParent();

    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { cancel(); });
    Bind(wxEVT_CHAR_HOOK,
         [this](wxKeyEvent& key) { key.GetKeyCode() == WXK_ESCAPE ? cancel() : key.Skip(); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { look(); });
    looking_.Start(milliseconds_between_looks);
  }

 private:
  void cancel() {
    headway_.cancel();
    cancel_->Disable();
  }

  void look() {
    if (work_.wait_for(0s) == std::future_status::ready) {
      if (IsModal()) EndModal(wxID_OK);
      return;
    }
    const auto [share, doing] = headway_.latest();
    share ? gauge_->SetValue(static_cast<int>(std::clamp(*share, 0.0, 1.0) * gauge_steps)) : gauge_->Pulse();
    const wxString text = to_wx(headway_.cancelled() ? "Stopping…" : doing);
    if (doing_->GetLabelText() != text) doing_->SetLabelText(text);
  }

  Headway& headway_;
  const std::future<void>& work_;
  wxStaticText* doing_;
  wxGauge* gauge_;
  wxButton* cancel_;
  wxTimer looking_{this};
};

}  // namespace

void Headway::report(std::optional<double> share, const std::string& doing) {
  const std::lock_guard lock(mutex_);
  share_ = share;
  if (!doing.empty()) doing_ = doing;
}

std::pair<std::optional<double>, std::string> Headway::latest() const {
  const std::lock_guard lock(mutex_);
  return {share_, doing_};
}

bool run_long_work(wxWindow* parent, const std::string& title, const std::function<void(Headway&)>& work) {
  Headway headway;
  std::future<void> running = std::async(std::launch::async, [&] { work(headway); });
  if (running.wait_for(moment) != std::future_status::ready)
    HeadwayDialog(wxGetTopLevelParent(parent), title, headway, running).ShowModal();
  running.wait();
  if (headway.cancelled()) return false;
  running.get();
  return true;
}

}  // namespace kriegsspiel::console
