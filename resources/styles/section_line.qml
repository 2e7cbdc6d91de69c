<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- Where a section is cut. -->
  <renderer-v2 type="categorizedSymbol" attr="if($length, 1, 0)">
    <categories>
      <category value="1" label="Section" symbol="0" render="true"/>
    </categories>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="190,30,30,255"/>
            <Option type="QString" name="line_width" value="0.7"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
