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
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="253,212,140,255"/>
            <Option type="QString" name="outline_color" value="253,212,140,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="253,170,85,255"/>
            <Option type="QString" name="outline_color" value="253,170,85,255"/>
            <Option type="QString" name="outline_width" value="0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="241,124,42,255"/>
            <Option type="QString" name="outline_color" value="241,124,42,255"/>
            <Option type="QString" name="outline_width" value="0.55"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="196,70,10,255"/>
            <Option type="QString" name="outline_color" value="196,70,10,255"/>
            <Option type="QString" name="outline_width" value="0.75"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="110,35,4,255"/>
            <Option type="QString" name="outline_color" value="110,35,4,255"/>
            <Option type="QString" name="outline_width" value="0.95"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
