#pragma once
#include <cstddef>
#include <utility>

namespace tls {

template <unsigned... Ids>
struct suites {};

namespace detail {

template <unsigned Id, unsigned... Ids>
constexpr bool among() {
    const bool same[] = {false, (Id == Ids)...};
    for (bool s : same)
        if (s) return true;
    return false;
}

template <class Kept, unsigned... Todo>
struct sift {
    using type = Kept;
};

template <bool Skip, class Kept, unsigned Id>
struct keep {
    using type = Kept;
};
template <unsigned... Kept, unsigned Id>
struct keep<false, suites<Kept...>, Id> {
    using type = suites<Kept..., Id>;
};

template <unsigned... Kept, unsigned Id, unsigned... Todo>
struct sift<suites<Kept...>, Id, Todo...> {
    using type = typename sift<typename keep<among<Id, Kept...>(), suites<Kept...>, Id>::type, Todo...>::type;
};

}  // namespace detail

// The suites in order of preference, each once.
template <unsigned... Ids>
struct offered {
    using type = typename detail::sift<suites<>, Ids...>::type;
};

}  // namespace tls
