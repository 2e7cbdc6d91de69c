<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="categorizedSymbol" attr="class">
    <categories>
      <category value="1" label="Class 1" symbol="0" render="true"/>
      <category value="2" label="Class 2" symbol="1" render="true"/>
      <category value="3" label="Class 3" symbol="2" render="true"/>
      <category value="4" label="Class 4" symbol="3" render="true"/>
      <category value="5" label="Class 5" symbol="4" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="250,170,190,255"/>
            <Option type="QString" name="outline_color" value="250,170,190,255"/>
            <Option type="QString" name="outline_width" value="0.8"/>
            <Option type="QString" name="joinstyle" value="miter"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="247,104,161,255"/>
            <Option type="QString" name="outline_color" value="247,104,161,255"/>
            <Option type="QString" name="outline_width" value="0.8"/>
            <Option type="QString" name="joinstyle" value="miter"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="221,52,151,255"/>
            <Option type="QString" name="outline_color" value="221,52,151,255"/>
            <Option type="QString" name="outline_width" value="0.8"/>
            <Option type="QString" name="joinstyle" value="miter"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="160,1,120,255"/>
            <Option type="QString" name="outline_color" value="160,1,120,255"/>
            <Option type="QString" name="outline_width" value="0.8"/>
            <Option type="QString" name="joinstyle" value="miter"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="73,0,106,255"/>
            <Option type="QString" name="outline_color" value="73,0,106,255"/>
            <Option type="QString" name="outline_width" value="0.8"/>
            <Option type="QString" name="joinstyle" value="miter"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
