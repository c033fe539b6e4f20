#include "tests/gui/harness/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <thread>

namespace kriegsspiel::testing {

bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds pause) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 90s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

Process::Process(const std::vector<std::string>& words, const std::vector<std::string>& environment,
                 const std::filesystem::path& log) {
  std::vector<std::string> call{"env"};
  call.insert(call.end(), environment.begin(), environment.end());
  call.insert(call.end(), words.begin(), words.end());
  std::vector<char*> arguments;
  for (std::string& word : call) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const int output = open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
  id_ = output < 0 ? -1 : fork();
  if (id_ < 0) throw std::runtime_error("cannot start " + words.front());
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    execvp(arguments.front(), arguments.data());
    _exit(127);
  }
  close(output);
}

Process::~Process() { end(SIGKILL); }

std::optional<int> Process::exit_status() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return status_;
}

void Process::end(int signal) {
  if (exit_status()) return;
  kill(id_, signal);
  eventually([&] { return exit_status().has_value(); });
}

double Process::seconds_used() const {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error("the process has ended");
  }
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

bool Process::is_asleep() const {
  std::error_code ended;
  for (const auto& thread :
       std::filesystem::directory_iterator("/proc/" + std::to_string(id_) + "/task", ended)) {
    std::string stat;
    std::getline(std::ifstream(thread.path() / "stat"), stat);
    // The state follows the name, which is in brackets.
    if (stat.find(") S ") == std::string::npos) return false;
  }
  return true;
}

bool Process::hold_main_thread() {
  return ptrace(PTRACE_SEIZE, id_, nullptr, nullptr) == 0 &&
         ptrace(PTRACE_INTERRUPT, id_, nullptr, nullptr) == 0 && waitpid(id_, nullptr, 0) == id_;
}

void Process::release_main_thread() { ptrace(PTRACE_DETACH, id_, nullptr, nullptr); }

}  // namespace kriegsspiel::testing
