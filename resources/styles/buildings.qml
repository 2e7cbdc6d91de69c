<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="categorizedSymbol" attr="damage">
    <categories>
      <category value="none" label="Standing" symbol="0" render="true"/>
      <category value="facade" label="Facade fallen" symbol="1" render="true"/>
      <category value="collapse" label="Collapsed" symbol="2" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="201,204,209,255"/>
            <Option type="QString" name="outline_color" value="138,143,152,255"/>
            <Option type="QString" name="outline_width" value="0.45"/>
            <Option type="QString" name="outline_width_unit" value="MapUnit"/>
            <Option type="QString" name="border_width_map_unit_scale" value="3x:0,0,1,0.045,1,0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="190,186,181,255"/>
            <Option type="QString" name="outline_color" value="120,92,62,255"/>
            <Option type="QString" name="outline_width" value="1.05"/>
            <Option type="QString" name="outline_width_unit" value="MapUnit"/>
            <Option type="QString" name="border_width_map_unit_scale" value="3x:0,0,1,0.1,1,0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,0,0,255"/>
            <Option type="QString" name="outline_color" value="61,28,2,255"/>
            <Option type="QString" name="outline_width" value="0.75"/>
            <Option type="QString" name="outline_width_unit" value="MapUnit"/>
            <Option type="QString" name="border_width_map_unit_scale" value="3x:0,0,1,0.075,1,0.25"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="style" value="no"/>
            <Option type="QString" name="outline_style" value="dash"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
