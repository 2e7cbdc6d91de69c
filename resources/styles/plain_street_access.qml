<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- Named streets to find the way by, where access is not known. -->
  <renderer-v2 type="singleSymbol">
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="176,180,186,255"/>
            <Option type="QString" name="line_width" value="0.2"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="street" fontSize="6.5" fontWeight="50" textColor="40,44,52,255">
        <text-buffer bufferDraw="1" bufferSize="0.5" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="2" placementFlags="14" dist="0.6" distUnits="MM" priority="4" overrunDistance="4" overrunDistanceUnit="MM"/>
      <rendering drawLabels="1" mergeLines="1" obstacle="0"/>
    </settings>
  </labeling>
</qgis>
