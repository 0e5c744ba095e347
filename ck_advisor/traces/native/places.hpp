// One name for a file, however a compile reached it. A trace does not say in which folder its compile ran.
#pragma once

#include <unistd.h>

#include <climits>
#include <cstdlib>

#include "fold.hpp"

// A name stays as it is where there is no such file, as with traces from another machine.
class Places {
public:
    explicit Places(Names& names) : names_(names) {}

    // The compile's folder is the one, at or above the trace or its source, that holds most of its relative names.
    void enter(const Fold& fold, Text trace) {
        std::vector<int> tried;
        for (const auto& header : fold.headers)
            if (Text name = fold.names[header.name]; !name.starts_with('/') && tried.size() < names_tried)
                tried.push_back(names_.add(name));
        folder_ = none;
        std::ptrdiff_t most = 0;
        for (Text path : {trace, fold.names[fold.summary.source]})
            for (bool goes_on = path.starts_with('/'); goes_on && most < length_of(tried); goes_on = !path.empty()) {
                path = path.substr(0, path.rfind('/'));
                int folder = folders_.add(path);
                auto held =
                    std::count_if(tried.begin(), tried.end(), [&](int name) { return real(folder, name) != name; });
                if (held > most) most = held, folder_ = folder;
            }
    }

    int real(int name) {
        if (names_[name].starts_with('/')) return real(0, name);
        return folder_ == none ? name : real(folder_, name);
    }

private:
    static constexpr std::size_t names_tried = 16;

    int real(int folder, int name) {
        auto [number, is_new] = asked_.add(pair_key(folder, name));
        if (is_new) {
            char resolved[PATH_MAX];
            path_.assign(folders_[folder]).append("/").append(names_[name]);
            // realpath alone would look at each folder on the way to a file that is not there.
            bool exists = name && !access(path_.c_str(), F_OK) && realpath(path_.c_str(), resolved);
            answers_.push_back(exists ? names_.add(resolved) : name);
        }
        return answers_[number];
    }

    Names& names_;
    Names folders_;
    Numbering asked_;
    std::vector<int> answers_;
    std::string path_;
    int folder_ = none;
};
