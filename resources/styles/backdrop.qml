<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- The barriers, pale, under a printed map's subject. -->
  <renderer-v2 type="categorizedSymbol" attr="kind">
    <categories>
      <category value="car" label="Parked car" symbol="0" render="true"/>
      <category value="building" label="Standing building" symbol="1" render="true"/>
      <category value="rubble" label="Impassable rubble" symbol="2" render="true"/>
      <category value="obstacle" label="Water, wall or fence" symbol="3" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="125,136,156,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="222,224,227,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="205,199,190,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="220,231,239,255"/>
            <Option type="QString" name="outline_style" value="no"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
