// Every instantiation of one trace, for the search: it needs their whole names.
#pragma once

#include "frames.hpp"

inline std::string listing_of(Events& events) {
    Instantiations found{events};
    Includes includes{events};
    Cover in_headers = events.cover(Role::include);
    Frames frames = frames_of(found.nest, found.families, lines_of(events, found.nest), events.names, true);
    JsonWriter json;
    auto family = [&](const Groups::Group& row) {
        Events::Instance first = events.instances[found.instance_at(row.first)];
        json.object("name", events.names[row.name], "kind", kind_name(found.is_class(row.first)), "count", row.count,
                    "self_us", row.self_us, "inclusive_us", row.inclusive_us, "file", events.names[first.file], "line",
                    first.line);
    };
    auto instantiation = [&](int at) {
        const Nest::Node& node = found.nest[at];
        json.array(events.instance_names[found.instance_at(at)], found.families.group_of[at], node.parent,
                   node.after - at, node.own, node.length(), bool(found.families.is_outermost[at]),
                   in_headers.holds(node.start));
    };
    auto header = [&](const Groups::Group& row) { json.array(events.names[row.name], row.self_us); };
    json.object("frontend_us", events.cover(Role::frontend).length(), "families",
                json.each(found.families.rows, family), "instantiations",
                json.each_below(found.nest.size(), instantiation), "headers", json.each(includes.headers.rows, header),
                "frames", json_of(json, frames, events.names));
    return std::move(json.text);
}
