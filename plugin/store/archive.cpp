#include "plugin/store/archive.h"

#include "core/base/ranges.h"
#include "plugin/schema/measure_texts.h"

#include <QCborStreamReader>
#include <QCborStreamWriter>
#include <QCborValue>
#include <boost/pfr.hpp>

#include <bit>

// Boost.PFR gives the fields of a plain struct and their names, so one that is added is stored with no change here.
namespace clearway {
namespace {

template <typename Value>
concept Whole = std::is_integral_v<Value> || std::is_enum_v<Value>;
template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };
template <typename Value>
concept Map = requires { typename Value::mapped_type; };
template <typename Value>
concept List = requires(Value value) { value.emplace_back(); };
/// Every run has thousands of these. Stored by column, each field is named once, and like values compress together.
template <typename Value>
concept Tabular = std::is_same_v<Value, PlaceTally> || std::is_same_v<Value, std::vector<Fate>> ||
                  std::is_same_v<Value, std::vector<Reach>>;

void require(bool isSound) {
    if (!isSound) {
        refuse(i18n("Its stored study is damaged, or is from a newer Clearway. Run it again."));
    }
}

template <typename Value>
QLatin1String nameOfField(std::size_t index) {
    static constexpr auto kNames = boost::pfr::names_as_array<Value>();
    return QLatin1String(kNames[index].data(), static_cast<int>(kNames[index].size()));
}

template <typename Item>
void writeColumns(QCborStreamWriter& out, const std::vector<Item>& items);

template <typename Value>
void write(QCborStreamWriter& out, const Value& value) {
    if constexpr (Whole<Value>) {
        out.append(static_cast<qint64>(value));
    } else if constexpr (std::is_same_v<Value, SiteId>) {
        write(out, value.index());
    } else if constexpr (std::is_floating_point_v<Value>) {
        out.append(static_cast<double>(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        out.appendTextString(value.data(), std::ssize(value));
    } else if constexpr (Optional<Value>) {
        value ? write(out, *value) : out.appendNull();
    } else if constexpr (Map<Value>) {
        out.startMap(value.size());
        for (const auto& [key, item] : value) {
            write(out, key);
            write(out, item);
        }
        out.endMap();
    } else if constexpr (Tabular<Value>) {
        writeColumns(out, value);
    } else if constexpr (List<Value>) {
        out.startArray(value.size());
        std::ranges::for_each(value, [&out](const auto& item) { write(out, item); });
        out.endArray();
    } else {
        out.startMap(boost::pfr::tuple_size_v<Value>);
        boost::pfr::for_each_field(value, [&out](const auto& field, std::size_t index) {
            out.append(nameOfField<Value>(index));
            write(out, field);
        });
        out.endMap();
    }
}

/// Calls `visit(name, get)` for each field of a struct, where `get` finds that field in one.
template <typename Item>
void forEachColumn(const auto& visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (visit(nameOfField<Item>(Index), [](auto& item) -> auto& { return boost::pfr::get<Index>(item); }), ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<Item>>());
}

/// Numbers are a list, and structs a map of columns. Optionals are a list of which are there, and then their columns.
template <typename Item>
void writeColumns(QCborStreamWriter& out, const std::vector<Item>& items) {
    if constexpr (Optional<Item>) {
        std::vector<typename Item::value_type> values;
        for (const Item& item : items) {
            if (item) {
                values.push_back(*item);
            }
        }
        out.startArray(2);
        write(out, transformed(items, [](const Item& item) { return item ? 1 : 0; }));
        writeColumns(out, values);
        out.endArray();
    } else if constexpr (std::is_class_v<Item>) {
        out.startMap(boost::pfr::tuple_size_v<Item>);
        forEachColumn<Item>([&](QLatin1String name, const auto& get) {
            out.append(name);
            writeColumns(out, transformed(items, get));
        });
        out.endMap();
    } else {
        write(out, items);
    }
}

QCborValue leaf(QCborStreamReader& in, QCborValue::Type wanted) {
    require(!in.isContainer());
    const QCborValue value = QCborValue::fromCbor(in);
    require(value.type() == wanted);
    return value;
}

void forEachItem(QCborStreamReader& in, bool isRightKind, const std::function<void()>& readItem) {
    require(isRightKind && in.enterContainer());
    while (in.hasNext()) {
        readItem();
    }
    require(in.lastError() == QCborError::NoError && in.leaveContainer());
}

template <typename Item>
void readColumns(QCborStreamReader& in, std::vector<Item>& items);

template <typename Value>
void read(QCborStreamReader& in, Value& value) {
    if constexpr (Whole<Value>) {
        value = static_cast<Value>(leaf(in, QCborValue::Integer).toInteger());
    } else if constexpr (std::is_same_v<Value, SiteId>) {
        value = SiteId(static_cast<std::size_t>(leaf(in, QCborValue::Integer).toInteger()));
    } else if constexpr (std::is_floating_point_v<Value>) {
        value = static_cast<Value>(leaf(in, QCborValue::Double).toDouble());
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = leaf(in, QCborValue::String).toString().toStdString();
    } else if constexpr (Optional<Value>) {
        if (in.isNull()) {
            value.reset();
            require(in.next());
        } else {
            read(in, value.emplace());
        }
    } else if constexpr (Map<Value>) {
        forEachItem(in, in.isMap(), [&] {
            typename Value::key_type key;
            read(in, key);
            read(in, value[key]);
        });
    } else if constexpr (List<Value>) {
        value.clear();
        if constexpr (Tabular<Value>) {
            if (in.isMap()) {
                readColumns(in, value);
                return;
            }
        }
        forEachItem(in, in.isArray(), [&] { read(in, value.emplace_back()); });
    } else {
        forEachItem(in, in.isMap(), [&] {
            const QString name = leaf(in, QCborValue::String).toString();
            bool isKnown = false;
            boost::pfr::for_each_field(value, [&](auto& field, std::size_t index) {
                if (name == nameOfField<Value>(index)) {
                    isKnown = true;
                    read(in, field);
                }
            });
            require(isKnown);
        });
    }
}

template <typename Held>
void readOptionals(QCborStreamReader& in, std::vector<std::optional<Held>>& items) {
    std::vector<int> areThere;
    std::vector<Held> values;
    int part = 0;
    forEachItem(in, in.isArray(), [&] { part++ == 0 ? read(in, areThere) : readColumns(in, values); });
    require(part == 2 && std::ranges::count(areThere, 1) == std::ssize(values));
    auto next = values.begin();
    items = transformed(areThere, [&next](int isThere) { return isThere == 1 ? *next++ : std::optional<Held>(); });
}

template <typename Item>
void readColumns(QCborStreamReader& in, std::vector<Item>& items) {
    if constexpr (Optional<Item>) {
        readOptionals(in, items);
    } else if constexpr (std::is_class_v<Item>) {
        int columns = 0;
        forEachItem(in, in.isMap(), [&] {
            const QString name = leaf(in, QCborValue::String).toString();
            const int before = columns;
            forEachColumn<Item>([&](QLatin1String own, const auto& get) {
                if (name == own) {
                    std::vector<std::remove_cvref_t<decltype(get(items.front()))>> column;
                    readColumns(in, column);
                    require(columns++ == 0 || column.size() == items.size());
                    items.resize(column.size());
                    for (std::size_t row = 0; row < items.size(); ++row) {
                        get(items[row]) = column[row];
                    }
                }
            });
            require(columns > before);
        });
    } else {
        read(in, items);
    }
}

template <typename Value>
QByteArray encoded(const Value& value) {
    QByteArray bytes;
    QCborStreamWriter out(&bytes);
    write(out, value);
    return bytes;
}

template <typename Value>
Value decoded(const QByteArray& bytes) {
    QCborStreamReader in(bytes);
    Value value;
    read(in, value);
    return value;
}

/// Format 1 is a row of LEB128 numbers. A struct starts with its count of fields, and a list with its length.
class Format1Reader {
public:
    explicit Format1Reader(const QByteArray& bytes)
        : rest_(bytes.constData(), static_cast<std::size_t>(bytes.size())) {}

    StudyRecord record() {
        expect(2);
        StudyRecord record{.replicates = list([this] { return replicate(); }),
                           .places = list([this] { return list([this] { return counts(); }); })};
        require(rest_.empty());
        return record;
    }

private:
    ReplicateRecord replicate() {
        expect(2);
        return {.number = next<std::uint64_t>(), .designs = list([this] { return run(); })};
    }

    DesignRun run() {
        constexpr std::size_t kGroups = 11;
        expect(3);
        DesignRun run{.cars = next<int>()};
        expect(kGroups);
        for (const GroupText& of : std::span(kGroupTexts).first(kGroups)) {
            if (Summary found = summary(); found.people > 0) {
                run.summaries[of.group] = std::move(found);
            }
        }
        run.arrivals = list([this] { return next<int>(); });
        return run;
    }

    Summary summary() {
        constexpr std::array kMeasures{"ontime_pct", "cut_off", "mean_s", "t95_s", "facade_s", "road_s", "hull_m2"};
        expect(3);
        Summary summary{.people = next<int>(), .trapped = next<int>()};
        expect(kMeasures.size());
        for (const char* measure : kMeasures) {
            if (next<bool>()) {
                summary.values[measure] = std::bit_cast<double>(next<std::uint64_t>());
            }
        }
        return summary;
    }

    PlaceCounts counts() {
        expect(6);
        expect(2);
        const auto sum = [this] { return next<std::int64_t>(); };
        return {{next<std::int32_t>(), next<std::int32_t>()}, sum(), sum(), sum(), sum(), sum()};
    }

    template <typename ReadItem>
    std::vector<std::invoke_result_t<ReadItem>> list(const ReadItem& readItem) {
        const auto size = next<std::size_t>();
        require(size <= rest_.size());
        std::vector<std::invoke_result_t<ReadItem>> items(size);
        std::ranges::generate(items, readItem);
        return items;
    }

    void expect(std::size_t count) { require(next<std::size_t>() == count); }

    template <typename Number>
    Number next() {
        std::uint64_t value = 0;
        for (unsigned shift = 0, more = 1; more != 0; shift += 7) {
            require(!rest_.empty() && shift < 64);
            const auto digit = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            value |= std::uint64_t{digit & 0x7FU} << shift;
            more = digit & 0x80U;
        }
        return static_cast<Number>(value);
    }

    std::string_view rest_;
};

} // namespace

QByteArray bytesOf(const StudyPlan& plan) {
    return encoded(plan);
}

QByteArray bytesOf(const StudyRecord& record) {
    return encoded(record);
}

QByteArray bytesOf(const Design& design) {
    return encoded(design);
}

QByteArray bytesOf(const ReplicateRuns& runs) {
    return encoded(runs);
}

QByteArray bytesOf(const RunMaps& maps) {
    return encoded(maps);
}

StudyPlan planFrom(const QByteArray& bytes) {
    return decoded<StudyPlan>(bytes);
}

StudyRecord recordFrom(const QByteArray& bytes) {
    return decoded<StudyRecord>(bytes);
}

ReplicateRuns runsFrom(const QByteArray& bytes) {
    return decoded<ReplicateRuns>(bytes);
}

RunMaps mapsFrom(const QByteArray& bytes) {
    return decoded<RunMaps>(bytes);
}

StudyRecord recordFromFormat1(const QByteArray& bytes) {
    return Format1Reader(bytes).record();
}

} // namespace clearway
