<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AttemptActions</name>
    <message>
        <source>Your name (optional)</source>
        <translation>姓名（可不填）</translation>
    </message>
    <message>
        <source>Save my moves…</source>
        <translation>保存我的练习…</translation>
    </message>
    <message>
        <source>Open saved moves…</source>
        <translation>打开保存的练习…</translation>
    </message>
</context>
<context>
    <name>AttemptDialogs</name>
    <message>
        <source>Saved attempts</source>
        <translation>保存的练习</translation>
    </message>
    <message>
        <source>Save the attempt</source>
        <translation>保存练习</translation>
    </message>
    <message>
        <source>Open an attempt</source>
        <translation>打开练习</translation>
    </message>
</context>
<context>
    <name>BrowseSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>a file</comment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>就选这个文件夹</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a file</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>A file of this name is already there.</source>
        <translation>已经有一个同名的文件了。</translation>
    </message>
    <message>
        <source>There is nothing of this name here.</source>
        <translation>这里没有这个名字的文件或文件夹。</translation>
    </message>
    <message>
        <source>Name, or a whole path</source>
        <translation>名称或完整路径</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>a folder</comment>
        <translation>主文件夹</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Continue where you left off?</source>
        <comment>title</comment>
        <translation>要接着上次的练习做吗？</translation>
    </message>
    <message>
        <source>Earlier work cannot be opened</source>
        <comment>title</comment>
        <translation>上次的练习无法打开</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>接着做</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再说</translation>
    </message>
    <message>
        <source>Older ones: %1</source>
        <translation>更早的还有 %1 份</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>不要了</translation>
    </message>
</context>
</TS>
