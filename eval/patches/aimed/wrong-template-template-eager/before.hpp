#pragma once
#include <type_traits>

namespace vetting {

// Whether T passes all of the checks, which are tried from left to right.
template <class T, template <class> class... Checks>
struct passes {
    static constexpr bool value = true;
};

template <class T, template <class> class Check, template <class> class... Checks>
struct passes<T, Check, Checks...> {
    static constexpr bool value =
        std::conditional_t<bool(Check<T>::value), passes<T, Checks...>, std::false_type>::value;
};

template <class T, template <class> class... Checks>
inline constexpr bool passes_v = passes<T, Checks...>::value;

}  // namespace vetting
