#pragma once

#include "tessel/sequence.hpp"

namespace tessel {

// The sum of a sequence's elements.
template <typename Seq>
struct sequence_sum;

template <>
struct sequence_sum<sequence<>>
{
    static constexpr index_t value = 0;
};

template <index_t Head, index_t... Tail>
struct sequence_sum<sequence<Head, Tail...>>
{
    static constexpr index_t value = Head + sequence_sum<sequence<Tail...>>::value;
};

} // namespace tessel
