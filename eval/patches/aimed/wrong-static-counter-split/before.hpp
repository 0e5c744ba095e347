#pragma once
#include <cstddef>

namespace stats {

// A group of process-wide counters, one for each tag.
template <class... Tags>
struct group {
    static constexpr std::size_t size = 0;
    static void bump() {}
    static long total() { return 0; }
};

namespace detail {
template <class Tag>
inline long hits = 0;
}

template <class Tag, class... Tags>
struct group<Tag, Tags...> {
    static constexpr std::size_t size = 1 + group<Tags...>::size;
    static void bump() {
        ++detail::hits<Tag>;
        group<Tags...>::bump();
    }
    static long total() { return detail::hits<Tag> + group<Tags...>::total(); }
};

}  // namespace stats
