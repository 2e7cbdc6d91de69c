<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- The layer access_chance, for wheelchairs alone. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="wheel_pct &gt;= 95" label="A way out in 95 % of earthquakes or more" symbol="0"/>
      <rule key="rule1" filter="wheel_pct &gt;= 75 AND wheel_pct &lt; 95" label="In 75 to 95 %" symbol="1"/>
      <rule key="rule2" filter="wheel_pct &gt;= 50 AND wheel_pct &lt; 75" label="In 50 to 75 %" symbol="2"/>
      <rule key="rule3" filter="wheel_pct &lt; 50" label="In under 50 %" symbol="3"/>
      <rule key="rule4" filter="wheel_pct IS NULL" label="Always collapsed, or outside the area" symbol="4"/>
    </rules>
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
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="240,196,222,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="214,110,174,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="134,16,104,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="250,250,250,255"/>
            <Option type="QString" name="outline_color" value="205,208,212,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
