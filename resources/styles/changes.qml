<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- The bays to give up, each with the number of its step. The spaces keep the discs from overlapping. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="bays &gt; 0" label="Bays to give up, by step" symbol="0"/>
    </rules>
    <symbols>
      <symbol type="fill" name="0">
        <layer class="SimpleFill">
          <Option type="Map">
            <Option type="QString" name="color" value="189,0,38,255"/>
            <Option type="QString" name="outline_color" value="189,0,38,255"/>
            <Option type="QString" name="outline_width" value="0.7"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="concat(char(160), step, char(160))" isExpression="1" fontSize="7" fontWeight="75" forcedBold="1" textColor="255,255,255,255">
        <background shapeDraw="1" shapeType="3" shapeSizeType="1" shapeSizeX="3.8" shapeSizeY="3.8" shapeSizeUnit="MM" shapeFillColor="189,0,38,255" shapeBorderColor="255,255,255,255" shapeBorderWidth="0.2" shapeBorderWidthUnit="MM"/>
      </text-style>
      <placement placement="0" centroidInside="1" centroidWhole="1" dist="2.2" distUnits="MM" priority="10" overlapHandling="AllowOverlapIfRequired"/>
      <rendering drawLabels="1" obstacle="1" obstacleFactor="2" zIndex="2"/>
    </settings>
  </labeling>
</qgis>
