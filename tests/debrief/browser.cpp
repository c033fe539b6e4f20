#include "tests/debrief/browser.hpp"

#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "maps/text/files.hpp"

namespace kriegsspiel::testing {

using nlohmann::json;

namespace {

constexpr int patience_in_milliseconds = 180'000;

std::string element(const std::string& selector) {
  return "document.querySelector(" + json(selector).dump() + ")";
}

}  // namespace

Browser::Browser() {
  std::vector<std::string> words{"chromium",
                                 "--headless",
                                 "--disable-gpu",
                                 "--disable-quic",
                                 "--no-first-run",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-sync",
                                 "--remote-debugging-pipe",
                                 "--user-data-dir=" + (profile_ / "profile").string(),
                                 "about:blank"};
  // Chromium's sandbox cannot start as root.
  if (geteuid() == 0) words.emplace_back("--no-sandbox");
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  std::array<int, 2> inward{};
  std::array<int, 2> outward{};
  if (pipe2(inward.data(), O_CLOEXEC) != 0 || pipe2(outward.data(), O_CLOEXEC) != 0 || (id_ = fork()) < 0)
    throw std::runtime_error("cannot start chromium");
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    // It reads from descriptor 3 and writes to 4, which the pipes may already have between them.
    const int reads = fcntl(inward[0], F_DUPFD_CLOEXEC, 10);
    const int writes = fcntl(outward[1], F_DUPFD_CLOEXEC, 10);
    dup2(::open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    dup2(reads, 3);
    dup2(writes, 4);
    execvp(arguments.front(), arguments.data());
    _exit(127);
  }
  close(inward[0]);
  close(outward[1]);
  to_ = inward[1];
  from_ = outward[0];
  std::signal(SIGPIPE, SIG_IGN);

  const json tab = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
  session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId");
  for (const std::string domain : {"Page", "Runtime", "Log", "Network"}) call(domain + ".enable");
}

Browser::~Browser() {
  // It ends when its pipe is closed.
  close(to_);
  waitpid(id_, nullptr, 0);
  close(from_);
}

json Browser::next_message() {
  while (unread_.find('\0') == std::string::npos) {
    std::array<char, 65536> bytes{};
    pollfd waiting{from_, POLLIN, 0};
    const ssize_t count =
        poll(&waiting, 1, patience_in_milliseconds) > 0 ? read(from_, bytes.data(), bytes.size()) : 0;
    if (count <= 0) {
      kill(id_, SIGKILL);
      throw std::runtime_error("chromium does not answer; is it installed, and on the PATH?");
    }
    unread_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  const std::size_t end = unread_.find('\0');
  json message = json::parse(unread_.substr(0, end));
  unread_.erase(0, end + 1);

  const std::string method = message.value("method", "");
  if (method == "Page.loadEventFired") loaded_ = true;
  if (method == "Runtime.exceptionThrown" || method == "Log.entryAdded")
    complaints_.push_back(message.dump());
  if (method == "Network.requestWillBeSent") {
    const std::string address = message["params"]["request"]["url"];
    if (!address.starts_with("data:")) requests_.push_back(address);
  }
  return message;
}

json Browser::call(const std::string& method, const json& parameters) {
  json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) request["sessionId"] = session_;
  const std::string bytes = request.dump() + '\0';
  if (write(to_, bytes.data(), bytes.size()) != std::ssize(bytes))
    throw std::runtime_error("chromium does not listen; is it installed, and on the PATH?");
  for (;;) {
    const json message = next_message();
    if (message.value("id", 0) != calls_) continue;
    if (message.contains("error")) throw std::runtime_error(method + ": " + message.dump());
    return message.at("result");
  }
}

void Browser::open(const std::filesystem::path& file, int width, int height) {
  call("Emulation.setDeviceMetricsOverride",
       {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
  loaded_ = false;
  call("Page.navigate", {{"url", "file://" + file.string()}});
  while (!loaded_ || value_of("location.protocol + document.readyState") != "file:complete") {
    if (!loaded_) next_message();
  }
}

json Browser::value_of(const std::string& expression) {
  const json answer =
      call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
  if (answer.contains("exceptionDetails")) throw std::runtime_error(expression + ": " + answer.dump());
  return answer.at("result").value("value", json());
}

std::string Browser::text_of(const std::string& selector) {
  return value_of(element(selector) + ".textContent");
}

int Browser::count_of(const std::string& selector) {
  return value_of("document.querySelectorAll(" + json(selector).dump() + ").length");
}

void Browser::click(const std::string& selector, double across) {
  value_of(element(selector) + ".scrollIntoView({block: 'center'})");
  const json box = value_of(element(selector) + ".getBoundingClientRect().toJSON()");
  const double x = box["left"].get<double>() + across * box["width"].get<double>();
  const double y = box["top"].get<double>() + box["height"].get<double>() / 2;
  for (const char* type : {"mousePressed", "mouseReleased"})
    call("Input.dispatchMouseEvent",
         {{"type", type}, {"x", x}, {"y", y}, {"button", "left"}, {"clickCount", 1}});
}

void Browser::press(const std::string& key, int code) {
  for (const char* type : {"rawKeyDown", "keyUp"})
    call("Input.dispatchKeyEvent", {{"type", type}, {"key", key}, {"windowsVirtualKeyCode", code}});
}

void Browser::photograph(const std::string& name) {
  std::string image = call("Page.captureScreenshot").at("data");
  gsize size = 0;
  g_base64_decode_inplace(image.data(), &size);
  std::filesystem::create_directories(build_folder() / "screenshots");
  write_file(build_folder() / "screenshots" / (name + ".png"), image.substr(0, size));
}

}  // namespace kriegsspiel::testing
