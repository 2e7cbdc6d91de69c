#include "core/study/kerbs.h"

#include "core/base/ranges.h"
#include "core/geometry/overlay.h"
#include "plugin/algorithms/shared_steps.h"
#include "plugin/present/sentences.h"
#include "plugin/schema/comparison_layers.h"
#include "plugin/schema/limits.h"
#include "plugin/store/spill_file.h"

namespace clearway {
namespace {

void writeKerbs(GeoPackage& package, const Design& layout, const KerbFindings& findings) {
    const std::vector<Category> classes{{"remove", i18n("Proposed for removal")},
                                        {"delays", i18n("Causes delay")},
                                        {"unproven", i18n("Tried: no delay beyond chance")},
                                        {"untried", i18n("Not tried")}};
    LayerWriter table({package}, kKerbs, styleNamed("kerbs", classes, Palette::Cycle));
    for (int rank = 0; const RankedKerb& kerb : findings.kerbs) {
        const auto cars = transformed(kerb.stalls, [&](std::size_t stall) { return layout.stalls[stall].car.shape; });
        table.add(united(cars), {++rank, kerb, findings.proposal.has_value()});
    }
}

std::size_t chosenBays(const KerbFindings& findings) {
    std::size_t bays = 0;
    for (const RankedKerb& kerb : findings.kerbs) {
        bays += kerb.isChosen ? kerb.stalls.size() : 0;
    }
    return bays;
}

QString inWords(const Estimate& time_s) {
    return i18n("%1 s (95 % interval %2 to %3)", figure(time_s.mean), figure(time_s.low().value_or(0)),
                figure(time_s.high().value_or(0)));
}

QString proposalInWords(const KerbFindings& findings, const Design& layout, const KerbSettings& settings) {
    if (!findings.gain_s) {
        return i18n("No proposal: no stretch within MOST_BAYS causes a delay that matters and is more than chance.");
    }
    const QString gain = i18n("on fresh replicates, clearing %1 of the %2 bays saves %3", chosenBays(findings),
                              layout.stalls.size(), inWords(*findings.gain_s));
    if (findings.proposal) {
        return i18n("Proposal: %1.", gain);
    }
    return findings.cutsOffMore
               ? i18n("No proposal: %1, but cuts off more people.", gain)
               : i18n("No proposal: %1, which does not confirm a gain beyond %2 s.", gain, settings.margin_s);
}

QString findingsInWords(const KerbFindings& findings, const Design& layout, const KerbSettings& settings) {
    QStringList lines{proposalInWords(findings, layout, settings),
                      i18n("All the cars together add %1 to the mean time to arrive.", inWords(findings.allCars_s)),
                      i18n("The worst of the %1 stretches adds %2.", findings.kerbs.size(),
                           inWords(*findings.kerbs.front().delay_s))};
    if (layout.hasExactCars()) {
        lines.append(i18n("This holds for these exact cars. To judge a policy, give them a p_parked under 1."));
    }
    return lines.join('\n');
}

class Kerbs final : public Algorithm {
public:
    Kerbs()
        : Algorithm({.name = "kerbs",
                     .title = i18n("Find the kerbs that matter"),
                     .help = i18n("Ranks the stretches of one parking layout by the delay that they cause, and tries "
                                  "the removal of the worst on fresh earthquakes. Only where that confirms a gain does "
                                  "it propose a new layout.\n\nThe intervals cover chance, not the model's error.")}) {}

private:
    void declare(Parameters& rows) override {
        rows.basic(Part::Kerbs);
        rows.vector("LAYOUT", i18n("Parking layout"), {Qgis::ProcessingSourceType::VectorPolygon},
                    i18n("Cars. Optional fields: height_m, and p_parked, the chance that the car is there."))
            .inPanel(1, {i18n("Layout"), {}, kCarsPattern});
        addRun(rows, settings_.run, shaking_, Runs::Many);
        addReplicates(rows, Part::Kerbs, settings_.replicates, settings_.run.key.replicate, 2,
                      i18n("So many rank the stretches, and as many again confirm a proposal."));
        rows.number("TRIALS", i18n("Stretches to try"), settings_.trials, {1, 1000},
                    i18n("The most suspect are cleared in turn. Each costs one run for each replicate."));
        rows.number("MOST_BAYS", i18n("Most bays to remove"), settings_.mostStalls, {1, 1e6})
            .inPanel(2, {i18n("Remove at most"), i18n("bays")});
        rows.number("MARGIN", i18n("Least gain that matters"), settings_.margin_s, {0, kDay_s, "s"},
                    i18n("Of the mean time to arrive."));
        rows.packageOutput(i18n("Result"));
        addOutput(new QgsProcessingOutputString("SUMMARY", i18n("The findings in words")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return kerbsLayers(); }

    void take(const Arguments& arguments) override {
        input_.emplace(arguments, settings_.run, shaking_, openingLog());
        layout_ = arguments.vector("LAYOUT");
        info_ = RunInfo(arguments);
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.02, "Reading the layers");
        const Study city = readRecorded(*input_, info_, job.log, reading);
        Design layout = readDesign(*layout_, city, job.log, reading);
        // To clear a bay that is always empty gains nothing.
        std::erase_if(layout.stalls, [](const Stall& stall) { return stall.chance == 0; });
        info_.addInput(*layout_, reading);
        if (layout.stalls.empty()) {
            refuse(i18n("%1 holds no car. See to its features, its filter and its selection.", layout_->label()));
        }
        const KerbFindings findings = rankKerbs(city.scene, layout, settings_, {settings_.run.threads, makeSpillFile},
                                                job.progress.part(0.02, 0.99));
        const QString words = findingsInWords(findings, layout, settings_) + '\n' + limitsInWords(city.scene);
        job.output.write(city.frame, job.progress.part(0.99, 1, "Writing the result"), [&](GeoPackage& package) {
            writeKerbs(package, layout, findings);
            // An empty layer would be a layout too, and would read as advice to remove every bay.
            if (findings.proposal) {
                LayerWriter({package}, kProposal, styleNamed("cars"))
                    .addAll(findings.proposal->stalls, [](const Stall& stall) { return stall.car.shape; });
            }
            LayerWriter({package}, kKerbSummary).add({findings, chosenBays(findings), words});
            info_.write(package, job.log);
        });
        job.log.info(words);
        return {{"SUMMARY", words}};
    }

    std::optional<StudyInput> input_;
    std::optional<VectorInput> layout_;
    KerbSettings settings_;
    Shaking shaking_;
    RunInfo info_;
};

const Offer<Kerbs> kOffer;

} // namespace
} // namespace clearway
