#pragma once

#include <string>
#include <string_view>

// How one string of bytes differs from another, in a form that leads both ways. It is a list of hunks: the
// count of bytes that stay; twice the count that go, plus one if a different count come; and then either
// that count with both runs of bytes, or the exclusive or of the two.

namespace kriegsspiel {

enum class Sense { forwards, backwards };

std::string difference(std::string_view before, std::string_view after);

/// Makes `after` of `before`, or backwards `before` of `after`. Throws std::runtime_error if it does not fit.
void apply_difference(std::string& bytes, std::string_view hunks, Sense sense);

}  // namespace kriegsspiel
