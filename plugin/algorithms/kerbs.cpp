#include "core/study/kerbs.h"

#include "core/geometry/overlay.h"
#include "plugin/algorithms/algorithms.h"
#include "plugin/present/sentences.h"
#include "plugin/read/layout_input.h"
#include "plugin/schema/layer_plan.h"
#include "plugin/store/spill_file.h"
#include "plugin/write/styles.h"

namespace clearway {
namespace {

using enum FieldType;

const char* classOf(const RankedKerb& kerb, const KerbFindings& findings) {
    if (kerb.isChosen && findings.proposal) {
        return "remove";
    }
    if (!kerb.delay_s) {
        return "untried";
    }
    return kerb.surelyDelays() ? "delays" : "unproven";
}

void writeKerbs(GeoPackage& package, const Layout& layout, const KerbFindings& findings) {
    const std::vector<Category> classes{{"remove", i18n("Proposed for removal")},
                                        {"delays", i18n("Causes delay")},
                                        {"unproven", i18n("Tried: no delay beyond chance")},
                                        {"untried", i18n("Not tried")}};
    Table table = package.addLayer(
        "kerbs", GeometryType::MultiPolygon,
        {{"rank", Integer}, {"class", Text}, {"bays", Integer}, {"delay_s"}, {"ci_low"}, {"ci_high"}, {"blame_s"}},
        styleNamed("kerbs", classes, Palette::Cycle));
    for (int rank = 0; const RankedKerb& kerb : findings.kerbs) {
        std::vector<Shape> cars;
        cars.reserve(kerb.stalls.size());
        for (const std::size_t stall : kerb.stalls) {
            cars.push_back(layout.stalls[stall].car.shape);
        }
        const Estimate delay_s = kerb.delay_s.value_or(Estimate());
        table.add(united(cars), {++rank, classOf(kerb, findings), kerb.stalls.size(),
                                 kerb.delay_s ? delay_s.mean : Value(), delay_s.low(), delay_s.high(), kerb.blame_s});
    }
}

/// Its ids key the same draws as the layout's, so the two can be compared car for car.
void writeProposal(GeoPackage& package, std::span<const Stall> stalls) {
    Table table = package.addLayer("proposal", GeometryType::MultiPolygon,
                                   {{"bay_id", Integer}, {"height_m"}, {"p_parked"}}, styleNamed("cars"));
    for (const Stall& stall : stalls) {
        table.add(stall.car.shape, {stall.id, stall.car.height_m, stall.chance});
    }
}

std::size_t chosenBays(const KerbFindings& findings) {
    std::size_t bays = 0;
    for (const RankedKerb& kerb : findings.kerbs) {
        bays += kerb.isChosen ? kerb.stalls.size() : 0;
    }
    return bays;
}

void writeSummary(GeoPackage& package, const KerbFindings& findings, const QString& words) {
    const Estimate& all_s = findings.allCars_s;
    const Estimate gain_s = findings.gain_s.value_or(Estimate());
    package
        .addLayer("summary", GeometryType::None,
                  {{"cars_s"},
                   {"cars_low"},
                   {"cars_high"},
                   {"bays", Integer},
                   {"gain_s"},
                   {"gain_low"},
                   {"gain_high"},
                   {"proposed", Integer},
                   {"sentence", Text}})
        .add({all_s.mean, all_s.low(), all_s.high(), chosenBays(findings), findings.gain_s ? gain_s.mean : Value(),
              gain_s.low(), gain_s.high(), findings.proposal.has_value(), words.toStdString()});
}

QString inWords(const Estimate& time_s) {
    return i18n("%1 s (95 % interval %2 to %3)", figure(time_s.mean), figure(time_s.low().value_or(0)),
                figure(time_s.high().value_or(0)));
}

QString proposalInWords(const KerbFindings& findings, const Layout& layout, const KerbSettings& settings) {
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

QString findingsInWords(const KerbFindings& findings, const Layout& layout, const KerbSettings& settings) {
    QStringList lines{proposalInWords(findings, layout, settings),
                      i18n("All the cars together add %1 to the mean time to arrive.", inWords(findings.allCars_s)),
                      i18n("The worst of the %1 stretches adds %2.", findings.kerbs.size(),
                           inWords(*findings.kerbs.front().delay_s))};
    if (hasExactCars(layout)) {
        lines.append(i18n("This holds for these exact cars. To judge a policy, give them a p_parked under 1."));
    }
    lines.append(limitsInWords());
    return lines.join('\n');
}

class Kerbs final : public Algorithm {
public:
    Kerbs()
        : Algorithm({.name = "kerbs",
                     .title = i18n("Find the kerbs that matter"),
                     .help = i18n("Ranks the stretches of one parking layout by the delay that they cause, and tries "
                                  "the removal of the worst on fresh earthquakes. Only where that confirms a gain does "
                                  "it propose a new layout.\n\nThe intervals cover chance, not the model's error."),
                     .make = makeKerbs}) {}

private:
    void declare(Parameters& parameters) override {
        constexpr double kMostTrials = 1000;
        const KerbSettings standard;
        parameters.vector("LAYOUT", i18n("Parking layout"), {Qgis::ProcessingSourceType::VectorPolygon})
            .help(i18n("Cars. Optional fields: height_m, and p_parked, the chance that the car is there."));
        StudyInput::declare(parameters, Runs::Many);
        declareReplicates(parameters, static_cast<int>(standard.replicates), 2,
                          i18n("So many rank the stretches, and as many again confirm a proposal."));
        parameters.integer("TRIALS", i18n("Stretches to try"), static_cast<int>(standard.trials), {1, kMostTrials})
            .help(i18n("The most suspect are cleared in turn. Each costs one run for each replicate."));
        parameters.integer("MOST_BAYS", i18n("Most bays to remove"), static_cast<int>(standard.mostStalls), {1, 1e6});
        parameters.number("MARGIN", i18n("Least gain that matters (s)"), standard.margin_s, {0, 86'400})
            .help(i18n("Of the mean time to arrive."));
        parameters.packageOutput(i18n("Result"));
        parameters.result(new QgsProcessingOutputString("SUMMARY", i18n("The findings in words")));
    }

    [[nodiscard]] std::vector<ResultLayer> resultLayers() const override { return kerbsLayers(); }

    void take(const Arguments& arguments) override {
        Log strict;
        input_.emplace(arguments, strict, Runs::Many);
        layout_ = arguments.vector("LAYOUT");
        info_ = RunInfo(arguments);
        settings_ = {.run = input_->settings(),
                     .replicates = static_cast<std::size_t>(arguments.integer("REPLICATES")),
                     .trials = static_cast<std::size_t>(arguments.integer("TRIALS")),
                     .mostStalls = static_cast<std::size_t>(arguments.integer("MOST_BAYS")),
                     .margin_s = arguments.number("MARGIN")};
        settings_.run.key.replicate = replicateNumbersOf(arguments).front();
    }

    QVariantMap work(const Job& job) override {
        const Progress reading = job.progress.part(0, 0.02, "Reading the layers");
        const ReadCity city = readCity(*input_, info_, job.log, reading);
        const Layout layout = readLayout(*layout_, city, job.log, reading);
        info_.addInput(*layout_, reading);
        if (layout.stalls.empty()) {
            refuse(i18n("%1 holds no car. See to its features, its filter and its selection.", layout_->label()));
        }
        const KerbFindings findings = rankKerbs(city.study.scene, layout.stalls, settings_,
                                                {settings_.run.threads, makeSpillFile}, job.progress.part(0.02, 0.99));
        const QString words = findingsInWords(findings, layout, settings_);
        job.output.write(city.frame, job.progress.part(0.99, 1, "Writing the result"), [&](GeoPackage& package) {
            writeKerbs(package, layout, findings);
            // An empty layer would be a layout too, and would read as advice to remove every bay.
            if (findings.proposal) {
                writeProposal(package, *findings.proposal);
            }
            writeSummary(package, findings, words);
            info_.write(package, job.log);
        });
        job.log.info(words);
        return {{"SUMMARY", words}};
    }

    std::optional<StudyInput> input_;
    std::optional<VectorInput> layout_;
    KerbSettings settings_;
    RunInfo info_;
};

} // namespace

std::unique_ptr<Algorithm> makeKerbs() {
    return std::make_unique<Kerbs>();
}

} // namespace clearway
