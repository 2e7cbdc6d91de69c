#include "plugin/write/neck_writer.h"

#include "core/base/ranges.h"
#include "plugin/schema/neck_layers.h"

namespace clearway {
namespace {

void writeTallies(const Destination& to, const std::vector<NeckTally>& tallies, std::size_t replicates) {
    LayerWriter layer(to, kNecks);
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        layer.add(tallies[index].neck.head, {tallies[index], index, replicates});
    }
}

} // namespace

void writeNecks(const Destination& to, std::span<const Neck> necks) {
    const auto once = [](const Neck& neck) { return NeckTally{neck, 1, neck.cause == NeckCause::Car ? 1 : 0}; };
    writeTallies(to, transformed(necks, once), 1);
}

void writeNecks(const Destination& to, const StudyRecord& record, std::size_t design) {
    writeTallies(to, tallyNecks(record.replicates, design), record.replicates.size());
}

} // namespace clearway
