// A rule may rely on the rules before it: none runs after the first that fails.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>
#include <string>

int main()
{
    auto not_empty = [](const std::string& s) { return !s.empty(); };
    auto absolute = [](const std::string& s) { return s.at(0) == '/'; };
    try {
        return valid::first_broken(std::string(), not_empty, absolute) == 0 ? 0 : 1;
    } catch (...) {
        return 2;
    }
}
