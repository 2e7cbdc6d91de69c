<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <renderer-v2 type="singleSymbol">
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="205,230,200,255"/>
            <Option type="QString" name="outline_color" value="110,160,110,255"/>
            <Option type="QString" name="outline_width" value="0.25"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="name" fontSize="9" fontWeight="75" textColor="40,95,50,255">
        <text-buffer bufferDraw="1" bufferSize="0.7" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="1" centroidInside="1"/>
      <rendering drawLabels="1"/>
    </settings>
  </labeling>
</qgis>
