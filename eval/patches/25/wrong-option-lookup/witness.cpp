// A setting put in front overrides a later one for the same key.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct precision;
struct index_type;
using mine = opt::options<opt::set<precision, double>, opt::set<index_type, int>, opt::set<precision, float>>;

int main() { return std::is_same_v<opt::get_t<mine, precision>, double> ? 0 : 1; }
