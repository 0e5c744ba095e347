// Writes the answers that Python decodes.
#pragma once

#include <charconv>
#include <concepts>

#include "numbering.hpp"

class JsonWriter {
public:
    std::string text;

    // Keys and values in turn. A value that is a function writes itself.
    template <class... Parts> void object(const Parts&... parts) {
        open('{');
        int at = 0;
        ((at++ % 2 ? value(parts) : key(parts)), ...);
        close('}');
    }

    template <class... Values> void array(const Values&... values) {
        open('[');
        (value(values), ...);
        close(']');
    }

    // An array of what `write` writes for each row, if anything.
    template <class Rows, class Write> auto each(const Rows& rows, Write write) {
        return [this, &rows, write] {
            open('[');
            for (const auto& row : rows) write(row);
            close(']');
        };
    }

    // The same, for each position.
    template <class Write> auto each_below(int size, Write write) {
        return [this, size, write] {
            open('[');
            for (int at = 0; at < size; ++at) write(at);
            close(']');
        };
    }

    void value(const std::invocable auto& write) { write(); }

    void value(std::integral auto number) {
        char digits[24];
        separate();
        text.append(digits, std::to_chars(digits, std::end(digits), number).ptr - digits);
    }

    void value(bool truth) {
        separate();
        text += truth ? "true" : "false";
    }

    void value(const char* string) { value(Text(string)); }

    void value(Text string) {
        auto needs_escape = [](unsigned char each) { return each < ' ' || each == '"' || each == '\\'; };
        separate();
        text += '"';
        for (;;) {
            std::size_t plain = std::find_if(string.begin(), string.end(), needs_escape) - string.begin();
            text += string.substr(0, plain);
            if (plain == string.size()) break;
            text += "\\u00";
            for (int shift : {4, 0}) text += "0123456789abcdef"[string[plain] >> shift & 15];
            string.remove_prefix(plain + 1);
        }
        text += '"';
    }

private:
    void key(const auto& name) {
        value(name);
        text += ':';
        is_first_ = true;
    }

    void separate() {
        if (!is_first_) text += ',';
        is_first_ = false;
    }

    void open(char bracket) {
        separate();
        text += bracket;
        is_first_ = true;
    }

    void close(char bracket) {
        text += bracket;
        is_first_ = false;
    }

    bool is_first_ = true;
};
