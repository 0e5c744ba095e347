// What each trace says of one family.
#pragma once

#include "sums.hpp"

class Use {
public:
    Use(Tally& tally, Text family) : tally_(tally), family_(family) {}

    // Gives the source's name, the family's cost and its askers.
    std::string add(const Fold& fold, const Origin& origin) {
        auto found = std::find_if(fold.families.begin(), fold.families.end(),
                                  [&](const auto& each) { return fold.names[each.name] == family_; });
        int family = static_cast<int>(found - fold.families.begin());
        Cost cost;
        if (found != fold.families.end()) {
            cost = *found;
            places_.enter(fold, origin.path);
            // The other families' instantiations tell what is shared. With no time, they reach no table.
            for (const auto& each : fold.instances)
                tally_.add(each.key, each.family == family ? Cost(each) : Cost(), origin.source, origin.trace);
        }
        JsonWriter json;
        auto asker = [&](const Fold::Asker& each) {
            constexpr Text kinds[] = {"template", "header", "source"};
            if (each.family != family) return;
            Text name = fold.names[each.name];
            if (each.kind == Fold::Asker::header) name = names_[places_.real(names_.add(name))];
            json.object("name", name, "kind", kinds[each.kind], "count", each.count, "inclusive_us", each.inclusive_us);
        };
        json.object("name", fold.names[fold.summary.source], "count", cost.count, "self_us", cost.self_us,
                    "inclusive_us", cost.inclusive_us, "askers", json.each(fold.askers, asker));
        return std::move(json.text);
    }

private:
    Tally& tally_;
    std::string family_;
    Names names_;
    Places places_{names_};
};
