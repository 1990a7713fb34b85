<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>找不到文件 %1。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB.</source>
        <translation>%1 太大了，不能超过 %2 MB。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>This file is not Unicode, so it was read as GB18030. If any words look wrong, save it as UTF-8.</source>
        <translation>这个文件不是 Unicode 编码，已按 GB18030 读取。如果有乱码，把它另存为 UTF-8 就好了。</translation>
    </message>
    <message>
        <source>its name is not in UTF-8.</source>
        <translation>文件名不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>The folder %1 is gone. If it is on a USB stick, put the stick back.</source>
        <translation>找不到文件夹 %1。如果它在 U 盘上，请把 U 盘插回去。</translation>
    </message>
    <message>
        <source>The folder %1 is full or cannot be written to.</source>
        <translation>文件夹 %1 空间不足，或者不允许写入。</translation>
    </message>
</context>
</TS>
