<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="graduatedSymbol" attr="shut_pct">
    <ranges>
      <range lower="0" upper="4.999" label="Under 5 %" symbol="0" render="true"/>
      <range lower="4.999" upper="24.999" label="5 to 25 %" symbol="1" render="true"/>
      <range lower="24.999" upper="49.999" label="25 to 50 %" symbol="2" render="true"/>
      <range lower="49.999" upper="100" label="50 % or more" symbol="3" render="true"/>
    </ranges>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="67,147,195,255"/>
            <Option type="QString" name="line_width" value="0.5"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="244,165,130,255"/>
            <Option type="QString" name="line_width" value="0.8"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="214,96,77,255"/>
            <Option type="QString" name="line_width" value="1"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="3">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="103,0,31,255"/>
            <Option type="QString" name="line_width" value="1.3"/>
            <Option type="QString" name="capstyle" value="flat"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
