#pragma once
#include <cstddef>
#include <utility>

namespace sparse {

namespace detail {
template <class Done, std::size_t Total, std::size_t... Counts>
struct scan;

template <std::size_t... Done, std::size_t Total>
struct scan<std::index_sequence<Done...>, Total> {
    using type = std::index_sequence<Done..., Total>;
};

template <std::size_t... Done, std::size_t Total, std::size_t Count, std::size_t... Rest>
struct scan<std::index_sequence<Done...>, Total, Count, Rest...> {
    using type = typename scan<std::index_sequence<Done..., Total>, Total + Count, Rest...>::type;
};
} // namespace detail

// CSR row pointers from each row's count of non-zeros: one more than the rows.
template <std::size_t... Counts>
struct row_pointers {
    using type = typename detail::scan<std::index_sequence<>, 0, Counts...>::type;
};

} // namespace sparse
