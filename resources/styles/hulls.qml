<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="categorizedSymbol" attr="alpha_m" enableorderby="1">
    <categories>
      <category value="2" label="Perceived clear, radius 2 m" symbol="0" render="true"/>
      <category value="3.75" label="Perceived clear, radius 3.75 m" symbol="1" render="true"/>
      <category value="5" label="Perceived clear, radius 5 m" symbol="2" render="true"/>
      <category value="7.5" label="Perceived clear, radius 7.5 m" symbol="3" render="true"/>
      <category value="15" label="Perceived clear, radius 15 m" symbol="4" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="79,191,160,255"/>
            <Option type="QString" name="outline_color" value="0,105,79,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="111,202,176,255"/>
            <Option type="QString" name="outline_color" value="27,125,99,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="141,213,192,255"/>
            <Option type="QString" name="outline_color" value="54,145,120,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="169,224,207,255"/>
            <Option type="QString" name="outline_color" value="81,165,141,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="196,235,222,255"/>
            <Option type="QString" name="outline_color" value="108,185,162,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
    <orderby>
      <orderByClause asc="0" nullsFirst="0">"alpha_m"</orderByClause>
    </orderby>
  </renderer-v2>
</qgis>
