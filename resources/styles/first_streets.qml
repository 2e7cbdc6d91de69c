<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- The streets of a brief's table, with their numbers. -->
  <renderer-v2 type="categorizedSymbol" attr="if(rank, 1, 0)">
    <categories>
      <category value="1" label="A street of the table" symbol="0" render="true"/>
    </categories>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="255,226,120,170"/>
            <Option type="QString" name="line_width" value="3.2"/>
            <Option type="QString" name="capstyle" value="flat"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="concat(rank, '. ', street)" fontSize="7.5" textColor="26,26,26,255" isExpression="1" fontWeight="75" forcedBold="1">
        <text-buffer bufferDraw="1" bufferSize="0.5" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="2" placementFlags="14" dist="1.6" distUnits="MM" priority="8" overrunDistance="3" overrunDistanceUnit="MM"/>
      <rendering drawLabels="1" mergeLines="1" obstacle="0"/>
    </settings>
  </labeling>
</qgis>
