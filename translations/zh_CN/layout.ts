<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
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
    <message>
        <source>%1 moves</source>
        <comment>roughly</comment>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>nothing to move</source>
        <translation>不用移动</translation>
    </message>
    <message>
        <source>off</source>
        <comment>under a few rings</comment>
        <translation>下</translation>
    </message>
    <message>
        <source>on</source>
        <comment>under a few rings</comment>
        <translation>上</translation>
    </message>
    <message numerus="yes">
        <source>%1 more level(s)</source>
        <translation>
            <numerusform>另有 %1 层</numerusform>
        </translation>
    </message>
</context>
</TS>
