<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message numerus="yes">
        <source>⋮ %1 level(s)</source>
        <translation>
            <numerusform>⋮ %1 层</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另 %1 项</translation>
    </message>
    <message>
        <source>two aside</source>
        <translation>留两盘法</translation>
    </message>
    <message>
        <source>%1 pegs</source>
        <translation>%1 柱</translation>
    </message>
    <message>
        <source>%1 pegs*</source>
        <translation>%1 柱*</translation>
    </message>
</context>
</TS>
