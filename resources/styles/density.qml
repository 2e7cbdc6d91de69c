<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- An outline keeps a small patch visible on a map of a whole district. -->
  <renderer-v2 type="categorizedSymbol" attr="class">
    <categories>
      <category value="1" label="Class 1" symbol="0" render="true"/>
      <category value="2" label="Class 2" symbol="1" render="true"/>
      <category value="3" label="Class 3" symbol="2" render="true"/>
      <category value="4" label="Class 4" symbol="3" render="true"/>
      <category value="5" label="Class 5" symbol="4" render="true"/>
      <category value="6" label="Class 6" symbol="5" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="252,240,195,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="254,217,118,255"/>
            <Option type="QString" name="outline_color" value="254,217,118,255"/>
            <Option type="QString" name="outline_width" value="0.3"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="253,161,66,255"/>
            <Option type="QString" name="outline_color" value="253,161,66,255"/>
            <Option type="QString" name="outline_width" value="0.45"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="240,84,40,255"/>
            <Option type="QString" name="outline_color" value="240,84,40,255"/>
            <Option type="QString" name="outline_width" value="0.6"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="189,0,38,255"/>
            <Option type="QString" name="outline_color" value="189,0,38,255"/>
            <Option type="QString" name="outline_width" value="0.75"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="84,0,40,255"/>
            <Option type="QString" name="outline_color" value="84,0,40,255"/>
            <Option type="QString" name="outline_width" value="0.9"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
