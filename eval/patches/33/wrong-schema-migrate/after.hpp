#pragma once

namespace schema {

// Applies the steps in order and returns a status code.
template <class Db, class... Steps>
int migrate([[maybe_unused]] Db& db, Steps&&... steps) {
    int status = 0;
    const int trail[] = {status, (status > 0 ? status : (status = steps(db)))...};
    return trail[sizeof...(Steps)];
}

} // namespace schema
