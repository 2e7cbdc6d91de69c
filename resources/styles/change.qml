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
            <Option type="QString" name="color" value="33,82,160,255"/>
            <Option type="QString" name="outline_color" value="33,82,160,255"/>
            <Option type="QString" name="outline_width" value="0.9"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="84,150,200,255"/>
            <Option type="QString" name="outline_color" value="84,150,200,255"/>
            <Option type="QString" name="outline_width" value="0.6"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="158,202,230,255"/>
            <Option type="QString" name="outline_color" value="158,202,230,255"/>
            <Option type="QString" name="outline_width" value="0.3"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="253,196,125,255"/>
            <Option type="QString" name="outline_color" value="253,196,125,255"/>
            <Option type="QString" name="outline_width" value="0.3"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="235,135,40,255"/>
            <Option type="QString" name="outline_color" value="235,135,40,255"/>
            <Option type="QString" name="outline_width" value="0.6"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="160,65,6,255"/>
            <Option type="QString" name="outline_color" value="160,65,6,255"/>
            <Option type="QString" name="outline_width" value="0.9"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
