<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- The vehicle as a fill, and wheelchairs as hatching over it. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="engine_pct &gt;= 95" label="Reached in 95 % of earthquakes or more" symbol="0"/>
      <rule key="rule1" filter="engine_pct &gt;= 75 AND engine_pct &lt; 95" label="In 75 to 95 %" symbol="1"/>
      <rule key="rule2" filter="engine_pct &gt;= 50 AND engine_pct &lt; 75" label="In 50 to 75 %" symbol="2"/>
      <rule key="rule3" filter="engine_pct &lt; 50 AND coalesce(before_pct, 100) &gt;= 50" label="In under 50 %" symbol="3"/>
      <rule key="rule4" filter="engine_pct &lt; 50 AND before_pct &lt; 50" label="Out of reach even before" symbol="4"/>
      <rule key="rule5" filter="engine_pct IS NULL" label="Not known" symbol="5"/>
      <rule key="rule6" filter="wheel_pct &lt; 50" label="Mostly no way out for a wheelchair" symbol="6"/>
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
            <Option type="QString" name="color" value="253,204,138,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="246,128,70,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="190,30,30,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="84,88,100,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="250,250,250,255"/>
            <Option type="QString" name="outline_color" value="205,208,212,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="6">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="60,0,70,255"/>
            <Option type="QString" name="outline_color" value="60,0,70,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="style" value="b_diagonal"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
