<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BuildPage</name>
    <message>
        <source>Build the recursion</source>
        <comment>title</comment>
        <translation>搭建递归</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Empty the blanks</source>
        <translation>清空重填</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>找错</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>运行到底</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Discs: %1</source>
        <translation>圆盘数：%1</translation>
    </message>
    <message>
        <source>Number of discs</source>
        <comment>title</comment>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>From 1 to %1</source>
        <translation>1 到 %1</translation>
    </message>
</context>
<context>
    <name>DraftPane</name>
    <message>
        <source>Code</source>
        <comment>title</comment>
        <translation>程序</translation>
    </message>
</context>
</TS>
