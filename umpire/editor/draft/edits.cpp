#include "umpire/editor/draft/edits.hpp"

#include <algorithm>

#include "umpire/editor/draft/node_content.hpp"

namespace kriegsspiel::editor {
namespace {

bool is_alike(const Node& a, const Node& b) {
  if (a.is_same(b)) return true;
  return a.id() == b.id() && a.name() == b.name() && a.attributes() == b.attributes() &&
         a.text() == b.text() && std::ranges::equal(a.children(), b.children(), is_alike);
}

void drop_unnamed_files(MapPapers& map) {
  std::erase_if(map.files, [&](const auto& file) {
    return std::ranges::none_of(map.root.children(),
                                [&](const Node& child) { return child.get("file") == file.first; });
  });
}

}  // namespace

Edits::Step Edits::step_between(const std::string& name, const Papers& from, const Papers& to) {
  const auto splice = [](const Node& old, const Node& fresh) -> std::optional<Splice> {
    if (old.is_same(fresh)) return std::nullopt;
    const std::vector<Node>& was = old.children();
    const std::vector<Node>& is = fresh.children();
    const auto same = [](const Node& a, const Node& b) { return a.is_same(b); };
    const auto before = std::mismatch(is.begin(), is.end(), was.begin(), was.end(), same).first - is.begin();
    const auto behind =
        std::mismatch(is.rbegin(), is.rend() - before, was.rbegin(), was.rend() - before, same).first -
        is.rbegin();
    Splice made{fresh, static_cast<std::size_t>(before), static_cast<std::size_t>(behind)};
    made.root.change_children() = std::vector<Node>(is.begin() + before, is.end() - behind);
    return made;
  };
  return {name, splice(from.scenario, to.scenario), splice(from.map.root, to.map.root), to.map.files};
}

Papers Edits::after(const Step& step, const Papers& from) {
  const auto spliced = [](const std::optional<Splice>& splice, const Node& old) {
    if (!splice) return old;
    Node root = splice->root;
    const std::vector<Node>& was = old.children();
    std::vector<Node>& is = root.change_children();
    is.insert(is.begin(), was.begin(), was.begin() + static_cast<std::ptrdiff_t>(splice->kept_before));
    is.insert(is.end(), was.end() - static_cast<std::ptrdiff_t>(splice->kept_after), was.end());
    return root;
  };
  return {spliced(step.scenario, from.scenario), {spliced(step.map, from.map.root), step.files}};
}

bool Edits::make(const std::string& name, const std::function<void(Papers&)>& change,
                 const std::string& group) {
  Papers changed = papers_;
  change(changed);
  if (is_alike(changed.scenario, papers_.scenario)) changed.scenario = papers_.scenario;
  if (is_alike(changed.map.root, papers_.map.root)) changed.map.root = papers_.map.root;
  drop_unnamed_files(changed.map);
  if (changed.scenario.is_same(papers_.scenario) && changed.map.root.is_same(papers_.map.root) &&
      changed.map.files == papers_.map.files) {
    return false;
  }
  if (!group.empty() && group == group_) {
    back_.back() = step_between(name, changed, after(back_.back(), papers_));
  } else {
    back_.push_back(step_between(name, changed, papers_));
  }
  forward_.clear();
  group_ = group;
  papers_ = std::move(changed);
  return true;
}

std::optional<std::string> Edits::next_undo() const {
  return back_.empty() ? std::nullopt : std::optional(back_.back().name);
}

std::optional<std::string> Edits::next_redo() const {
  return forward_.empty() ? std::nullopt : std::optional(forward_.back().name);
}

void Edits::undo() { retrace(back_, forward_); }
void Edits::redo() { retrace(forward_, back_); }

void Edits::retrace(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return;
  Papers reached = after(from.back(), papers_);
  to.push_back(step_between(from.back().name, reached, papers_));
  from.pop_back();
  group_.clear();
  papers_ = std::move(reached);
}

std::string refusal_of(const InputError& error) {
  const std::string reason = error.what();
  return reason.starts_with(": ") ? reason.substr(2) : reason;
}

}  // namespace kriegsspiel::editor
