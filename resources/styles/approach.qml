<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="kind = 'rubble'" label="Rubble" symbol="0"/>
      <rule key="rule1" filter="kind = 'car'" label="Cars" symbol="1"/>
      <rule key="rule2" filter="kind = 'building'" label="The building" symbol="2"/>
      <rule key="rule3" filter="kind = 'path'" label="Swept path" symbol="3"/>
      <rule key="rule4" filter="kind = 'vehicle'" label="Vehicle" symbol="4"/>
      <rule key="rule5" filter="kind = 'hose'" label="Hose" symbol="5"/>
      <rule key="rule6" filter="kind = 'pinch'" label="It does not fit here" symbol="6"/>
      <rule key="rule7" filter="kind = 'gap'" label="The gap" symbol="7"/>
    </rules>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="170,140,110,255"/>
            <Option type="QString" name="outline_color" value="170,140,110,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="90,90,100,255"/>
            <Option type="QString" name="outline_color" value="90,90,100,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="255,220,0,120"/>
            <Option type="QString" name="outline_color" value="150,110,0,255"/>
            <Option type="QString" name="outline_width" value="0.6"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,120,220,90"/>
            <Option type="QString" name="outline_color" value="0,90,200,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="200,0,0,255"/>
            <Option type="QString" name="outline_color" value="70,70,70,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="200,0,0,255"/>
            <Option type="QString" name="outline_color" value="200,0,0,255"/>
            <Option type="QString" name="outline_width" value="0.4"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="6">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="255,0,0,70"/>
            <Option type="QString" name="outline_color" value="200,0,0,255"/>
            <Option type="QString" name="outline_width" value="0.5"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="7">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,0,0,255"/>
            <Option type="QString" name="outline_color" value="0,0,0,255"/>
            <Option type="QString" name="outline_width" value="0.5"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
