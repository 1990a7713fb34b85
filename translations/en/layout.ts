<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message numerus="yes">
        <source>%1 more level(s)</source>
        <translation>
            <numerusform>%1 more level</numerusform>
            <numerusform>%1 more levels</numerusform>
        </translation>
    </message>
</context>
</TS>
