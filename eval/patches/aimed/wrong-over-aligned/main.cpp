#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct message { char payload[I + 1]; };

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    using layout = mailbox::slot_layout<message<I>...>;
    return layout::size == sizeof...(I) && layout::align == alignof(std::max_align_t);
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
