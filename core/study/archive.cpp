#include "core/study/archive.h"

#include "core/base/errors.h"

#include <boost/pfr/core.hpp>

#include <bit>

// Boost.PFR visits the fields of a plain struct, so a setting that is added is stored with no change here.
namespace clearway {
namespace {

template <typename Value>
concept Whole = std::is_integral_v<Value> || std::is_enum_v<Value>;
template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };
template <typename Value>
concept List = requires(Value value) { value.begin(); };
template <typename Value>
concept Resizable = requires(Value value) { value.resize(0); };

// A number takes seven bits to a byte, and the eighth says that more follow.
constexpr unsigned kDigitBits = 7;
constexpr std::uint64_t kMoreFollow = 1U << kDigitBits;

class Writer {
public:
    template <typename Value>
    void write(const Value& value) {
        if constexpr (Whole<Value>) {
            number(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_floating_point_v<Value>) {
            number(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
        } else if constexpr (Optional<Value>) {
            write(value.has_value());
            if (value) {
                write(*value);
            }
        } else if constexpr (List<Value>) {
            number(value.size());
            for (const auto& item : value) {
                element(item);
            }
        } else {
            number(boost::pfr::tuple_size_v<Value>);
            boost::pfr::for_each_field(value, [this](const auto& field) { this->write(field); });
        }
    }

    std::string bytes;

private:
    /// A char has a sign on some machines only.
    void element(char letter) { number(static_cast<unsigned char>(letter)); }
    void element(const auto& item) { write(item); }

    void number(std::uint64_t value) {
        for (; value >= kMoreFollow; value >>= kDigitBits) {
            bytes.push_back(static_cast<char>(value | kMoreFollow));
        }
        bytes.push_back(static_cast<char>(value));
    }
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <typename Value>
    Value whole() {
        Value value;
        read(value);
        require(rest_.empty());
        return value;
    }

private:
    template <typename Value>
    void read(Value& value) {
        if constexpr (Whole<Value>) {
            value = static_cast<Value>(number());
        } else if constexpr (std::is_floating_point_v<Value>) {
            value = static_cast<Value>(std::bit_cast<double>(number()));
        } else if constexpr (Optional<Value>) {
            value.reset();
            if (number() != 0) {
                read(value.emplace());
            }
        } else if constexpr (List<Value>) {
            readList(value);
        } else {
            require(number() == boost::pfr::tuple_size_v<Value>);
            boost::pfr::for_each_field(value, [this](auto& field) { this->read(field); });
        }
    }

    template <List Value>
    void readList(Value& list) {
        const std::uint64_t size = number();
        require(size <= rest_.size());
        if constexpr (Resizable<Value>) {
            list.resize(size);
        }
        require(size == list.size());
        for (auto& item : list) {
            read(item);
        }
    }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += kDigitBits) {
            require(!rest_.empty() && shift < std::numeric_limits<std::uint64_t>::digits);
            const std::uint64_t digit = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            value |= (digit % kMoreFollow) << shift;
            if (digit < kMoreFollow) {
                return value;
            }
        }
    }

    static void require(bool isSound) {
        if (!isSound) {
            throw InputError("Its stored study is damaged, or is from another version of Clearway. Run it again.");
        }
    }

    std::string_view rest_;
};

template <typename Value>
std::string written(const Value& value) {
    Writer writer;
    writer.write(value);
    return std::move(writer.bytes);
}

} // namespace

std::string bytesOf(const StudyPlan& plan) {
    return written(plan);
}

std::string bytesOf(const StudyRecord& record) {
    return written(record);
}

StudyPlan planFrom(std::string_view bytes) {
    return Reader(bytes).whole<StudyPlan>();
}

StudyRecord recordFrom(std::string_view bytes) {
    return Reader(bytes).whole<StudyRecord>();
}

} // namespace clearway
