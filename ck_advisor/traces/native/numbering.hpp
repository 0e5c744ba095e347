// Dense numbers for hashes and for names.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

using Text = std::string_view;
using Hash = std::uint64_t;
using Micros = std::int64_t;
using Count = std::int64_t;
constexpr int none = -1;

template <class Container> int length_of(const Container& all) { return static_cast<int>(all.size()); }

// Grows `rows` to hold that position.
template <class Row> Row& grown_to(std::vector<Row>& rows, int at) {
    if (at >= length_of(rows)) rows.resize(at + 1);
    return rows[at];
}

inline Hash mixed(Hash one, Hash other) {
    auto product = static_cast<unsigned __int128>(one ^ 0x9E3779B97F4A7C15) * (other ^ 0xD1B54A32D192ED03);
    return static_cast<Hash>(product) ^ static_cast<Hash>(product >> 64);
}

// Ours, since std::hash lies in the compiled part of the standard library.
inline Hash hash_of(Text text) {
    Hash state = text.size(), words[2];
    for (; text.size() > sizeof words; text.remove_prefix(sizeof words)) {
        std::memcpy(words, text.data(), sizeof words);
        state = mixed(words[0], words[1] ^ state);
    }
    words[0] = words[1] = 0;
    text.copy(reinterpret_cast<char*>(words), sizeof words);
    return mixed(mixed(words[0], words[1] ^ state), 0);
}

inline Hash pair_key(int one, int other) { return Hash(std::uint32_t(one)) << 32 | std::uint32_t(other); }

// Numbers keys in the order of their first appearance.
class Numbering {
public:
    struct Numbered {
        int number;
        bool is_new;
    };

    int size() const { return length_of(keys_); }
    Hash key(int number) const { return keys_[number]; }
    int find(Hash key) const { return slots_[slot_of(key)]; }

    Numbered add(Hash key) {
        int& slot = slots_[slot_of(key)];
        if (slot != none) return {slot, false};
        slot = size();
        keys_.push_back(key);
        if (2 * keys_.size() > slots_.size()) {
            slots_.assign(4 * slots_.size(), none);
            for (int number = 0; number < size(); ++number) slots_[slot_of(keys_[number])] = number;
        }
        return {size() - 1, true};
    }

private:
    std::size_t slot_of(Hash key) const {
        std::size_t mask = slots_.size() - 1, at = mixed(key, 0) & mask;
        while (slots_[at] != none && keys_[slots_[at]] != key) at = (at + 1) & mask;
        return at;
    }

    std::vector<Hash> keys_;
    std::vector<int> slots_ = std::vector<int>(64, none);
};

// Texts, end to end.
struct Texts {
    std::vector<char> bytes;
    std::vector<std::size_t> ends;

    int size() const { return length_of(ends); }

    Text operator[](int at) const {
        std::size_t start = at ? ends[at - 1] : 0;
        return {bytes.data() + start, ends[at] - start};
    }

    int push(Text text) {
        bytes.insert(bytes.end(), text.begin(), text.end());
        ends.push_back(bytes.size());
        return size() - 1;
    }
};

// Distinct texts, each known by its hash. The empty one has the number 0.
class Names {
public:
    Names() { add(""); }
    int size() const { return texts_.size(); }
    Text operator[](int number) const { return texts_[number]; }
    int find(Text name) const { return numbers_.find(hash_of(name)); }

    int add(Text name) {
        auto [number, is_new] = numbers_.add(hash_of(name));
        if (is_new) texts_.push(name);
        return number;
    }

private:
    Numbering numbers_;
    Texts texts_;
};

// The positions of the `most` greatest values, in rising order. Ties go to the earlier.
template <class ValueAt> std::vector<int> greatest(int size, int most, ValueAt value_at) {
    std::vector<int> kept;
    if (size <= most) {
        for (int at = 0; at < size; ++at) kept.push_back(at);
        return kept;
    }
    std::vector<std::int64_t> values(size);
    for (int at = 0; at < size; ++at) values[at] = value_at(at);
    std::nth_element(values.begin(), values.begin() + most - 1, values.end(), std::greater());
    std::int64_t least = values[most - 1];
    auto ties = std::count(values.begin(), values.begin() + most, least);
    for (int at = 0; at < size; ++at)
        if (value_at(at) > least || (value_at(at) == least && ties-- > 0)) kept.push_back(at);
    return kept;
}
