<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- The ring finds the pinch on a map of the whole district. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="kind = 'rubble'" label="Rubble that stops the vehicle" symbol="0"/>
      <rule key="rule1" filter="kind IN ('car', 'obstacle')" label="Cars and street furniture" symbol="1"/>
      <rule key="rule2" filter="kind = 'building'" label="The building" symbol="2"/>
      <rule key="rule3" filter="kind = 'path'" label="Swept path" symbol="3"/>
      <rule key="rule4" filter="kind = 'vehicle'" label="Where the vehicle stops" symbol="4"/>
      <rule key="rule5" filter="kind = 'hose'" label="Hose" symbol="5"/>
      <rule key="rule6" filter="kind = 'pinch'" label="It does not fit here" symbol="6"/>
      <rule key="rule7" filter="kind = 'gap'" label="The gap that is left" symbol="7"/>
    </rules>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="180,152,114,255"/>
            <Option type="QString" name="outline_color" value="140,112,78,255"/>
            <Option type="QString" name="outline_width" value="0.1"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="1">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="43,58,85,255"/>
            <Option type="QString" name="outline_color" value="43,58,85,255"/>
            <Option type="QString" name="outline_width" value="0.05"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="2">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="255,221,51,200"/>
            <Option type="QString" name="outline_color" value="30,30,30,255"/>
            <Option type="QString" name="outline_width" value="0.5"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="3">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,158,115,110"/>
            <Option type="QString" name="outline_color" value="0,110,80,255"/>
            <Option type="QString" name="outline_width" value="0.25"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="4">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,90,65,255"/>
            <Option type="QString" name="outline_color" value="255,255,255,255"/>
            <Option type="QString" name="outline_width" value="0.2"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="5">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,60,200,255"/>
            <Option type="QString" name="outline_color" value="0,60,200,255"/>
            <Option type="QString" name="outline_width" value="0.5"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="fill" name="6">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="230,0,30,90"/>
            <Option type="QString" name="outline_color" value="210,0,30,255"/>
            <Option type="QString" name="outline_width" value="0.4"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
        <layer class="CentroidFill">
          <Option type="Map">
            <Option type="QString" name="point_on_all_parts" value="0"/>
          </Option>
          <symbol type="marker" name="@6@1">
            <layer class="SimpleMarker">
              <Option type="Map">
                <Option type="QString" name="name" value="circle"/>
                <Option type="QString" name="color" value="0,0,0,0"/>
                <Option type="QString" name="outline_color" value="210,0,30,255"/>
                <Option type="QString" name="outline_width" value="0.5"/>
                <Option type="QString" name="size" value="9"/>
              </Option>
            </layer>
          </symbol>
        </layer>
      </symbol>
      <symbol type="fill" name="7">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="0,0,0,255"/>
            <Option type="QString" name="outline_color" value="0,0,0,255"/>
            <Option type="QString" name="outline_width" value="0.5"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="if(kind = 'gap', format_number(length_m, 1) || ' m', NULL)" isExpression="1" fontSize="10" fontWeight="75" forcedBold="1" textColor="0,0,0,255">
        <text-buffer bufferDraw="1" bufferSize="1" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="0" centroidWhole="1" dist="5" distUnits="MM" priority="10" overlapHandling="AllowOverlapIfRequired"/>
      <rendering drawLabels="1" obstacle="0" zIndex="3"/>
    </settings>
  </labeling>
</qgis>
