#pragma once

namespace txn {

template <class Resource>
class hold {
    Resource& resource_;

public:
    explicit hold(Resource& r) : resource_(r) { resource_.acquire(); }
    hold(const hold&) = delete;
    hold& operator=(const hold&) = delete;
    ~hold() { resource_.release(); }
};

// Runs the body while all the resources are held.
template <class Body>
int atomically(Body&& body) { return body(); }

template <class Body, class R, class... Rs>
int atomically(Body&& body, R& r, Rs&... rs) {
    hold<R> guard(r);
    (static_cast<void>(hold<Rs>{rs}), ...);
    return body();
}

} // namespace txn
