<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="graduatedSymbol" attr="top_m" enableorderby="1">
    <ranges>
      <range lower="0" upper="1.5" label="Top under 1.5 m" symbol="0" render="true"/>
      <range lower="1.5" upper="4" label="1.5 to 4 m" symbol="1" render="true"/>
      <range lower="4" upper="1000" label="Over 4 m" symbol="2" render="true"/>
    </ranges>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="230,216,195,255"/>
            <Option type="QString" name="outline_color" value="107,90,69,255"/>
            <Option type="QString" name="outline_width" value="0.06"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="194,166,127,255"/>
            <Option type="QString" name="outline_color" value="107,90,69,255"/>
            <Option type="QString" name="outline_width" value="0.06"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="140,109,70,255"/>
            <Option type="QString" name="outline_color" value="70,55,35,255"/>
            <Option type="QString" name="outline_width" value="0.06"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
    <orderby>
      <orderByClause asc="1" nullsFirst="0">"top_m"</orderByClause>
    </orderby>
  </renderer-v2>
</qgis>
