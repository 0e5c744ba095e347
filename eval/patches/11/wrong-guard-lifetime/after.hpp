#pragma once

namespace txn {

template <class Resource>
class hold {
public:
    explicit hold(Resource& r) : r_(r) { r_.acquire(); }
    ~hold() { r_.release(); }
    hold(const hold&) = delete;
    hold& operator=(const hold&) = delete;
private:
    Resource& r_;
};

// Runs the body while all of the resources are held.
template <class Body, class... R>
void with_all(Body& body, R&... r) {
    (static_cast<void>(hold<R>(r)), ...);
    body();
}

} // namespace txn
