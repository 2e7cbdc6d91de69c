<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <!-- A layout need not have the field element, and attribute() gives NULL where a bare name would fail. -->
  <renderer-v2 type="categorizedSymbol" attr="lower(trim(attribute('element')))">
    <categories>
      <category value="" label="Car" symbol="0" render="true"/>
      <category value="obstacle" label="Parklet, planter or bollard" symbol="1" render="true"/>
      <category value="pavement" label="Wider pavement" symbol="2" render="true"/>
      <category value="site" label="New assembly site" symbol="3" render="true"/>
      <category value="retrofit" label="Retrofit" symbol="4" render="true"/>
    </categories>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="70,74,82,255"/>
            <Option type="QString" name="outline_color" value="40,42,48,255"/>
            <Option type="QString" name="outline_width" value="0.05"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,158,115,255"/>
            <Option type="QString" name="outline_color" value="0,100,72,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="240,214,150,255"/>
            <Option type="QString" name="outline_color" value="176,140,60,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="128,115,172,55"/>
            <Option type="QString" name="outline_color" value="84,39,136,255"/>
            <Option type="QString" name="outline_width" value="0.4"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,114,178,255"/>
            <Option type="QString" name="outline_color" value="0,114,178,255"/>
            <Option type="QString" name="outline_width" value="0.4"/>
            <Option type="QString" name="joinstyle" value="round"/>
            <Option type="QString" name="style" value="f_diagonal"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
