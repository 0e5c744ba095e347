// Reads JSON from a text that may end anywhere.
#pragma once

#include "numbering.hpp"

// After the first fault every call does nothing, so a caller need only look at the end. A NUL must follow the text.
class JsonReader {
public:
    enum Fault { no_fault, cut_short, malformed, wrong_type, out_of_range };

    explicit JsonReader(Text text) : at_(text.data()), end_(text.data() + text.size()) {}
    Fault fault() const { return fault_; }
    const char* position() const { return at_; }

    bool is_at_end() {
        peek();
        return at_ == end_;
    }

    char peek() {
        while (*at_ <= ' ' && (*at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t')) ++at_;
        return *at_;
    }

    bool take(char wanted) {
        if (peek() != wanted) return false;
        ++at_;
        return true;
    }

    void expect(char wanted) {
        if (!take(wanted)) fail(malformed);
    }

    void expect_end() {
        if (!is_at_end()) fail(malformed);
    }

    // The first character of a value.
    void open(char wanted) {
        if (take(wanted)) return;
        bool is_value = *at_ && Text("\"{[tfn-0123456789").find(*at_) != Text::npos;
        fail(is_value ? wrong_type : malformed);
    }

    // Calls `read` with each key, at its value.
    template <class Read> void object(Read read) {
        open('{');
        if (take('}')) return;
        do read(key());
        while (take(','));
        expect('}');
    }

    Text key() {
        Text found = raw_string();
        expect(':');
        return found;
    }

    // With its escapes as they are written.
    Text raw_string() {
        open('"');
        const char* start = at_;
        while (const char* quote = next_quote()) {
            const char* escapes = quote;
            while (escapes > start && escapes[-1] == '\\') --escapes;
            at_ = quote + 1;
            if ((quote - escapes) % 2 == 0) return Text(start, quote - start);
        }
        at_ = end_;
        fail(cut_short);
        return {};
    }

    // Programs that lay a trace out anew write 30 as 30.0, 3e1 or "30".
    std::int64_t integer() {
        bool is_quoted = take('"'), is_negative = take('-');
        const char* start = at_;
        std::uint64_t value = 0;
        while (is_digit()) value = value * 10 + (*at_++ - '0');
        if (at_ == start) fail(wrong_type);
        if (at_ - start > most_digits) fail(out_of_range);
        if (*at_ == '.' || *at_ == 'e' || *at_ == 'E') value = with_fraction(value);
        if (is_quoted && !take('"')) fail(wrong_type);
        return is_negative ? -value : value;
    }

    void skip(int depth = 0) {
        char first = peek();
        if (depth > deepest) return fail(wrong_type);
        if (first == '"') {
            raw_string();
        } else if (first == '{') {
            object([&](Text) { skip(depth + 1); });
        } else if (take('[')) {
            if (take(']')) return;
            do skip(depth + 1);
            while (take(','));
            expect(']');
        } else {
            const char* start = at_;
            while (is_digit() || (*at_ >= 'a' && *at_ <= 'z') || *at_ == '.' || *at_ == '-' || *at_ == '+' ||
                   *at_ == 'E')
                ++at_;
            if (at_ == start) fail(malformed);
        }
    }

private:
    static constexpr int most_digits = 18, deepest = 200, short_string = 8;

    bool is_digit() const { return *at_ >= '0' && *at_ <= '9'; }

    void fail(Fault fault) {
        if (!fault_) fault_ = at_ == end_ ? cut_short : fault;
        at_ = end_;
    }

    // Most strings are keys, which end before memchr would have begun.
    const char* next_quote() const {
        const char* at = at_;
        for (int step = 0; step < short_string && *at; ++step, ++at)
            if (*at == '"') return at;
        return static_cast<const char*>(std::memchr(at, '"', end_ - at));
    }

    std::uint64_t with_fraction(long double value) {
        int exponent = 0, written = 0;
        if (*at_ == '.')
            for (++at_; is_digit(); --exponent) value = value * 10 + (*at_++ - '0');
        if (*at_ == 'e' || *at_ == 'E') {
            bool is_negative = *++at_ == '-';
            at_ += *at_ == '-' || *at_ == '+';
            while (is_digit()) written = std::min(written * 10 + (*at_++ - '0'), 1000);
            exponent += is_negative ? -written : written;
        }
        for (; exponent > 0; --exponent) value *= 10;
        for (; exponent < 0; ++exponent) value /= 10;
        if (value < 1e18L) return static_cast<std::uint64_t>(value + 0.5L);
        fail(out_of_range);
        return 0;
    }

    const char *at_, *end_;
    Fault fault_ = no_fault;
};

namespace escapes {

constexpr unsigned replacement = 0xFFFD;

// Takes the four digits of \uXXXX.
inline unsigned take_unit(Text& rest) {
    unsigned unit = 0;
    for (char digit : rest.substr(0, 4)) unit = unit << 4 | ((digit <= '9' ? digit : digit + 9) & 15);
    rest.remove_prefix(std::min<std::size_t>(4, rest.size()));
    return unit;
}

inline unsigned take_code_point(Text& rest) {
    unsigned unit = take_unit(rest);
    if (unit < 0xD800 || unit > 0xDFFF) return unit;
    if (unit >= 0xDC00 || !rest.starts_with("\\u")) return replacement;
    rest.remove_prefix(2);
    return 0x10000 + ((unit & 0x3FF) << 10 | (take_unit(rest) & 0x3FF));
}

inline void append_utf8(std::string& text, unsigned point) {
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    text += static_cast<char>(more ? 0xFF80 >> more | point >> 6 * more : point);
    while (more--) text += static_cast<char>(0x80 | (point >> 6 * more & 0x3F));
}

}  // namespace escapes

// Of a raw string. The result lies in `room` if there was anything to undo.
inline Text unescaped(Text raw, std::string& room) {
    if (raw.find('\\') == Text::npos) return raw;
    room.clear();
    for (std::size_t at; (at = raw.find('\\')) != Text::npos && at + 1 < raw.size();) {
        room += raw.substr(0, at);
        char letter = raw[at + 1];
        raw.remove_prefix(at + 2);
        std::size_t control = Text("bfnrt").find(letter);
        if (letter == 'u')
            escapes::append_utf8(room, escapes::take_code_point(raw));
        else
            room += control == Text::npos ? letter : "\b\f\n\r\t"[control];
    }
    return room += raw;
}
