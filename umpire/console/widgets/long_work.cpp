#include "umpire/console/widgets/long_work.hpp"

#include <wx/app.h>
#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textentry.h>
#include <wx/timer.h>

#include <algorithm>
#include <chrono>
#include <future>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/console/widgets/work_thread.hpp"

namespace kriegsspiel::console {
namespace {

using namespace std::chrono_literals;

/// A wait for which a dialog would only flash, and swallow the keys that follow.
constexpr auto moment = 600ms;
constexpr int gauge_steps = 1000;
constexpr int milliseconds_between_looks = 50;

class HeadwayDialog : public wxDialog {
 public:
  HeadwayDialog(wxWindow* parent, const std::string& title, Headway& headway, const std::future<void>& work)
      : wxDialog(parent, wxID_ANY, to_wx(tr("Umpire – {}", title))), headway_(headway), work_(work) {
    SetName("long-work");
    SetBackgroundColour(to_wx(Tone::paper));
    const wxSize line = FromDIP(wxSize(420, -1));
    doing_ = new wxStaticText(this, wxID_ANY, " ", wxDefaultPosition, line,
                              wxST_ELLIPSIZE_MIDDLE | wxST_NO_AUTORESIZE, "long-work-doing");
    doing_->SetFont(font_of(Face::plain));
    doing_->SetForegroundColour(to_wx(Tone::faint));
    gauge_ = new wxGauge(this, wxID_ANY, gauge_steps, wxDefaultPosition, line);
    cancel_ = make_button(this, "long-work-cancel", tr("Cancel"), [this] { cancel(); });
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    if (auto* room = dynamic_cast<HasCurtain*>(parent); room && room->curtain_is_down()) {
      room_ = room;
      curtain_ = make_button(this, "long-work-curtain", tr("Raise curtain"), [this] { turn_curtain(); });
      curtain_->SetMinSize(curtain_->GetBestSize());
      buttons->Add(curtain_);
    }
    buttons->AddStretchSpacer();
    buttons->Add(cancel_);

    const int gap = FromDIP(14);
    auto* column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags row = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap);
    column->Add(make_label(this, title, Face::strong, Tone::ink, line.x), row);
    column->Add(gauge_, row);
    column->Add(doing_, row);
    column->Add(buttons, wxSizerFlags().Expand().Border(wxALL, gap));
    SetSizerAndFit(column);
    CentreOnParent();

    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { cancel(); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) { press_key(key); });
    Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
      has_caught_up_ = true;
      end_if_done();
      event.Skip();
    });
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { look(); });
    look();
    looking_.Start(milliseconds_between_looks);
  }

 private:
  void cancel() {
    headway_.cancel();
    cancel_->Disable();
  }

  void turn_curtain() {
    if (room_) room_->set_curtain(!room_->curtain_is_down().value_or(false));
  }

  // What was typed ahead was meant for the console. It must neither press a button here, nor lift the curtain
  // because a word has a C in it.
  void press_key(const wxKeyEvent& key) {
    if (key.HasAnyModifiers()) return;
    const int code = key.GetKeyCode();
    if (code == WXK_F12 || (code == 'C' && !was_typing_)) turn_curtain();
    if (code == WXK_ESCAPE && has_caught_up_) cancel();
  }

  void end_if_done() {
    if (IsModal() && work_.wait_for(0s) == std::future_status::ready) EndModal(wxID_OK);
  }

  void look() {
    const auto [share, doing] = headway_.latest();
    share ? gauge_->SetValue(static_cast<int>(std::clamp(*share, 0.0, 1.0) * gauge_steps)) : gauge_->Pulse();
    const wxString text = to_wx(headway_.cancelled() ? tr("Stopping…") : doing);
    if (doing_->GetLabelText() != text) doing_->SetLabelText(text);
    if (room_) show_curtain(room_->curtain_is_down().value_or(false));
    end_if_done();
  }

  void show_curtain(bool down) {
    if (std::exchange(shown_down_, down) == down) return;
    curtain_->SetLabelText(to_wx(down ? tr("Raise curtain") : tr("Curtain")));
    emphasise(curtain_, down, Tone::refusal);
  }

  Headway& headway_;
  const std::future<void>& work_;
  const bool was_typing_ = dynamic_cast<wxTextEntry*>(FindFocus()) != nullptr;
  /// All the input from before the dialog was up has been dealt with.
  bool has_caught_up_ = false;
  HasCurtain* room_ = nullptr;
  std::optional<bool> shown_down_;
  wxStaticText* doing_;
  wxGauge* gauge_;
  wxButton* curtain_ = nullptr;
  wxButton* cancel_;
  wxTimer looking_{this};
};

}  // namespace

void Headway::report(std::optional<double> share, const std::string& doing) {
  const std::lock_guard lock(mutex_);
  share_ = share;
  if (!doing.empty()) doing_ = doing;
}

std::function<void(double)> Headway::reporter() {
  return [this](double share) {
    throw_if_cancelled();
    report(share);
  };
}

std::pair<std::optional<double>, std::string> Headway::latest() const {
  const std::lock_guard lock(mutex_);
  return {share_, doing_};
}

bool run_long_work(wxWindow* parent, const std::string& title, const LongWork& work) {
  static WorkThread thread;
  Headway headway;
  std::future<void> running = thread.add([&] { work(headway); });
  try {
    if (running.wait_for(moment) != std::future_status::ready) {
      // The dialog looks whether the work is done whenever the program falls idle.
      thread.add(wxWakeUpIdle);
      HeadwayDialog(wxGetTopLevelParent(parent), title, headway, running).ShowModal();
    }
  } catch (...) {
    // The work refers to what the unwinding would destroy.
    headway.cancel();
    running.wait();
    throw;
  }
  running.wait();
  if (headway.cancelled()) return false;
  running.get();
  return true;
}

}  // namespace kriegsspiel::console
