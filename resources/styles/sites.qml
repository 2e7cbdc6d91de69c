<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <renderer-v2 type="categorizedSymbol" attr="coalesce(state, 'open')">
    <categories>
      <category value="open" label="Open" symbol="0" render="true"/>
      <category value="overfull" label="Overfull" symbol="1" render="true"/>
      <category value="closed" label="Closed: buried or out of reach" symbol="2" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="128,115,172,55"/>
            <Option type="QString" name="outline_color" value="84,39,136,255"/>
            <Option type="QString" name="outline_width" value="2"/>
            <Option type="QString" name="outline_width_unit" value="MapUnit"/>
            <Option type="QString" name="border_width_map_unit_scale" value="3x:0,0,1,0.2,1,0.5"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="84,39,136,200"/>
            <Option type="QString" name="outline_color" value="45,0,75,255"/>
            <Option type="QString" name="outline_width" value="2"/>
            <Option type="QString" name="outline_width_unit" value="MapUnit"/>
            <Option type="QString" name="border_width_map_unit_scale" value="3x:0,0,1,0.2,1,0.5"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="style" value="b_diagonal"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="26,26,26,255"/>
            <Option type="QString" name="outline_color" value="26,26,26,255"/>
            <Option type="QString" name="outline_width" value="2"/>
            <Option type="QString" name="outline_width_unit" value="MapUnit"/>
            <Option type="QString" name="border_width_map_unit_scale" value="3x:0,0,1,0.2,1,0.5"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="style" value="diagonal_x"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="name" fontSize="7" fontWeight="50" textColor="63,0,125,255">
        <text-buffer bufferDraw="1" bufferSize="0.5" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="1" centroidInside="1"/>
      <rendering drawLabels="1" obstacle="0"/>
    </settings>
  </labeling>
</qgis>
