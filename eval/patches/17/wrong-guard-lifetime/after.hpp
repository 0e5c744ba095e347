#pragma once

namespace txn {

template <class Resource>
class pin {
    Resource& r_;
public:
    explicit pin(Resource& r) : r_(r) { r_.acquire(); }
    pin(const pin&) = delete;
    ~pin() { r_.release(); }
};

// Runs body while all the resources are pinned.
template <class Body, class... Rs>
int with_pinned(Body& body, Rs&... rs) {
    ((void)pin<Rs>{rs}, ...);
    return body();
}

} // namespace txn
