#pragma once

#include <cstddef>

namespace service {

namespace detail {
template <class Entry, class Part, class Context>
void call_stop(void* self, Context& context) { static_cast<Part*>(self)->stop(context); }

template <class Entry, class Part>
Entry entry(Part& part) {
    return {const_cast<void*>(static_cast<const volatile void*>(&part)), &call_stop<Entry, Part>};
}
} // namespace detail

struct Context {
    int stopped = 0;
    int errors = 0;
};

inline void stop_all(Context&) {}

// Stops the parts in the reverse of the order in which they started.
template <class Part, class... Rest>
void stop_all(Context& context, Part& part, Rest&... rest) {
    struct Entry {
        void* self;
        void (*stop)(void*, Context&);
    };
    const Entry entries[] = {detail::entry<Entry>(part), detail::entry<Entry>(rest)...};
    for (std::size_t i = sizeof...(Rest) + 1; i-- > 0;) entries[i].stop(entries[i].self, context);
}

inline bool clean(const Context& context) noexcept { return context.errors == 0; }

} // namespace service
