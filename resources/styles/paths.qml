<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="RuleRenderer">
    <rules key="root">
      <rule key="0" filter="mfd &lt; 1.01" label="Fractal mean under 1.01: straight" symbol="0"/>
      <rule key="1" filter="mfd &gt;= 1.01 AND mfd &lt; 1.03" label="1.01 to 1.03" symbol="1"/>
      <rule key="2" filter="mfd &gt;= 1.03 AND mfd &lt; 1.1" label="1.03 to 1.1" symbol="2"/>
      <rule key="3" filter="mfd &gt;= 1.1 AND mfd &lt; 1.3" label="1.1 to 1.3" symbol="3"/>
      <rule key="4" filter="mfd &gt;= 1.3" label="1.3 and more: tangled" symbol="4"/>
      <rule key="5" filter="mfd IS NULL" label="Too short to measure" symbol="5"/>
    </rules>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="194,223,35,255"/>
            <Option type="QString" name="line_width" value="0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="82,197,105,255"/>
            <Option type="QString" name="line_width" value="0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="33,145,140,255"/>
            <Option type="QString" name="line_width" value="0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="3">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="59,82,139,255"/>
            <Option type="QString" name="line_width" value="0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="4">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="68,1,84,255"/>
            <Option type="QString" name="line_width" value="0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="5">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="170,170,170,255"/>
            <Option type="QString" name="line_width" value="0.35"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
