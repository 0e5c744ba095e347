#pragma once
#include <cstddef>

namespace setup {

// Applies the steps. If one fails, those that were applied are undone.
template <class System, class Step, class... Steps>
bool install(System& system) {
    if (!Step::apply(system)) return false;
    if constexpr (sizeof...(Steps) != 0) {
        if (!setup::install<System, Steps...>(system)) {
            Step::undo(system);
            return false;
        }
    }
    return true;
}

}  // namespace setup
