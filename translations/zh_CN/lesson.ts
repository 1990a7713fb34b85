<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>Field %2: %3</source>
        <translation>字段 %2：%3</translation>
    </message>
    <message>
        <source>Page %1: %3</source>
        <translation>第 %1 页：%3</translation>
    </message>
    <message>
        <source>Page %1, field %2: %3</source>
        <translation>第 %1 页，字段 %2：%3</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>这里应当是%1。</translation>
    </message>
    <message>
        <source>It is missing, and must be %1.</source>
        <translation>缺少这一项，它应当是%1。</translation>
    </message>
    <message>
        <source>fields between { and }</source>
        <translation>写在 { 和 } 之间的一组字段</translation>
    </message>
    <message>
        <source>There is no such field here. There are: %1.</source>
        <translation>这里没有这个字段。可用的有：%1。</translation>
    </message>
    <message>
        <source>a list of %1 to %2 items between [ and ]</source>
        <translation>写在 [ 和 ] 之间的列表，有 %1 到 %2 项</translation>
    </message>
    <message>
        <source>a text of at most %1 characters</source>
        <translation>一段文字，最多 %1 个字符</translation>
    </message>
    <message>
        <source>a whole number, or an expression in quotes</source>
        <translation>一个整数，或写在引号里的算式</translation>
    </message>
    <message>
        <source>It is %1, and must be from %2 to %3.</source>
        <translation>这里是 %1，但必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>true or false, without quotes</source>
        <translation>不带引号的 true 或 false</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>It ends too soon.</source>
        <translation>算式没有写完。</translation>
    </message>
    <message>
        <source>It cannot be read from %1 on.</source>
        <translation>从 %1 起无法识别。</translation>
    </message>
    <message>
        <source>A value may have at most %1 digits.</source>
        <translation>数值最多只能有 %1 位。</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>除数是 0。</translation>
    </message>
    <message>
        <source>An exponent must be from 0 to %1.</source>
        <translation>指数必须在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>There is no function %1. There are: %2.</source>
        <translation>没有函数 %1。可用的有：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %2 argument(s).</source>
        <translation>
            <numerusform>%1 需要 %2 个参数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Argument %1 of %2 must be from %3 to %4.</source>
        <translation>%2 的第 %1 个参数必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>A lesson may call functions at most %1 times.</source>
        <translation>一课最多只能调用 %1 次函数。</translation>
    </message>
    <message>
        <source>%1 has no value for these arguments.</source>
        <translation>%1 用这组参数算不出结果。</translation>
    </message>
    <message>
        <source>The expression %1 has a mistake.</source>
        <translation>算式 %1 有错。</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 expressions.</source>
        <translation>一课最多只能有 %1 个算式。</translation>
    </message>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>长度超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>The form is &quot;roughly&quot; or, from 0 to 2⁶⁴ − 1, &quot;binary&quot; or &quot;reversed&quot;.</source>
        <translation>写法只能是“roughly”；0 到 2⁶⁴ − 1 的数还可以用“binary”或“reversed”。</translation>
    </message>
    <message>
        <source>A { is never closed. Write {{ for the sign itself.</source>
        <translation>有一个 { 没有配对。要显示这个符号本身，请写 {{。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Look there, and just before it, for a missing or extra comma, quote or bracket, or for a full-width one.</source>
        <translation>第 %1 行不是有效的 JSON。请检查这一行和它前面：逗号、引号或括号是否多了、少了，或误用了全角符号。</translation>
    </message>
    <message>
        <source>Compare needs a multi-peg board on the page.</source>
        <translation>要用“比较解法”，本页必须有一个玩法为 multi-peg 的 board 窗格。</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no field &quot;hanoi-lesson&quot;.</source>
        <translation>这不是课程文件：其中没有“hanoi-lesson”字段。</translation>
    </message>
    <message>
        <source>It was written for a newer Hanoi Lab. This one reads version %1.</source>
        <translation>这个课程文件需要更新版本的汉诺塔实验室，本程序只支持第 %1 版格式。</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>这不是文本文件。</translation>
    </message>
    <message>
        <source>In a lesson this puzzle starts as one whole tower. Use &quot;at&quot; for a later position.</source>
        <translation>在课程中，这种玩法必须从一座完整的塔开始。要显示中途的局面，请用“at”。</translation>
    </message>
    <message>
        <source>Every row must have as many cells as the first.</source>
        <translation>每一行的格数都必须和第一行相同。</translation>
    </message>
    <message>
        <source>This pane needs a board on the same page.</source>
        <translation>要用这个窗格，本页必须有一个 board 窗格。</translation>
    </message>
    <message>
        <source>The page&apos;s first board must show rings.</source>
        <translation>本页第一个 board 窗格的玩法必须是九连环。</translation>
    </message>
    <message>
        <source>The page&apos;s first board must be multi-peg, with 2 to %1 discs.</source>
        <translation>本页第一个 board 窗格的玩法必须是 multi-peg，圆盘为 2 到 %1 个。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hanoi Lab.</source>
        <translation>%1 是更新版本的汉诺塔实验室保存的。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>It is left as it is. Until it is removed, your place in that lesson is not saved.</source>
        <translation>程序不会改动这个文件。删除它以后，才能重新保存这一课的进度。</translation>
    </message>
    <message>
        <source>Your place in the lesson is not saved.</source>
        <translation>课程进度没有保存下来。</translation>
    </message>
    <message>
        <source>Exactly one choice must have &quot;right&quot;: true.</source>
        <translation>必须有且只有一个选项写着 &quot;right&quot;: true。</translation>
    </message>
    <message>
        <source>An answer cannot be negative.</source>
        <translation>答案不能是负数。</translation>
    </message>
    <message>
        <source>The question already has this answer.</source>
        <translation>这道题已经有这个答案了。</translation>
    </message>
    <message>
        <source>A step takes only one of: %1.</source>
        <translation>下列字段在一个步骤里只能用一个：%1。</translation>
    </message>
    <message>
        <source>This step needs a board on the page.</source>
        <translation>要用这个步骤，本页必须有一个 board 窗格。</translation>
    </message>
    <message>
        <source>A lesson may take at most %1 presses.</source>
        <translation>一课里需要按“继续”的次数不能超过 %1 次。</translation>
    </message>
    <message>
        <source>It must be a move that the rules refuse here, written like AC or -3.</source>
        <translation>这里应当写一步在当前局面下违反规则的走法，写法如 AC 或 -3。</translation>
    </message>
    <message>
        <source>The recursion ends before that.</source>
        <translation>还没走到这里，递归就已经结束了。</translation>
    </message>
    <message>
        <source>An earlier page has the same id.</source>
        <translation>前面已有一页用了这个 id。</translation>
    </message>
    <message>
        <source>It is given a second time on line %1, and only the last value would count.</source>
        <translation>第 %1 行又写了一次，这样只有最后一个值有效。</translation>
    </message>
    <message>
        <source>It needs &quot;hanoi-lesson&quot;: 2.</source>
        <translation>要用它，须把 &quot;hanoi-lesson&quot; 改为 2。</translation>
    </message>
    <message>
        <source>ring</source>
        <comment>a part of the toy</comment>
        <translation>环</translation>
    </message>
    <message>
        <source>loop</source>
        <comment>a part of the toy</comment>
        <translation>框架</translation>
    </message>
    <message>
        <source>handle</source>
        <comment>a part of the toy</comment>
        <translation>柄</translation>
    </message>
    <message>
        <source>post</source>
        <comment>a part of the toy</comment>
        <translation>连接杆</translation>
    </message>
    <message>
        <source>base plate</source>
        <comment>a part of the toy</comment>
        <translation>底板</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1–%2 min</source>
        <translation>%1–%2 分钟</translation>
    </message>
    <message>
        <source>&quot;hanoilab-cli lesson&quot; lists %1 more.</source>
        <translation>另有 %1 处，可用“hanoilab-cli lesson”列出。</translation>
    </message>
    <message>
        <source>A page has either rows or columns.</source>
        <translation>同一页只能分行或分列，不能都用。</translation>
    </message>
    <message>
        <source>The page&apos;s first board must have three pegs, or rings.</source>
        <translation>本页的第一个学具必须是三根柱子的，或者是九连环。</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>需要起个名字。</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>of a game</comment>
        <translation>个数</translation>
    </message>
    <message>
        <source>Our best</source>
        <translation>我们的纪录</translation>
    </message>
    <message>
        <source>It must be 1 or more.</source>
        <translation>不能小于 1。</translation>
    </message>
    <message>
        <source>With a picture, a bar is at most %1 times the first.</source>
        <translation>用图片表示时，每一项最多是第一项的 %1 倍。</translation>
    </message>
    <message>
        <source>Every page is skipped, so there is nothing to teach.</source>
        <translation>所有的页都跳过了，这节课没有内容可上。</translation>
    </message>
    <message>
        <source>It is too large: apart from images, the limit is %1 MB.</source>
        <translation>文件太大：除图片以外，上限是 %1 MB。</translation>
    </message>
    <message>
        <source>There is no room for this picture: a lesson holds at most %1 MB.</source>
        <translation>放不下这张图片了：一节课最多 %1 MB。</translation>
    </message>
    <message>
        <source>Its version must be a plain number.</source>
        <translation>版本号要直接写成数字。</translation>
    </message>
    <message>
        <source>A lesson has at most %1 pages.</source>
        <translation>一节课最多 %1 页。</translation>
    </message>
    <message numerus="yes">
        <source>This is %1 character(s) too long.</source>
        <translation>
            <numerusform>太长了，要再删 %1 个字。</numerusform>
        </translation>
    </message>
    <message>
        <source>A figure in it cannot be worked out.</source>
        <translation>里面有个数算不出来。</translation>
    </message>
    <message>
        <source>Its words are missing.</source>
        <translation>缺少文字。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a text and its fault</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This page tries a move against the rules, but on this board that move no longer is one.</source>
        <translation>这一页要演示一步犯规的移法，可是在现在的学具上，演示不出来了。</translation>
    </message>
    <message>
        <source>This page goes on to a move that its board no longer has.</source>
        <translation>学具改过以后，这一页原来要演示到的那一步没有了。</translation>
    </message>
    <message>
        <source>This page reveals more than it has hidden.</source>
        <translation>这一页要揭晓的内容，比藏起来的还多。</translation>
    </message>
    <message>
        <source>One of this page&apos;s questions or sentences is incomplete.</source>
        <translation>这一页有一个问题或一句话不完整。</translation>
    </message>
    <message>
        <source>This picture is missing or damaged.</source>
        <translation>这张图片丢失或损坏了。</translation>
    </message>
    <message>
        <source>A part of this page cannot be shown.</source>
        <translation>这一页有一块内容显示不出来。</translation>
    </message>
    <message>
        <source>The page has no title yet.</source>
        <translation>还没有写标题。</translation>
    </message>
    <message>
        <source>The question has no words yet.</source>
        <translation>问题还没有写。</translation>
    </message>
    <message>
        <source>Choice %1 has no words yet.</source>
        <translation>第 %1 个选项还没有写。</translation>
    </message>
    <message>
        <source>The lesson&apos;s file has something here that cannot be used.</source>
        <translation>课程文件在这里有一项内容用不了。</translation>
    </message>
    <message>
        <source>This page&apos;s button to another part of the program no longer suits its board.</source>
        <translation>这一页上跳到其他功能的按钮，和现在的学具不相配。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子里的字</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>这节课的名称</translation>
    </message>
    <message>
        <source>Who it is for</source>
        <translation>适合哪些学生</translation>
    </message>
    <message>
        <source>What it is about</source>
        <translation>内容简介</translation>
    </message>
    <message>
        <source>In the plan: an aim</source>
        <translation>教案：教学目标</translation>
    </message>
    <message>
        <source>In the plan: the focus</source>
        <translation>教案：教学重点</translation>
    </message>
    <message>
        <source>In the plan: the difficulty</source>
        <translation>教案：教学难点</translation>
    </message>
    <message>
        <source>In the plan: a line of the blackboard</source>
        <translation>教案：板书的一行</translation>
    </message>
    <message>
        <source>What pupils should find on their sheet</source>
        <translation>学习单“我发现”的参考答案</translation>
    </message>
    <message>
        <source>The page&apos;s title</source>
        <translation>本页标题</translation>
    </message>
    <message>
        <source>Its part of the class</source>
        <translation>教学环节</translation>
    </message>
    <message>
        <source>Your note, which the class does not see</source>
        <translation>教学提示（学生看不到）</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>这句话</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Choice</source>
        <comment>of a question</comment>
        <translation>选项</translation>
    </message>
    <message>
        <source>What the class is told on choosing it</source>
        <translation>学生选它时说的话</translation>
    </message>
    <message>
        <source>Why the answer is right</source>
        <translation>答对时讲的道理</translation>
    </message>
    <message>
        <source>The hint after a wrong answer</source>
        <translation>答错时的提示</translation>
    </message>
    <message>
        <source>If the class says %1</source>
        <translation>学生答 %1 时说的话</translation>
    </message>
    <message>
        <source>The name of the class</source>
        <translation>课题</translation>
    </message>
    <message>
        <source>The heading above the lines</source>
        <translation>各行上方的标题</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of a list</comment>
        <translation>这一行</translation>
    </message>
    <message>
        <source>The bar&apos;s name</source>
        <translation>这一条的名称</translation>
    </message>
    <message>
        <source>Its amount in words</source>
        <translation>数量的写法</translation>
    </message>
    <message>
        <source>Not quite. Think again.</source>
        <translation>不对哦，再想一想。</translation>
    </message>
    <message>
        <source>That is right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>To remember</source>
        <translation>记一记</translation>
    </message>
    <message>
        <source>Look closely</source>
        <translation>看一看</translation>
    </message>
    <message>
        <source>Think about it</source>
        <translation>想一想</translation>
    </message>
    <message>
        <source>Your turn</source>
        <comment>a page&apos;s title</comment>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Try it. How few moves can you manage?</source>
        <translation>动手试一试，看谁用的次数最少。</translation>
    </message>
    <message>
        <source>See how it is done</source>
        <translation>看看怎样移</translation>
    </message>
    <message>
        <source>Each large task is made of smaller ones.</source>
        <translation>每个大任务，都可以分成几个小任务。</translation>
    </message>
    <message>
        <source>The lesson has no image of this name.</source>
        <translation>课程里没有这个名字的图片。</translation>
    </message>
    <message>
        <source>The image must be a PNG or a JPEG, written in Base64.</source>
        <translation>图片必须是用 Base64 写出的 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>A pane has either a picture or an image.</source>
        <translation>picture 和 image 只能给一个。</translation>
    </message>
</context>
</TS>
