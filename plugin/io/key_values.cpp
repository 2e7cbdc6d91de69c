#include "plugin/io/key_values.h"

#include "plugin/io/gdal_support.h"

#include <ogrsf_frmts.h>

#include <array>

namespace clearway {

std::vector<std::pair<std::string, std::string>> keysAndValues(const std::filesystem::path& path,
                                                               const std::string& table) {
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
    const std::array<const char*, 2> drivers{"GPKG", nullptr};
    const GDALDatasetUniquePtr dataset(GDALDataset::Open(utf8Of(path).c_str(), GDAL_OF_VECTOR, drivers.data()));
    std::vector<std::pair<std::string, std::string>> rows;
    if (OGRLayer* layer = dataset ? dataset->GetLayerByName(table.c_str()) : nullptr) {
        for (const auto& row : *layer) {
            rows.emplace_back(row->GetFieldAsString("key"), row->GetFieldAsString("value"));
        }
    }
    return rows;
}

} // namespace clearway
