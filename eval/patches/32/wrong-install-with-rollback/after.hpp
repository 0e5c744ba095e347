#pragma once
#include <cstddef>

namespace setup {

// Applies the steps. If one fails, those that were applied are undone.
template <class System, class Step, class... Steps>
bool install(System& system) {
    if (!Step::apply(system)) return false;
    if constexpr (sizeof...(Steps) != 0) {
        bool ok = true;
        const bool applied[] = {(ok = ok && Steps::apply(system))...};
        if (!ok) {
            std::size_t i = 0;
            const int undone[] = {(applied[i++] ? (static_cast<void>(Steps::undo(system)), 1) : 0)...};
            static_cast<void>(undone);
            Step::undo(system);
            return false;
        }
    }
    return true;
}

}  // namespace setup
