<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>DuelPage</name>
    <message>
        <source>Moves to go</source>
        <comment>title</comment>
        <translation>离终点还有几步</translation>
    </message>
    <message>
        <source>Moves to go, at most</source>
        <comment>title</comment>
        <translation>至多还有几步</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Back to the boards</source>
        <translation>回去接着玩</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>比一比</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>单人</translation>
    </message>
</context>
<context>
    <name>DuelSide</name>
    <message>
        <source>Left</source>
        <comment>player</comment>
        <translation>左边</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>player</comment>
        <translation>右边</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>按键：%1</translation>
    </message>
</context>
</TS>
