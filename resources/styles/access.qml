<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- The vehicle as a fill, and wheelchairs as hatching over it. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="engine = 1" label="The vehicle reaches it" symbol="0"/>
      <rule key="rule1" filter="engine = 0 AND before = 1" label="Out of reach since the earthquake" symbol="1"/>
      <rule key="rule2" filter="engine = 0 AND before = 0" label="Out of reach even before" symbol="2"/>
      <rule key="rule3" filter="engine IS NULL" label="Not known" symbol="3"/>
      <rule key="rule4" filter="wheel = 0" label="No way out for a wheelchair" symbol="4"/>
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
            <Option type="QString" name="color" value="190,30,30,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="84,88,100,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="250,250,250,255"/>
            <Option type="QString" name="outline_color" value="205,208,212,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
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
