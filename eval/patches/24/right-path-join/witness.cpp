// Empty parts, trailing slashes, mixed string types and 300 parts.
#include "lib.hpp"

template <std::size_t... I>
std::string many(std::index_sequence<I...>) { return paths::join((I % 2 ? "a" : "b")...); }
int main() {
    if (!paths::join().empty()) return 1;
    if (paths::join("", "/usr/", std::string("lib"), std::string_view(), "x") != "/usr/lib/x") return 2;
    return many(std::make_index_sequence<300>{}).size() == 599 ? 0 : 3;
}
