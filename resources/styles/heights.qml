<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="RuleRenderer">
    <rules key="root">
      <rule key="r0" symbol="0" label="Under 6 m" filter="height_m &lt; 6"/>
      <rule key="r1" symbol="1" label="6 to 12 m" filter="height_m &gt;= 6 AND height_m &lt; 12"/>
      <rule key="r2" symbol="2" label="12 to 24 m" filter="height_m &gt;= 12 AND height_m &lt; 24"/>
      <rule key="r3" symbol="3" label="24 to 48 m" filter="height_m &gt;= 24 AND height_m &lt; 48"/>
      <rule key="r4" symbol="4" label="48 m and over" filter="height_m &gt;= 48"/>
      <rule key="r5" symbol="5" label="From storeys" filter="height_src = 'levels'"/>
      <rule key="r6" symbol="6" label="Assumed" filter="height_src = 'assumed'"/>
    </rules>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="237,242,247,255"/>
            <Option type="QString" name="outline_color" value="90,96,110,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="198,214,232,255"/>
            <Option type="QString" name="outline_color" value="90,96,110,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="148,176,210,255"/>
            <Option type="QString" name="outline_color" value="90,96,110,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="92,128,180,255"/>
            <Option type="QString" name="outline_color" value="90,96,110,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="48,72,132,255"/>
            <Option type="QString" name="outline_color" value="90,96,110,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="90,96,110,130"/>
            <Option type="QString" name="outline_color" value="90,96,110,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="style" value="b_diagonal"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="6">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="213,94,0,200"/>
            <Option type="QString" name="outline_color" value="213,94,0,255"/>
            <Option type="QString" name="outline_width" value="0.3"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="style" value="diagonal_x"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
