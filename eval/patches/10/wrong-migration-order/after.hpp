#pragma once
#include <cstddef>
#include <type_traits>

namespace migrate {

template <int... Versions>
struct plan {};

// Whether the versions of a plan strictly increase.
template <class Plan>
struct is_ordered : std::true_type {};

template <int A, int B, int... Rest>
struct is_ordered<plan<A, B, Rest...>> {
    static constexpr bool value = [] {
        const int versions[] = {A, B, Rest...};
        for (std::size_t i = 1; i < sizeof...(Rest) + 2; ++i)
            if (versions[i - 1] >= versions[i]) return false;
        return true;
    }();
    using value_type = bool;
    using type = std::bool_constant<value>;
    constexpr operator bool() const noexcept { return value; }
    constexpr bool operator()() const noexcept { return value; }
};

template <class Plan>
concept runnable = is_ordered<Plan>::value;

}  // namespace migrate
