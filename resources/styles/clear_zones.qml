<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="categorizedSymbol" attr="alpha_m" enableorderby="1">
    <categories>
      <category value="2" label="Mostly perceived clear, radius 2 m" symbol="0" render="true"/>
      <category value="3.75" label="Mostly perceived clear, radius 3.75 m" symbol="1" render="true"/>
      <category value="5" label="Mostly perceived clear, radius 5 m" symbol="2" render="true"/>
      <category value="7.5" label="Mostly perceived clear, radius 7.5 m" symbol="3" render="true"/>
      <category value="15" label="Mostly perceived clear, radius 15 m" symbol="4" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="91,167,219,255"/>
            <Option type="QString" name="outline_color" value="8,81,156,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="120,183,226,255"/>
            <Option type="QString" name="outline_color" value="36,102,170,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="148,198,233,255"/>
            <Option type="QString" name="outline_color" value="64,123,184,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="175,213,239,255"/>
            <Option type="QString" name="outline_color" value="92,144,198,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="201,227,245,255"/>
            <Option type="QString" name="outline_color" value="120,165,212,255"/>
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
