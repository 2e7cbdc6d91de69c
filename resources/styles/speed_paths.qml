<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="graduatedSymbol" attr="speed_ms" enableorderby="1">
    <ranges>
      <range lower="0" upper="0.3" label="Under 0.3 m/s" symbol="0" render="true"/>
      <range lower="0.3" upper="0.7" label="0.3 to 0.7 m/s" symbol="1" render="true"/>
      <range lower="0.7" upper="1.1" label="0.7 to 1.1 m/s" symbol="2" render="true"/>
      <range lower="1.1" upper="1.5" label="1.1 to 1.5 m/s" symbol="3" render="true"/>
      <range lower="1.5" upper="20" label="Over 1.5 m/s" symbol="4" render="true"/>
    </ranges>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="13,8,135,255"/>
            <Option type="QString" name="line_width" value="0.5"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="126,3,168,255"/>
            <Option type="QString" name="line_width" value="0.4"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="204,71,120,255"/>
            <Option type="QString" name="line_width" value="0.25"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="3">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="248,149,64,255"/>
            <Option type="QString" name="line_width" value="0.15"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="4">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="242,208,36,255"/>
            <Option type="QString" name="line_width" value="0.15"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
    <orderby>
      <orderByClause asc="0" nullsFirst="0">"speed_ms"</orderByClause>
    </orderby>
  </renderer-v2>
</qgis>
