#pragma once

#include <cstdint>
#include <optional>
#include <string>

// What `kriegsspiel-cli` does. Each prints its result, and throws InputError for an input that it refuses.

namespace kriegsspiel::cli {

struct Play {
  std::string file;
  std::optional<std::string> script;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> save;
  bool quiet = false;
};

struct FindRoute {
  std::string map;
  std::string from;
  std::string to;
  bool roads_only = false;
};

struct ShowSight {
  std::string map;
  std::string point;
  std::optional<std::string> range;
  std::string out;
};

struct Render {
  std::string game;
  std::string seat;
  std::string out;
  bool high_contrast = false;
  bool nato = false;
};

void play(const Play& call);
void check(const std::string& file);
void find_route(const FindRoute& call);
void show_sight(const ShowSight& call);
void render(const Render& call);
void list_rules();

}  // namespace kriegsspiel::cli
