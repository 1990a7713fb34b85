<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>Shortest</source>
        <comment>key to the map</comment>
        <translation>最短路线</translation>
    </message>
    <message>
        <source>This call</source>
        <comment>key to the map</comment>
        <translation>当前调用</translation>
    </message>
    <message>
        <source>Moves made</source>
        <comment>key to the map</comment>
        <translation>已走的路</translation>
    </message>
    <message>
        <source>Later moves</source>
        <comment>key to the map</comment>
        <translation>还没走的路</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>key to the map</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>key to the map</comment>
        <translation>目标</translation>
    </message>
    <message>
        <source>Part: %1</source>
        <comment>of the map</comment>
        <translation>只画 %1</translation>
    </message>
    <message>
        <source>It is neither a PNG nor a JPEG.</source>
        <translation>它不是 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels, and the limit is %3 million.</source>
        <translation>它有 %1 × %2 像素，上限是 %3 百万像素。</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>图片已损坏。</translation>
    </message>
</context>
</TS>
