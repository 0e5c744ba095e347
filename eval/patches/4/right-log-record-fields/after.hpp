#pragma once
#include <cstddef>

namespace linefmt {

// Where formatted text goes.
struct sink {
    virtual void put(char c) = 0;
    virtual void put_integer(long long v) = 0;
    virtual void put_text(const char* s) = 0;
protected:
    ~sink() = default;
};

// Specialise this for your own types.
template <class T> struct formatter {
    static void format(sink& out, const T& v) { out.put_integer(static_cast<long long>(v)); }
};
template <> struct formatter<const char*> {
    static void format(sink& out, const char* s) { out.put_text(s); }
};
template <std::size_t N> struct formatter<char[N]> {
    static void format(sink& out, const char* s) { out.put_text(s); }
};

namespace detail {
template <class T>
void write_field(sink& out, char sep, const T& field) {
    out.put(sep);
    static_cast<void>(formatter<T>::format(out, field));
}

template <class... Ts>
void write_fields([[maybe_unused]] sink& out, [[maybe_unused]] char sep, const Ts&... fields) {
    const int in_order[] = {0, (detail::write_field(out, sep, fields), 0)...};
    static_cast<void>(in_order);
}
}  // namespace detail

// Writes one line: the tag, then each field after a separator.
template <class... Ts>
void write_record(sink& out, char sep, const char* tag, const Ts&... fields) {
    out.put_text(tag);
    detail::write_fields(out, sep, fields...);
    out.put('\n');
}

}  // namespace linefmt
