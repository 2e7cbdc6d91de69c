<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- The layer access, for wheelchairs alone. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="wheel = 1" label="Has a way out" symbol="0"/>
      <rule key="rule1" filter="wheel = 0" label="No way out" symbol="1"/>
      <rule key="rule2" filter="wheel IS NULL" label="Collapsed, or outside the area" symbol="2"/>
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
            <Option type="QString" name="color" value="134,16,104,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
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
