#pragma once

#include <cstddef>
#include <type_traits>

namespace wire {

class writer {
public:
    template <class T>
    void put(const T& value) {
        static_assert(std::is_integral_v<T>, "only integers go on the wire");
        const auto bits = static_cast<unsigned long long>(value);
        for (std::size_t i = 0; i < sizeof(T) && i < 8; ++i) byte(static_cast<unsigned char>(bits >> (8 * i)));
    }
    std::size_t size() const { return size_; }
    unsigned char at(std::size_t i) const { return data_[i]; }

private:
    void byte(unsigned char b) {
        if (size_ < sizeof data_) data_[size_++] = b;
    }
    unsigned char data_[4096] = {};
    std::size_t size_ = 0;
};

inline void write_fields(writer&) {}

template <class First, class... Rest>
void write_fields(writer& out, const First& first, const Rest&... rest) {
    out.put(first);
    const int in_order[] = {0, (out.put(rest), 0)...};
    static_cast<void>(in_order);
}

}  // namespace wire
