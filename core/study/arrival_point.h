#pragma once

namespace clearway {

/// The share of all people who have arrived by a time, over the replicates.
struct ArrivalPoint {
    double time_s = 0;
    double mean_pct = 0;
    /// The 5th and the 95th percentile of the replicates. For a single run they are its mean.
    double low_pct = 0;
    double high_pct = 0;
};

} // namespace clearway
