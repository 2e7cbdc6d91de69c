<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology|Labeling" labelsEnabled="1">
  <!-- The vehicle's share of each street. -->
  <renderer-v2 type="RuleRenderer">
    <rules key="all">
      <rule key="rule0" filter="engine_pct &gt;= 90" label="Open along 90 % or more" symbol="0"/>
      <rule key="rule1" filter="engine_pct &gt;= 50 AND engine_pct &lt; 90" label="Along 50 to 90 %" symbol="1"/>
      <rule key="rule2" filter="engine_pct &lt; 50" label="Along under 50 %" symbol="2"/>
      <rule key="rule3" filter="engine_pct IS NULL" label="Not known" symbol="3"/>
    </rules>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="96,160,130,255"/>
            <Option type="QString" name="line_width" value="0.35"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="246,128,70,255"/>
            <Option type="QString" name="line_width" value="0.6"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="190,30,30,255"/>
            <Option type="QString" name="line_width" value="0.6"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="3">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="176,180,186,255"/>
            <Option type="QString" name="line_width" value="0.2"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
  <labeling type="simple">
    <settings>
      <text-style fieldName="street" fontSize="6.5" fontWeight="50" textColor="40,44,52,255">
        <text-buffer bufferDraw="1" bufferSize="0.5" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="2" placementFlags="14" dist="0.6" distUnits="MM" priority="4" overrunDistance="4" overrunDistanceUnit="MM"/>
      <rendering drawLabels="1" mergeLines="1" obstacle="0"/>
    </settings>
  </labeling>
</qgis>
