<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="RuleRenderer">
    <rules key="root">
      <rule key="r0" symbol="0" label="Water" filter="kind IN ('water', 'sea')"/>
      <rule key="r2" symbol="2" label="Railway or motorway" filter="kind IN ('railway', 'motorway')"/>
      <rule key="r1" symbol="1" label="Wall, fence or hedge" filter="ELSE"/>
    </rules>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="176,212,232,255"/>
            <Option type="QString" name="outline_color" value="130,175,205,255"/>
            <Option type="QString" name="outline_width" value="0.15"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="110,80,60,255"/>
            <Option type="QString" name="outline_color" value="110,80,60,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="190,182,196,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
