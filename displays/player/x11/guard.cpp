// GTK hears of a change of outputs only when its thread is idle, which can be most of a second too late. So a
// second thread, with its own connection, takes the windows away behind GTK's back. GTK takes them for
// minimised: a dialog keeps what was typed into it, and comes back as it was.

#include <poll.h>
#include <unistd.h>
#include <wx/window.h>

#include <array>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>

#include "displays/player/platform.hpp"
#include "displays/player/x11/desktop.hpp"

// After wxWidgets, whose names X's macros would rewrite.
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>
#include <gdk/gdkx.h>

namespace kriegsspiel {
namespace {

constexpr const char* players_mark = "kriegsspiel-player";
constexpr const char* spared_mark = "kriegsspiel-spared";

bool is_marked(GtkWindow* window, const char* mark) {
  return g_object_get_data(G_OBJECT(window), mark) != nullptr;
}

void set_mark(wxWindow& window, const char* mark) {
  g_object_set_data(G_OBJECT(window.GetHandle()), mark, &window);
}

/// A modal dialog blocks only the windows of its own group.
void free_from_dialogs(wxWindow& window) {
  GtkWindowGroup* group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(window.GetHandle()));
  g_object_unref(group);
}

bool is_popup(GtkWindow* window) { return gtk_window_get_window_type(window) == GTK_WINDOW_POPUP; }

/// A window that GTK believes to be on the screen.
struct Shown {
  Window id = None;
  bool players = false;
  bool popup = false;
  bool withdrawn = false;
  /// Maximised and the like, which a window manager forgets of a withdrawn window.
  std::vector<Atom> states;
};

Atom states_property(Display* connection) { return XInternAtom(connection, "_NET_WM_STATE", False); }

std::vector<Atom> states_of(Display* connection, Window window) {
  Atom type = None;
  int format = 0;
  unsigned long count = 0;
  unsigned long left = 0;
  unsigned char* bytes = nullptr;
  XGetWindowProperty(connection, window, states_property(connection), 0, 32, False, XA_ATOM, &type, &format,
                     &count, &left, &bytes);
  if (bytes == nullptr) return {};
  const auto* atoms = reinterpret_cast<const Atom*>(bytes);
  std::vector<Atom> states(atoms, atoms + count);
  XFree(bytes);
  std::erase(states, XInternAtom(connection, "_NET_WM_STATE_HIDDEN", False));
  return states;
}

DesktopArea area_of(Display* connection, Window window, int scale) {
  XWindowAttributes attributes{};
  if (!XGetWindowAttributes(connection, window, &attributes)) return {};
  int x = 0;
  int y = 0;
  Window child = None;
  XTranslateCoordinates(connection, window, attributes.root, 0, 0, &x, &y, &child);
  return {x / scale, y / scale, attributes.width / scale, attributes.height / scale};
}

void withdraw(Display* connection, Shown& window) {
  if (!window.withdrawn && !window.players && !window.popup) window.states = states_of(connection, window.id);
  XWithdrawWindow(connection, window.id, DefaultScreen(connection));
  window.withdrawn = true;
}

/// The window manager takes it for a new window, and obeys only a position that the user is said to have
/// asked for.
void restore(Display* connection, Shown& window, const DesktopArea& home, int scale) {
  window.withdrawn = false;
  const DesktopArea was = area_of(connection, window.id, scale);
  if (window.popup) {
    if (holds(home, was)) XMapWindow(connection, window.id);
    return;
  }
  const DesktopArea to = centred_in(x11::inside_frame(home), was);
  XSizeHints hints{};
  long supplied = 0;
  XGetWMNormalHints(connection, window.id, &hints, &supplied);
  hints.flags |= USPosition;
  XSetWMNormalHints(connection, window.id, &hints);
  XMoveResizeWindow(connection, window.id, to.x * scale, to.y * scale, to.width * scale, to.height * scale);
  XChangeProperty(connection, window.id, states_property(connection), XA_ATOM, 32, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(window.states.data()),
                  static_cast<int>(window.states.size()));
  XMapWindow(connection, window.id);
}

/// Calls a function for one signal of every GtkWindow, for as long as it lives.
class WindowHook {
 public:
  WindowHook(const char* signal, std::function<void(GtkWindow*)> call)
      : call_(std::move(call)),
        signal_(g_signal_lookup(signal, GTK_TYPE_WIDGET)),
        hook_(g_signal_add_emission_hook(signal_, 0, heard, this, nullptr)) {}
  ~WindowHook() { g_signal_remove_emission_hook(signal_, hook_); }
  WindowHook(const WindowHook&) = delete;
  WindowHook& operator=(const WindowHook&) = delete;

 private:
  static gboolean heard(GSignalInvocationHint*, guint, const GValue* values, gpointer self) {
    gpointer widget = g_value_get_object(values);
    if (GTK_IS_WINDOW(widget)) static_cast<WindowHook*>(self)->call_(GTK_WINDOW(widget));
    return TRUE;
  }

  std::function<void(GtkWindow*)> call_;
  guint signal_;
  gulong hook_;
};

}  // namespace

struct Guard::State : wxEvtHandler {
  explicit State(std::function<void()> call) : tell(std::move(call)) {}

  // On the guard's thread.
  void listen();
  void trip();

  // On the main thread.
  void admit(GtkWindow* window);
  void forget(GtkWindow* window);
  void raise_players();

  /// With the mutex held.
  void conceal(Display* through);

  std::function<void()> tell;
  Display* main = x11::main_connection();
  Display* own = nullptr;
  std::array<int, 2> stop_pipe{};
  std::thread thread;
  /// The spared window that is on the screen.
  GtkWindow* question = nullptr;

  /// Guards what follows. The guard's thread takes it before it grabs the server, never after.
  mutable std::mutex mutex;
  std::map<GtkWindow*, Shown> shown;
  Screen home;
  int scale = 1;
  bool secret = false;
  bool concealed = false;
  /// From a change until the main thread has heard of it.
  bool tripped = false;

  // GTK paints a window only after its map event, so what is withdrawn there has never been seen.
  WindowHook on_map{"map-event", [this](GtkWindow* window) { admit(window); }};
  WindowHook on_unmap{"unmap", [this](GtkWindow* window) { forget(window); }};
  WindowHook on_move{"configure-event", [this](GtkWindow* window) {
                       if (!is_marked(window, players_mark)) raise_players();
                     }};
};

void Guard::State::listen() {
  std::array<pollfd, 2> sources{{{ConnectionNumber(own), POLLIN, 0}, {stop_pipe[0], POLLIN, 0}}};
  while (sources[1].revents == 0) {
    int first_event = 0;
    int first_error = 0;
    XRRQueryExtension(own, &first_event, &first_error);
    bool changed = false;
    while (XPending(own) > 0) {
      XEvent event;
      XNextEvent(own, &event);
      // Every client is also told of a new keyboard layout, whether it asked or not.
      changed |= event.type == first_event + RRScreenChangeNotify || event.type == first_event + RRNotify;
    }
    if (changed) {
      trip();
    } else {
      poll(sources.data(), sources.size(), -1);
    }
  }
}

void Guard::State::trip() {
  const std::scoped_lock lock(mutex);
  // The grab keeps the window manager from moving anything while the console's place is judged.
  XGrabServer(own);
  for (auto& [widget, window] : shown) {
    if (window.players) withdraw(own, window);
  }
  if (secret && !concealed) {
    std::vector<DesktopArea> areas;
    for (const auto& [widget, window] : shown) {
      if (!window.players) areas.push_back(area_of(own, window.id, scale));
    }
    if (exposes_console(x11::read_screens(own, scale), home, areas)) conceal(own);
  }
  XUngrabServer(own);
  XFlush(own);
  if (std::exchange(tripped, true)) return;
  CallAfter([this] {
    {
      const std::scoped_lock heard(mutex);
      tripped = false;
    }
    tell();
  });
}

void Guard::State::conceal(Display* through) {
  concealed = true;
  for (auto& [widget, window] : shown) {
    if (!window.players) withdraw(through, window);
  }
  XFlush(through);
}

void Guard::State::admit(GtkWindow* widget) {
  GdkWindow* native = gtk_widget_get_window(GTK_WIDGET(widget));
  if (main == nullptr || !gtk_widget_get_mapped(GTK_WIDGET(widget)) || !GDK_IS_X11_WINDOW(native)) return;
  if (is_marked(widget, spared_mark)) {
    question = widget;
  } else {
    const std::scoped_lock lock(mutex);
    const bool players = is_marked(widget, players_mark);
    Shown& window =
        shown.try_emplace(widget, Shown{gdk_x11_window_get_xid(native), players, is_popup(widget)})
            .first->second;
    if (players ? tripped || window.withdrawn : concealed) {
      withdraw(main, window);
      return;
    }
  }
  // A player's ordinary window may have been dragged to a projector on purpose.
  if (!is_popup(widget) && !is_marked(widget, players_mark)) {
    x11::move_onto(widget, home.area);
    // The question about the screens keeps the keyboard, even if the console is slower to appear.
    const bool is_dialog = gtk_window_get_transient_for(widget) != nullptr;
    if (question != nullptr && !is_dialog)
      gtk_window_present_with_time(question, gdk_x11_get_server_time(native));
  }
  raise_players();
}

void Guard::State::forget(GtkWindow* widget) {
  if (widget == question) question = nullptr;
  const std::scoped_lock lock(mutex);
  shown.erase(widget);
}

void Guard::State::raise_players() {
  const std::scoped_lock lock(mutex);
  for (const auto& [widget, window] : shown) {
    if (window.players && window.popup) XRaiseWindow(main, window.id);
  }
}

Guard::Guard(wxWindow& /*console*/, std::function<void()> tripped)
    : state_(std::make_unique<State>(std::move(tripped))) {
  State& state = *state_;
  if (state.main == nullptr) return;
  GList* windows = gtk_window_list_toplevels();
  for (GList* each = windows; each != nullptr; each = each->next) state.admit(GTK_WINDOW(each->data));
  g_list_free(windows);

  int first_event = 0;
  int first_error = 0;
  if (!XRRQueryExtension(state.main, &first_event, &first_error)) return;
  state.own = XOpenDisplay(DisplayString(state.main));
  if (state.own == nullptr || pipe(state.stop_pipe.data()) != 0) {
    throw std::system_error(errno, std::generic_category(),
                            "the screens cannot be watched for a pulled cable");
  }
  XRRSelectInput(state.own, DefaultRootWindow(state.own),
                 RRScreenChangeNotifyMask | RRCrtcChangeNotifyMask | RROutputChangeNotifyMask);
  XSync(state.own, False);
  state.thread = std::thread([&state] { state.listen(); });
}

Guard::~Guard() {
  if (!state_->thread.joinable()) return;
  close(state_->stop_pipe[1]);
  state_->thread.join();
  close(state_->stop_pipe[0]);
  XCloseDisplay(state_->own);
}

void Guard::watch(wxWindow& players_window) {
  set_mark(players_window, players_mark);
  free_from_dialogs(players_window);
}

void Guard::spare(wxWindow& harmless) {
  set_mark(harmless, spared_mark);
  free_from_dialogs(harmless);
}

void Guard::set_home(const Screen& consoles_screen) {
  const std::scoped_lock lock(state_->mutex);
  state_->home = consoles_screen;
  state_->scale = x11::desktop_scale();
}

void Guard::set_secret(bool secret) {
  const std::scoped_lock lock(state_->mutex);
  state_->secret = secret;
}

void Guard::conceal_console() {
  const std::scoped_lock lock(state_->mutex);
  if (state_->main != nullptr) state_->conceal(state_->main);
}

void Guard::reveal_console() {
  const std::scoped_lock lock(state_->mutex);
  // An answer given before the latest change does not hold for it.
  if (state_->tripped || !state_->concealed) return;
  state_->concealed = false;
  // In the order of their making, so that a dialog comes back above its parent.
  std::map<Window, Shown*> in_order;
  for (auto& [widget, window] : state_->shown) {
    if (!window.players && window.withdrawn) in_order[window.id] = &window;
  }
  for (const auto& [id, window] : in_order) restore(state_->main, *window, state_->home.area, state_->scale);
  XSync(state_->main, False);
}

bool Guard::console_is_concealed() const {
  const std::scoped_lock lock(state_->mutex);
  return state_->concealed;
}

}  // namespace kriegsspiel
