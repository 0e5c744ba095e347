// The names that clang prints: of instantiations, symbols, files and places.
#pragma once

#include "numbering.hpp"

namespace names {

inline bool is_digit(char each) { return each >= '0' && each <= '9'; }
inline bool is_word(char each) {
    return is_digit(each) || each == '_' || each & 0x80 || unsigned((each | 32) - 'a') < 26;
}
inline bool continues_a_character(char each) { return (each & 0xC0) == 0x80; }

inline bool take(Text& rest, Text wanted) {
    if (!rest.starts_with(wanted)) return false;
    rest.remove_prefix(wanted.size());
    return true;
}

inline Text take_while(Text& rest, bool (*holds)(char)) {
    Text taken = rest.substr(0, std::find_if_not(rest.begin(), rest.end(), holds) - rest.begin());
    rest.remove_prefix(taken.size());
    return taken;
}

inline bool take_number_after_colon(Text& rest) { return take(rest, ":") && !take_while(rest, is_digit).empty(); }

// Each of these three gives the length of the text at the start of `text` whose brackets do not nest, or 0.

// `(lambda at a>.cpp:3:16)`, `(unnamed struct at a.cpp:3:16)`, `(anonymous namespace)`
inline std::size_t unnamed_type(Text text) {
    Text rest = text;
    if (!take(rest, "(lambda")) {
        bool is_anonymous = take(rest, "(anonymous ");
        if (!(is_anonymous || take(rest, "(unnamed ")) || take_while(rest, is_word).empty()) return 0;
        if (is_anonymous && take(rest, ")")) return text.size() - rest.size();
    }
    if (!take(rest, " at ")) return 0;
    for (std::size_t colon; (colon = rest.find(':')) != Text::npos; rest.remove_prefix(colon + 1)) {
        Text place = rest.substr(colon);
        if (take_number_after_colon(place) && take_number_after_colon(place) && take(place, ")"))
            return text.size() - place.size();
    }
    return 0;
}

inline std::size_t character_literal(Text text) {
    Text rest = text.substr(1);
    if (rest.empty() || rest[0] == '\'') return 0;
    if (rest[0] == '\\') return text.find('\'', 3) + 1;
    rest.remove_prefix(1);
    take_while(rest, continues_a_character);
    return take(rest, "'") ? text.size() - rest.size() : 0;
}

// What follows the word `operator`. `<<int>` is `<` with arguments, and `<<<int>` is `<<`.
inline std::size_t operator_symbol(Text text) {
    for (Text symbol : {"()", "<=>", "<<=", ">>=", "<=", ">=", "<<<", "<<(", "<<,", "<<:", ">>"})
        if (text.starts_with(symbol)) return symbol.size() - (symbol.starts_with("<<") && symbol != "<<=");
    return text == "<<" ? 2 : text[0] != '(';
}

inline std::size_t opaque_at(Text name, std::size_t at) {
    constexpr Text word = "operator";
    if (name[at] == '\'') return character_literal(name.substr(at));
    char before = at ? name[at - 1] : 0;
    if (before == 'r' && name.substr(0, at).ends_with(word) &&
        (at == word.size() || !is_word(name[at - word.size() - 1])))
        if (std::size_t length = operator_symbol(name.substr(at))) return length;
    return name[at] == '(' ? unnamed_type(name.substr(at)) : name[at] == '>' && before == '-';
}

// A bit for each of the first 32 characters that is one of <>(' . Names are most of a trace, so it takes them at once.
inline std::uint32_t marks_in(Text text) {
    using Block = char __attribute__((ext_vector_type(32)));
    using Bits = bool __attribute__((ext_vector_type(32)));
    Block block = 0;
    if (text.size() >= sizeof block)
        std::memcpy(&block, text.data(), sizeof block);
    else
        std::memcpy(&block, text.data(), text.size());
    auto found = (block == '<') | (block == '>') | (block == '(') | (block == '\'');
    return __builtin_bit_cast(std::uint32_t, __builtin_convertvector(found, Bits));
}

// The name without template arguments. A function's lambdas and local classes count as the function.
inline Text family_of(Text name, std::string& room) {
    room.clear();
    std::size_t kept_from = 0, opaque_until = 0, end = name.size();
    int depth = 0;
    for (std::size_t block = 0; block < end; block += 32)
        for (std::uint32_t marks = marks_in(name.substr(block)); marks; marks &= marks - 1) {
            std::size_t at = block + __builtin_ctz(marks);
            if (at < opaque_until) continue;
            if (std::size_t length = opaque_at(name, at)) {
                opaque_until = at + length;
            } else if (char mark = name[at]; (mark | 2) == '>') {
                if (!depth) room += name.substr(kept_from, at - kept_from);
                depth = std::max(depth + '=' - mark, 0);
                kept_from = at + 1;
            } else if (mark == '(' && !depth) {
                end = at;
                break;
            }
        }
    if (!depth) room += name.substr(kept_from, end - kept_from);
    std::size_t first = room.find_first_not_of(' ');
    return first == Text::npos ? name : Text(room).substr(first, room.find_last_not_of(' ') + 1 - first);
}

// A lambda or an unnamed type is printed alike in every instantiation, and in every source, that holds one.
inline bool is_ambiguous(Text name) {
    for (std::size_t at; (at = name.find('(')) != Text::npos;) {
        name.remove_prefix(at + 1);
        if (name.starts_with("lambda ") || name.starts_with("anonymous ") || name.starts_with("unnamed ")) return true;
    }
    return false;
}

// The leading names of a mangled symbol, without its template arguments and parameters.
inline Text source_name(Text symbol, std::string& room) {
    Text rest = symbol;
    if (!take(rest, "_Z")) return symbol;
    take(rest, "TV") || take(rest, "TI") || take(rest, "TS");
    take_while(rest, [](char each) { return Text("ZNKRO").find(each) != Text::npos; });
    room.assign(take(rest, "St") ? "std" : "");
    for (Text last;;) {
        take(rest, "L");
        std::size_t length = 0;
        for (char digit : take_while(rest, is_digit)) length = std::min(length * 10 + (digit - '0'), rest.size());
        if (!length) break;
        if (last == "_GLOBAL__N_1")
            room.resize(room.size() - last.size());
        else if (!room.empty())
            room += "::";
        room += last = rest.substr(0, length);
        rest.remove_prefix(length);
    }
    return room.empty() ? "an operator" : Text(room);
}

// With forward slashes, and without `.` and `..` where they can go.
inline Text tidy_path(Text path, std::string& room) {
    if (path.empty()) return path;
    auto is_slash = [](char each) { return each == '/' || each == '\\'; };
    std::size_t slashes = std::find_if_not(path.begin(), path.end(), is_slash) - path.begin();
    // Exactly two begin a network path.
    room.assign(slashes == 2 ? 2 : slashes > 0, '/');
    std::size_t root = room.size(), fixed = root;
    while (!path.empty()) {
        Text part = path.substr(0, std::find_if(path.begin(), path.end(), is_slash) - path.begin());
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == ".." && room.size() > fixed) {
            std::size_t slash = room.rfind('/');
            room.resize(slash == Text::npos ? 0 : std::max(slash, fixed));
        } else if (!part.empty() && part != "." && !(part == ".." && root)) {
            if (room.size() > root) room += '/';
            room += part;
            if (part == "..") fixed = room.size();
        }
    }
    return room.empty() ? "." : Text(room);
}

// `a.h:3` of `a.h:3:16 <Spelling=…>`; empty if it is no place.
inline Text line_of(Text place) {
    for (std::size_t colon = 0; (colon = place.find(':', colon)) != Text::npos; ++colon) {
        Text rest = place.substr(colon);
        if (!take_number_after_colon(rest)) continue;
        if (Text column = rest; take_number_after_colon(column)) return place.substr(0, place.size() - rest.size());
    }
    return {};
}

inline bool is_line(Text name) {
    Text last = name.substr(name.rfind(':') + 1);
    return !take_while(last, is_digit).empty() && last.empty();
}

// The first `most` characters.
inline Text beginning(Text name, std::size_t most) {
    std::size_t end = 0;
    for (std::size_t taken = 0; end < name.size() && taken < most;) {
        std::size_t step = std::min(most - taken, name.size() - end);
        taken += step - std::count_if(name.begin() + end, name.begin() + end + step, continues_a_character);
        end += step;
    }
    Text rest = name.substr(end);
    return name.substr(0, end + take_while(rest, continues_a_character).size());
}

}  // namespace names
