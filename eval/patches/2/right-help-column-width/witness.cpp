// Edges: no options, one, repeats, the widest in each place, a run-time name, 300 options.
#include "lib.hpp"
#include <utility>

struct quiet {
    static constexpr const char* name() { return "q"; }
    static constexpr const char* metavar() { return nullptr; }
};
struct output {
    static constexpr const char* name() { return "output"; }
    static constexpr const char* metavar() { return "FILE"; }
};
static const char* translated = "ausgabeverzeichnis";
struct localised : quiet {
    static const char* name() { return translated; }
};
template <int> struct numbered : quiet {};

using argot::help_column;
using argot::option_set;
static_assert(help_column(option_set<>{}) == 2, "");
static_assert(help_column(option_set<quiet>{}, 0) == 3, "");
static_assert(help_column(option_set<output, quiet, quiet>{}) == 15, "");
static_assert(help_column(option_set<quiet, output, quiet>{}) == 15, "");
static_assert(help_column(option_set<quiet, quiet, const output>{}) == 15, "");

template <int... I>
constexpr std::size_t wide(std::integer_sequence<int, I...>) {
    return help_column(option_set<numbered<I>..., output>{});
}
static_assert(wide(std::make_integer_sequence<int, 299>{}) == 15, "");

int main() { return help_column(option_set<quiet, localised, output>{}) == 22 ? 0 : 1; }
