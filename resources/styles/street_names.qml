<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- Only the names, over a map of any subject. -->
  <renderer-v2 type="nullSymbol"/>
  <labeling type="simple">
    <settings>
      <text-style fieldName="street" fontSize="6.5" textColor="40,44,52,255" fontWeight="50">
        <text-buffer bufferDraw="1" bufferSize="0.5" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="2" placementFlags="14" dist="0.9" distUnits="MM" priority="4" overrunDistance="3" overrunDistanceUnit="MM"/>
      <rendering drawLabels="1" mergeLines="1" obstacle="0"/>
    </settings>
  </labeling>
</qgis>
