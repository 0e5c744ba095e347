#pragma once

#include <cstddef>

#include "tessel/config.hpp"

namespace tessel {

template <index_t... Is>
struct sequence
{
    static constexpr index_t size = sizeof...(Is);

    TESSEL_HOST_DEVICE static constexpr index_t at(index_t position)
    {
        // The extra element keeps the array legal for an empty sequence.
        constexpr index_t values[] = {Is..., 0};
        return values[position];
    }
};

template <typename Seq, index_t I>
struct sequence_push_back;

template <index_t... Is, index_t I>
struct sequence_push_back<sequence<Is...>, I>
{
    using type = sequence<Is..., I>;
};

// N indices: First, First + Step, First + 2 * Step, ...
template <index_t N, index_t First, index_t Step>
struct strided_indices
{
    using type = typename sequence_push_back<typename strided_indices<N - 1, First, Step>::type,
                                             First + (N - 1) * Step>::type;
};

template <index_t First, index_t Step>
struct strided_indices<0, First, Step>
{
    using type = sequence<>;
};

template <index_t N, index_t First = 0, index_t Step = 1>
using indices_t = typename strided_indices<N, First, Step>::type;

} // namespace tessel
