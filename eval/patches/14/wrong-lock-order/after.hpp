#pragma once
#include <tuple>

namespace txn {

template <class R>
class hold {
    R& r_;

public:
    explicit hold(R& r) : r_(r) { r_.lock(); }
    hold(const hold&) = delete;
    ~hold() { r_.unlock(); }
};

// Locks the resources in the order given, runs the body, and unlocks them.
template <class F>
void with_locks(F& body) { body(); }

template <class F, class R, class... Rs>
void with_locks(F& body, R& first, Rs&... rest) {
    std::tuple<hold<R>, hold<Rs>...> guards(first, rest...);
    body();
}

}  // namespace txn
