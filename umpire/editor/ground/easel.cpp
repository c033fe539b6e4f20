#include "umpire/editor/ground/easel.hpp"

#include "maps/text/input_error.hpp"
#include "umpire/editor/draft/edits.hpp"

namespace kriegsspiel::editor::ground {

const Features& Easel::features() const {
  if (indexed_ && indexed_->is_same(map())) return *features_;
  indexed_ = map();
  features_ = Features(map(), features_ ? &*features_ : nullptr);
  std::erase_if(selection_, [&](NodeId id) { return !features_->find(id); });
  return *features_;
}

bool Easel::change(const std::string& name, const std::function<void(Papers&)>& edit,
                   const std::string& group) {
  Papers papers = draft_.papers();
  try {
    edit(papers);
  } catch (const InputError& error) {
    refuse(refusal_of(error));
    return false;
  }
  draft_.commit(name, papers, group);
  return true;
}

const std::vector<NodeId>& Easel::selection() const {
  features();
  return selection_;
}

const Feature* Easel::only_selected() const {
  return selection().size() == 1 ? features().find(selection_.front()) : nullptr;
}

bool Easel::is_selected(NodeId id) const { return std::ranges::binary_search(selection(), id); }

std::optional<Vertex> Easel::point() const {
  const Feature* feature = only_selected();
  return point_ && feature && feature->node.is_same(point_->second) ? std::optional(point_->first)
                                                                    : std::nullopt;
}

void Easel::select(std::vector<NodeId> ids) {
  std::erase_if(ids, [&](NodeId id) { return !features().find(id); });
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  selection_ = std::move(ids);
  point_.reset();
}

void Easel::select_point(const Vertex& vertex) {
  select({vertex.feature});
  point_.emplace(vertex, features().find(vertex.feature)->node);
}

Snap Easel::snap(Sort sort, const Touch& touch, const std::vector<NodeId>& left_out) const {
  const Point size = size_of(map());
  if (touch.free || !snaps) return {rounded(touch.at, size)};
  return snapped(features(), size, sort, touch.at, touch.reach(), left_out);
}

}  // namespace kriegsspiel::editor::ground
