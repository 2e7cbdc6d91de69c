<!DOCTYPE qgis>
<qgis version="3.40.0" styleCategories="Symbology">
  <renderer-v2 type="categorizedSymbol" attr="cohort">
    <categories>
      <category value="1" label="Neighbourhood 1" symbol="0" render="true"/>
      <category value="2" label="Neighbourhood 2" symbol="1" render="true"/>
      <category value="3" label="Neighbourhood 3" symbol="2" render="true"/>
      <category value="4" label="Neighbourhood 4" symbol="3" render="true"/>
      <category value="5" label="Neighbourhood 5" symbol="4" render="true"/>
      <category value="6" label="Neighbourhood 6" symbol="5" render="true"/>
      <category value="7" label="Neighbourhood 7" symbol="6" render="true"/>
      <category value="8" label="Neighbourhood 8" symbol="7" render="true"/>
      <category value="9" label="Neighbourhood 9" symbol="8" render="true"/>
      <category value="10" label="Neighbourhood 10" symbol="9" render="true"/>
      <category value="11" label="Neighbourhood 11" symbol="10" render="true"/>
      <category value="12" label="Neighbourhood 12" symbol="11" render="true"/>
      <category value="13" label="Neighbourhood 13" symbol="12" render="true"/>
    </categories>
    <symbols>
      <symbol type="line" name="0">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="51,34,136,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="1">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="204,102,119,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="2">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="0,119,187,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="3">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="153,153,51,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="4">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="136,34,85,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="5">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="51,187,238,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="6">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="238,119,51,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="7">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="17,119,51,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="8">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="170,68,153,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="9">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="85,85,85,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="10">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="204,51,17,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="11">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="204,170,34,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
      <symbol type="line" name="12">
        <layer class="SimpleLine">
          <Option type="Map">
            <Option type="QString" name="line_color" value="0,153,136,150"/>
            <Option type="QString" name="line_width" value="0.13"/>
            <Option type="QString" name="capstyle" value="round"/>
            <Option type="QString" name="joinstyle" value="round"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>
