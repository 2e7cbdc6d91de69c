#pragma once

#include "plugin/schema/output_layer.h"

namespace clearway {

inline const OutputLayer<std::string> kGround{
    "ground",
    GeometryType::Polygon,
    "Private ground and steps. All other ground is public.",
    {{"kind", CELL(it), "private, which may run on under buildings, or steps."}}};

} // namespace clearway
