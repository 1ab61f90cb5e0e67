<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="20" tileheight="20" tilecount="5" columns="5">
 <image source="tiles.png" width="100" height="20"/>
 <tile id="1" type="brick"/>
 <tile id="2" type="iron"/>
 <tile id="3" type="water"/>
 <tile id="4" type="bush"/>
</tileset>
