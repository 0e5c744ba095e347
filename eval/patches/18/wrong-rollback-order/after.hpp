#pragma once

namespace txn {
// Applies the steps in turn. If one fails, those already applied are undone.
constexpr bool commit() { return true; }

template <class Step, class... Rest>
constexpr bool commit(Step& step, Rest&... rest) {
    if (!step.apply()) return false;
    [[maybe_unused]] unsigned applied = 0;
    if (((rest.apply() ? (++applied, true) : false) && ...)) return true;
    ((applied > 0 ? (--applied, static_cast<void>(rest.undo())) : void()), ...);
    step.undo();
    return false;
}
}  // namespace txn
