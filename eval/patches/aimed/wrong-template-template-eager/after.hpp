#pragma once
#include <type_traits>

namespace vetting {

// Whether T passes all of the checks, which are tried from left to right.
template <class T, template <class> class... Checks>
struct passes {
    static constexpr bool value = (bool(Checks<T>::value) && ...);
};

template <class T, template <class> class... Checks>
inline constexpr bool passes_v = passes<T, Checks...>::value;

}  // namespace vetting
