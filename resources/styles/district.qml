<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- The ground of a printed plan. -->
  <renderer-v2 type="categorizedSymbol" attr="kind" enableorderby="1">
    <categories>
      <category value="building" label="Building" symbol="0" render="true"/>
      <category value="carriageway" label="Carriageway" symbol="1" render="true"/>
      <category value="site" label="Assembly site" symbol="2" render="true"/>
      <category value="obstacle" label="Water, wall or fence" symbol="3" render="true"/>
      <category value="area" label="Study area" symbol="4" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="226,228,231,255"/>
            <Option type="QString" name="outline_color" value="186,190,196,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="255,255,255,255"/>
            <Option type="QString" name="outline_color" value="200,203,208,255"/>
            <Option type="QString" name="outline_width" value="0.08"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="214,208,230,255"/>
            <Option type="QString" name="outline_color" value="128,115,172,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="190,208,222,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="246,244,238,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
    <orderby>
      <orderByClause asc="1" nullsFirst="0">$id</orderByClause>
    </orderby>
  </renderer-v2>
</qgis>
