<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spawns" tilewidth="40" tileheight="40" tilecount="6" columns="6">
 <image source="spawns.png" width="240" height="40"/>
 <tile id="0" type="player"/>
 <tile id="1" type="robot">
  <properties>
   <property name="kind" value="guard"/>
  </properties>
 </tile>
 <tile id="2" type="robot">
  <properties>
   <property name="kind" value="scout"/>
  </properties>
 </tile>
 <tile id="3" type="robot">
  <properties>
   <property name="kind" value="heavy"/>
  </properties>
 </tile>
 <tile id="4" type="robot">
  <properties>
   <property name="kind" value="sniper"/>
  </properties>
 </tile>
 <tile id="5" type="robot">
  <properties>
   <property name="kind" value="frost"/>
  </properties>
 </tile>
</tileset>
