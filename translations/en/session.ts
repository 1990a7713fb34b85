<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message numerus="yes">
        <source>Not finished: the pair(s) %1 lie upside down.</source>
        <translation>
            <numerusform>Not finished: the pair %1 lies upside down.</numerusform>
            <numerusform>Not finished: the pairs %1 lie upside down.</numerusform>
        </translation>
    </message>
</context>
</TS>
