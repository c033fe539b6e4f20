#include "umpire/referee/referee.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {

std::string Referee::next_serial() { return fmt::format("{:08}", ++change().edit<Desk>().serial); }

void Referee::log(std::string sentence, bool notable) {
  log_.push_back({time(), std::move(sentence), notable});
}

void Referee::bookmark(BookmarkKind kind, std::string text, std::optional<Point> at,
                       const std::string& once) {
  const int number = static_cast<int>(world().all<Bookmark>().size()) + 1;
  const Id<Bookmark> id(once.empty() ? next_serial() : once);
  if (world().find<Bookmark>(id) == nullptr)
    change().put(Bookmark{id, now(), number, kind, std::move(text), at});
}

void Referee::object(const std::string& reason, const std::string& answer) {
  if (!overruling_) throw Refused{tr("{}, or put \"overrule\" before the command", reason), answer, true};
  log(tr("The umpire overrules the objection that {}.", reason.substr(0, reason.find(';'))), true);
}

Hearing::Hearing(Referee& referee, std::string kind, std::string title, Point at) : referee_(&referee) {
  ruling_ = {.key = fmt::format("{} {}", ++referee.hearings_, kind),
             .kind = std::move(kind),
             .title = std::move(title),
             .time = referee.time(),
             .at = at};
  const auto given = referee.answers_->given.find(ruling_.key);
  if (given != referee.answers_->given.end()) answer_ = &given->second;
}

void Hearing::explain(std::string sentence) { ruling_.explanation.push_back(std::move(sentence)); }

std::size_t Hearing::ask(const std::string& name, const std::string& label,
                         const std::vector<std::string>& choices, std::size_t proposed) {
  if (answer_ != nullptr && answer_->choices.contains(name)) {
    const auto chosen = std::ranges::find(choices, answer_->choices.at(name));
    if (chosen != choices.end()) proposed = static_cast<std::size_t>(chosen - choices.begin());
  }
  ruling_.questions.push_back({name, label, choices, choices[proposed]});
  return proposed;
}

std::size_t Hearing::choose(const std::string& name, const std::string& label,
                            const std::vector<std::string>& choices, std::size_t proposed) {
  std::vector<PreparedAnswer>& prepared = referee_->change().edit<Desk>().answers;
  const auto answer = std::ranges::find(prepared, name, &PreparedAnswer::question);
  if (answer != prepared.end()) {
    const auto chosen = std::ranges::find_if(choices, [&](const std::string& choice) {
      return same_word(choice, answer->choice) || choice == "+" + answer->choice;
    });
    if (chosen == choices.end()) {
      explain(tr("The prepared answer \"{}\" is not one of {}, and is set aside.", answer->choice,
                 listed(choices)));
    } else {
      proposed = static_cast<std::size_t>(chosen - choices.begin());
    }
    prepared.erase(answer);
  }
  return ask(name, label, choices, proposed);
}

int Hearing::throw_die(const std::string& rule, const std::string& subject, const std::string& label,
                       int faces) {
  const int attempt = attempts_[rule + " " + subject]++;
  int face = derived_throw(referee_->desk().seed, referee_->now(), rule, subject, attempt, faces);
  if (!referee_->desk().dice.empty()) {
    std::vector<int>& real = referee_->change().edit<Desk>().dice;
    face = real.front();
    real.erase(real.begin());
    if (face > faces) {
      throw Refused{
          tr("the next real throw is {}, but the die has {} faces; use \"dice clear\"", face, faces)};
    }
  }
  std::vector<std::string> choices;
  for (int each = 1; each <= faces; ++each) choices.push_back(std::to_string(each));
  const std::string name = fmt::format("{} {} {}", rule, subject, attempt);
  return static_cast<int>(ask(name, label, choices, static_cast<std::size_t>(face - 1))) + 1;
}

void Hearing::close() {
  const Answers& answers = *referee_->answers_;
  const bool accepted = answers.kinds_never_asked.contains(ruling_.kind) ||
                        std::ranges::any_of(referee_->desk().accepted, [&](const std::string& kind) {
                          return kind == "all" || same_word(kind, ruling_.kind);
                        });
  const bool settled = answer_ != nullptr ? answer_->settled : !answers.ask || accepted;
  if (!settled && !ruling_.questions.empty()) throw Ruling(ruling_);
  for (const Question& question : ruling_.questions) {
    referee_->decisions_.push_back({ruling_.title, question.label, question.chosen});
  }
  for (std::string& sentence : ruling_.explanation) referee_->log(std::move(sentence), true);
}

std::string as_subject(Point point) { return format_number(point.x) + "," + format_number(point.y); }

int derived_throw(std::uint64_t seed, Turn turn, std::string_view rule, std::string_view subject, int attempt,
                  int faces) {
  // FNV-1a, and then SplitMix64's finish to spread it over all the bits.
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : fmt::format("{}|{}|{}|{}|{}", seed, turn.number, rule, subject, attempt)) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
  hash ^= hash >> 31;
  return static_cast<int>(hash % static_cast<std::uint64_t>(faces)) + 1;
}

}  // namespace kriegsspiel
