#pragma once

#include <string>
#include <utility>
#include <vector>

namespace proc {

struct command {
    std::vector<std::string> argv;

    template <class Arg>
    void arg(Arg&& a) {
        argv.emplace_back(std::forward<Arg>(a));
    }
};

inline command& add_args(command& c) { return c; }

// Appends each argument; rvalues are moved from.
template <class Arg, class... Args>
command& add_args(command& c, Arg&& a, Args&&... args) {
    c.arg(std::forward<Arg>(a));
    return proc::add_args(c, std::forward<Args>(args)...);
}

} // namespace proc
