#include "plugin/read/kerb_fields.h"

#include "core/city/street_width.h"
#include "plugin/base/text.h"
#include "plugin/read/curblr.h"

namespace clearway {
namespace {

constexpr double kWidestStreet_m = 200;
constexpr int kLargestCapacity = 100'000;
constexpr int kMostBetweenGaps = 1000;

/// The cells of one feature, by their fields' names.
class Cells {
public:
    Cells(const VectorInput& input, const Feature& feature, Log& log) : input_(input), feature_(feature), log_(log) {}

    [[nodiscard]] Parking parking(const QString& field) const {
        const std::optional<Parking> named = parkingNamed(word(field));
        require(named.has_value(), field, i18n("parallel, angled, perpendicular or no"));
        return named.value_or(Parking::Unknown);
    }

    [[nodiscard]] Kerb kerb(const QString& side) const {
        const std::optional<KerbPosition> position = kerbPositionNamed(word("pos_" + side));
        require(position.has_value(), "pos_" + side, i18n("lane, half_on_kerb or street_side"));
        return {parking("park_" + side), position.value_or(KerbPosition::Lane), count("cap_" + side, kLargestCapacity)};
    }

    [[nodiscard]] std::optional<double> occupancy() const {
        const std::optional<double> share = feature_.decimal(input_.column("occupancy"));
        require(share && *share >= 0 && *share <= 1, "occupancy", i18n("a share from 0 to 1"));
        return share;
    }

    [[nodiscard]] std::optional<int> count(const QString& field, int most) const {
        const double bays = feature_.decimal(input_.column(field)).value_or(-1);
        const bool isCount = bays >= 0 && bays <= most && bays == std::floor(bays);
        require(isCount, field, i18n("a whole number of bays"));
        return isCount ? std::optional(static_cast<int>(bays)) : std::nullopt;
    }

    [[nodiscard]] bool hasOneRow() const {
        const QString typed = text("one_row").toLower();
        const bool isYes = QStringList{"1", "yes", "true"}.contains(typed);
        require(isYes || QStringList{"0", "no", "false"}.contains(typed), "one_row", i18n("1 or 0"));
        return isYes;
    }

    [[nodiscard]] std::optional<std::int64_t> blockId() const {
        bool isWhole = false;
        const qint64 id = text("block_id").toLongLong(&isWhole);
        return isWhole ? std::optional<std::int64_t>(id) : std::nullopt;
    }

    /// A side places the cars of a kerb line. Elsewhere it is only a label, and cities have words of their own for it.
    [[nodiscard]] Address address() const {
        const std::optional<Side> side = sideNamed(word("side"));
        require(side || feature_.lines.empty(), "side", i18n("left or right, seen along the line"));
        return {text("street").toStdString(), blockId(), side};
    }

    [[nodiscard]] std::string streetName() const {
        return text(text("name").isEmpty() ? "street" : "name").toStdString();
    }

private:
    [[nodiscard]] QString text(const QString& field) const { return feature_.text(input_.column(field)); }

    [[nodiscard]] std::string word(const QString& field) const { return text(field).toLower().toStdString(); }

    /// An empty cell is always allowed.
    void require(bool isRead, const QString& field, const QString& wanted) const {
        if (const QString typed = text(field); !isRead && !typed.isEmpty()) {
            log_.error(i18n("Its %1 is \"%2\", but must be %3, or empty.", field, typed, wanted), feature_.subject);
        }
    }

    const VectorInput& input_;
    const Feature& feature_;
    Log& log_;
};

} // namespace

std::vector<Street> readStreets(const VectorInput& input, const Column& width, const MapFrame& frame, Log& log,
                                const Progress& progress) {
    std::vector<Street> streets;
    int assumed = 0;
    input.forEach(frame, log, progress, [&](Feature&& feature) {
        if (feature.lines.empty()) {
            log.error(i18n("It is not a line. Give centre lines as STREETS, and parking strips as BAYS."),
                      feature.subject);
        }
        // A shapefile has 0 where nothing was filled in.
        const bool isUnknown = feature.text(width).isEmpty() || feature.length_m(width) == 0;
        const double width_m = isUnknown ? kAssumedStreetWidth_m : feature.length_m(width).value_or(0);
        assumed += isUnknown ? 1 : 0;
        if (width_m <= 0 || width_m > kWidestStreet_m) {
            log.error(i18n("Its width (%1) is \"%2\", but must be the metres from kerb to kerb, up to %3. Fill it in, "
                           "or name another WIDTH_FIELD.",
                           width.name, feature.text(width), kWidestStreet_m),
                      feature.subject);
        }
        const Cells cells(input, feature, log);
        for (const Polyline& line : feature.lines) {
            streets.push_back({feature.fid(), line, width_m, cells.kerb("left"), cells.kerb("right"), cells.occupancy(),
                               cells.count("gap_every", kMostBetweenGaps), cells.streetName(), cells.blockId(),
                               cells.hasOneRow()});
        }
    });
    if (assumed > 0) {
        log.warn(i18n("Centre lines with no width (%1) are taken to be %2 m from kerb to kerb. Fill it in, or name "
                      "another WIDTH_FIELD. Its fields are: %3.",
                      assumed, kAssumedStreetWidth_m, input.fields().names().join(", ")),
                 {input.label()});
    }
    return streets;
}

std::vector<Bay> readBays(const VectorInput& input, const MapFrame& frame, Log& log, const Progress& progress) {
    std::vector<Bay> bays;
    input.forEach(frame, log, progress, [&](Feature&& feature) {
        const Cells cells(input, feature, log);
        Bay bay{.id = feature.fid(),
                .shape = feature.shape,
                .parking = cells.parking("park"),
                .occupancy = cells.occupancy(),
                .capacity = cells.count("capacity", kLargestCapacity),
                .points = feature.points,
                .address = cells.address()};
        for (const Polyline& line : feature.lines) {
            // A drawing from CAD has closed lines for outlines, and no kerb with parking runs all the way round.
            if (Shape outline = enclosedBy(line); !outline.empty() && !bay.address.side) {
                std::ranges::move(outline, std::back_inserter(bay.shape));
            } else {
                bay.kerbLines.push_back(line);
            }
        }
        addCurbLrProperties(input, feature, bay);
        bays.push_back(std::move(bay));
    });
    return bays;
}

} // namespace clearway
