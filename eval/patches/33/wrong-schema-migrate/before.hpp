#pragma once

namespace schema {

namespace detail {
template <class Db>
int run(Db&) { return 0; }

template <class Db, class Step, class... Rest>
int run(Db& db, Step& step, Rest&... rest) {
    if (const int status = step(db)) return status;
    return detail::run(db, rest...);
}
} // namespace detail

// Applies the steps in order and returns a status code.
template <class Db, class... Steps>
int migrate(Db& db, Steps&&... steps) {
    return detail::run(db, steps...);
}

} // namespace schema
