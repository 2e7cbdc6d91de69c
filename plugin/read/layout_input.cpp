#include "plugin/read/layout_input.h"

#include "plugin/read/cells.h"
#include "plugin/schema/limits.h"

#include <numeric>

namespace clearway {

std::vector<Arguments> withEach(const Arguments& arguments, const QString& name) {
    QVariantMap values = arguments.values();
    const QVariant given = values.value(name);
    const bool isList = given.userType() == QMetaType::QVariantList || given.userType() == QMetaType::QStringList;
    std::vector<Arguments> all;
    for (const QVariant& item : isList ? given.toList() : QVariantList{given}) {
        values[name] = item;
        all.emplace_back(*arguments.definition(name)->algorithm(), values, arguments.context());
    }
    return all;
}

void declareReplicates(Parameters& parameters, int standard, int least, const QString& help) {
    // So that `simulate` can be given the number of any replicate.
    constexpr int kLatestStart = std::numeric_limits<int>::max() - 2 * kMostReplicates;
    parameters.integer("REPLICATES", i18n("Replicates"), standard, {static_cast<double>(least), kMostReplicates})
        .help(help);
    parameters.integer("FIRST_REPLICATE", i18n("Number of the first replicate"), 0, {0, kLatestStart})
        .help(i18n("Replicates of other numbers are other earthquakes and other people."))
        .advanced();
}

std::vector<std::uint64_t> replicateNumbersOf(const Arguments& arguments) {
    std::vector<std::uint64_t> numbers(static_cast<std::size_t>(arguments.integer("REPLICATES")));
    std::iota(numbers.begin(), numbers.end(), static_cast<std::uint64_t>(arguments.integer("FIRST_REPLICATE")));
    return numbers;
}

ReadCity readCity(StudyInput& input, RunInfo& info, Log& log, const Progress& progress) {
    const std::optional<MapFrame> frame = input.frame(log, progress.part(0, 0.1));
    if (!frame) {
        refuse(i18n("The inputs hold no building and no assembly site. See to their filters and selections."));
    }
    ReadCity city{*frame, input.read(*frame, log, progress.part(0.1, 0.9))};
    for (const VectorInput* layer : input.layers()) {
        info.addInput(*layer, progress.part(0.9, 1));
    }
    info.add("crs", describe(frame->crs()));
    return city;
}

Layout readLayout(const VectorInput& input, const ReadCity& city, Log& log, const Progress& progress) {
    Layout layout{input.name().toStdString(),
                  stallsOf({input, readUpTo(kMostFeatures, input, city.frame, log, progress)}, log).parts};
    const Box area = bounds(city.study.scene.area);
    const auto isInArea = [&area](const Stall& stall) { return area.overlaps(bounds(stall.car.shape)); };
    if (!layout.stalls.empty() && std::ranges::none_of(layout.stalls, isInArea)) {
        log.warn(i18n("No car stands in the study area. See that the CRS is right."), {input.label()});
    }
    return layout;
}

} // namespace clearway
