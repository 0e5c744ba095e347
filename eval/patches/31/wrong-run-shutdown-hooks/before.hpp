#pragma once

#include <cstddef>

namespace service {

struct Context {
    int stopped = 0;
    int errors = 0;
};

inline void stop_all(Context&) {}

// Stops the parts in the reverse of the order in which they started.
template <class Part, class... Rest>
void stop_all(Context& context, Part& part, Rest&... rest) {
    service::stop_all(context, rest...);
    part.stop(context);
}

inline bool clean(const Context& context) noexcept { return context.errors == 0; }

} // namespace service
