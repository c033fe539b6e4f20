#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "maps/xml/map_file.hpp"
#include "umpire/editor/draft/proof.hpp"

namespace kriegsspiel::editor {

/// Something of the right size to look at, while a map is not yet read, or cannot be.
Map bare_ground(const Node& root);

/// The ground's part of a proof.
struct GroundProof {
  MapPapers papers;
  std::shared_ptr<const Map> map;
  std::vector<Problem> problems;
};

/// Reads one version of a map after another, and works out again only what has changed.
class GroundProver {
 public:
  /// The same `map` as last time, if the papers are the same.
  const GroundProof& prove(const MapPapers& papers);

 private:
  /// All that a kept part of the ground was made from.
  struct Sources {
    std::string text;
    std::vector<Bytes> files;
    bool operator==(const Sources&) const = default;
  };

  Map read(const MapPapers& papers, std::string text);
  void share_image_files(const MapPapers& papers, Map& map);

  GroundProof last_;
  KeptGround kept_;
  Sources relief_;
  Sources hills_;
  Sources images_;
  std::map<Bytes, std::shared_ptr<const ImageFile>> image_files_;
};

/// Sets one version of a scenario after another up on its ground, as a game would.
class ScenarioProver {
 public:
  Proof prove(const Node& scenario, const GroundProof& ground);

 private:
  /// Only its map, terrain and router.
  std::shared_ptr<const Setting> ground_;
};

/// From scratch, and without any stage's own checks.
Proof prove(const Papers& papers);

}  // namespace kriegsspiel::editor
