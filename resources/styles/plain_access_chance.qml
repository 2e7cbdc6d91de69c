<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- Footprints to find the way by, where access is not known. -->
  <renderer-v2 type="singleSymbol">
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="220,223,228,255"/>
            <Option type="QString" name="outline_color" value="176,181,189,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
