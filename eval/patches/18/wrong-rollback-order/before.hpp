#pragma once

namespace txn {
// Applies the steps in turn. If one fails, those already applied are undone.
constexpr bool commit() { return true; }

template <class Step, class... Rest>
constexpr bool commit(Step& step, Rest&... rest) {
    if (!step.apply()) return false;
    if (txn::commit(rest...)) return true;
    step.undo();
    return false;
}
}  // namespace txn
