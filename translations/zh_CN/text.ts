<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>hanoi::Phrase</name>
    <message>
        <source>take %1 off</source>
        <translation>取下%1</translation>
    </message>
    <message>
        <source>put %1 on</source>
        <translation>套上%1</translation>
    </message>
    <message>
        <source>leave only ring %1 on among %2</source>
        <translation>让%2中只有第 %1 环在框架上</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>把%1摆成 %2</translation>
    </message>
    <message>
        <source>off %1</source>
        <comment>a range of rings</comment>
        <translation>取下 %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>a range of rings</comment>
        <translation>套上 %1</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>摆好第 %1 环</translation>
    </message>
    <message>
        <source>arrange %1 as in the goal</source>
        <translation>把 %1摆成目标的样子</translation>
    </message>
    <message>
        <source>gather %1 on %2</source>
        <translation>把 %1都移到 %2</translation>
    </message>
    <message>
        <source>move %1 from %2 to %3</source>
        <translation>把 %1从 %2 移到 %3</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标柱</translation>
    </message>
    <message>
        <source>source</source>
        <translation>起始柱</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>辅助柱</translation>
    </message>
    <message>
        <source>To uncover the larger discs, first %1.</source>
        <translation>要露出下面的大盘，先%1。</translation>
    </message>
    <message>
        <source>To clear the way for %1, first %2.</source>
        <translation>要给 %1让路，先%2。</translation>
    </message>
    <message>
        <source>To unlock %1, first %2.</source>
        <translation>要动%1，得先%2。</translation>
    </message>
    <message>
        <source>Rings 1 and 2 may go as one, so %1.</source>
        <translation>第 1、2 环可以一起动，所以%1。</translation>
    </message>
    <message>
        <source>Ring 1 is always free, so %1.</source>
        <translation>第 1 环随时能动，直接%1。</translation>
    </message>
    <message>
        <source>Ring 1 is on, so %1.</source>
        <translation>第 1 环在框架上，所以可以%1。</translation>
    </message>
    <message>
        <source>Ring %1 is on and all before it are off, so %2.</source>
        <translation>第 %1 环在框架上，它前面的环都已取下，所以可以%2。</translation>
    </message>
    <message>
        <source>Nothing is in the way, so just %1.</source>
        <translation>没有别的圆盘挡着，直接%1。</translation>
    </message>
    <message>
        <source>As a stop on its way, %1.</source>
        <translation>先中转一下：%1。</translation>
    </message>
    <message>
        <source>One move nearer the goal: %1.</source>
        <translation>离目标又近一步：%1。</translation>
    </message>
    <message>
        <source>To get back to the method&apos;s way, %1.</source>
        <translation>为了回到参考解法的路线上，%1。</translation>
    </message>
    <message>
        <source>The smaller discs are out of the way, so %1.</source>
        <translation>小盘都让开了，现在%1。</translation>
    </message>
    <message>
        <source>The goal is already reached, so no move is needed.</source>
        <translation>已经是目标的样子，一步也不用走。</translation>
    </message>
    <message>
        <source>The task: %1.</source>
        <translation>任务：%1。</translation>
    </message>
    <message>
        <source>Every call has returned. The task is done in %1.</source>
        <translation>所有调用都已返回，任务完成，共 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is locked: ring %2 must be on.</source>
        <translation>%1现在动不了：要先套上第 %2 环。</translation>
    </message>
    <message>
        <source>%1 is locked: take off %2 first.</source>
        <translation>%1现在动不了：要先取下第 %2 环。</translation>
    </message>
    <message>
        <source>%1 is locked: ring %2 must be on, and %3 off.</source>
        <translation>%1现在动不了：第 %2 环必须在框架上，第 %3 环必须取下。</translation>
    </message>
    <message>
        <source>%1 is not a position. Give on, off, or a 0 or 1 for each ring, ring 1 first.</source>
        <translation>%1不是有效的局面。请写 on、off，或从第 1 环起，每个环写一个 0 或 1。</translation>
    </message>
    <message>
        <source>%1 is not a position. Give a peg from A to %2, or each peg&apos;s discs from the bottom up, as in %3</source>
        <translation>%1不是有效的局面。请写 A 到 %2 中的一个字母，或从下到上写出每根柱子上的圆盘，例如 %3</translation>
    </message>
    <message>
        <source>Disc %1 is larger than disc %2, so it cannot go on top of it.</source>
        <translation>%1 号盘比 %2 号盘大，不能放在它上面。</translation>
    </message>
    <message>
        <source>Peg %1 is empty: it has no disc to move.</source>
        <translation>%1 柱是空的，没有圆盘可以移动。</translation>
    </message>
    <message>
        <source>From %1 to %1 is not a move.</source>
        <translation>从 %1 柱拿起又放回 %1 柱，不算一步。</translation>
    </message>
    <message>
        <source>Ring %1 is already on.</source>
        <translation>第 %1 环已经在框架上了。</translation>
    </message>
    <message>
        <source>Ring %1 is already off.</source>
        <translation>第 %1 环已经取下了。</translation>
    </message>
    <message>
        <source>%1 is not allowed.</source>
        <translation>不能走 %1。</translation>
    </message>
    <message>
        <source>There is no ring %1: this puzzle has %2.</source>
        <translation>没有第 %1 环：一共只有 %2。</translation>
    </message>
    <message>
        <source>In this way of counting, rings move one at a time.</source>
        <translation>在这种玩法里，每次只能动一个环。</translation>
    </message>
    <message>
        <source>There is no puzzle %1. The puzzles are %2.</source>
        <translation>没有%1这种玩法。可选：%2。</translation>
    </message>
    <message>
        <source>The size must be a whole number from 0 to %2, not %1.</source>
        <translation>圆盘或环的个数必须是 0 到 %2 的整数，不能是%1。</translation>
    </message>
    <message>
        <source>The number of pegs must be from %2 to %3, not %1.</source>
        <translation>柱数必须是 %2 到 %3，不能是%1。</translation>
    </message>
    <message>
        <source>The puzzle %1 has no choice of pegs: --pegs is for multi-peg, from 4 to 8.</source>
        <translation>%1 不能选柱数：--pegs 只用于 multi-peg，取 4 到 8。</translation>
    </message>
    <message>
        <source>There is no method %1. The methods are %2.</source>
        <translation>没有%1这种解法。可选：%2。</translation>
    </message>
    <message>
        <source>The puzzle %1 has one method only: --method is for multi-peg.</source>
        <translation>%1 只有一种解法：--method 只用于 multi-peg。</translation>
    </message>
    <message>
        <source>The method %1 works on %2 pegs only.</source>
        <translation>解法%1只适用于 %2 根柱子。</translation>
    </message>
    <message>
        <source>The split must be from 1 to %2, not %1.</source>
        <translation>先移开的圆盘个数必须是 1 到 %2，不能是%1。</translation>
    </message>
    <message>
        <source>A split needs the method frame-stewart and at least 2 discs.</source>
        <translation>要指定先移开几个圆盘，解法必须是 frame-stewart，而且至少有 2 个圆盘。</translation>
    </message>
    <message>
        <source>The position %1 has %2 pegs, and this puzzle has %3.</source>
        <translation>局面%1有 %2 根柱子，而这道题有 %3 根。</translation>
    </message>
    <message>
        <source>The position %1 is too large: the limit is %2 discs or rings.</source>
        <translation>局面%1太大了：最多 %2 个圆盘或环。</translation>
    </message>
    <message>
        <source>The position %1 has disc %2 twice. Each number stands once.</source>
        <translation>局面%1里有两个 %2 号盘。每个编号只能出现一次。</translation>
    </message>
    <message>
        <source>The position %1 lacks disc %2. Discs are numbered from 1 without gaps.</source>
        <translation>局面%1里缺少 %2 号盘。圆盘要从 1 起连续编号。</translation>
    </message>
    <message>
        <source>The position %1 has disc %2 on the smaller disc %3. List each peg from the bottom up.</source>
        <translation>局面%1里 %2 号盘压在较小的 %3 号盘上。每根柱子上的圆盘要从下到上写。</translation>
    </message>
    <message>
        <source>The position %1 has an odd number of discs. A double tower has discs 1 to 2n.</source>
        <translation>局面%1的圆盘个数是奇数。双重汉诺塔的圆盘成对出现，编号从 1 到 2n。</translation>
    </message>
    <message>
        <source>The position %1 has the wrong number of discs or rings: %2 instead of %3.</source>
        <translation>局面%1的圆盘或环的个数不对：应是 %3 个，实际是 %2 个。</translation>
    </message>
    <message>
        <source>The goal of this puzzle must be one whole tower in order, not %1.</source>
        <translation>这种玩法的目标必须是一座按顺序叠好的完整的塔，不能是%1。</translation>
    </message>
    <message>
        <source>A custom start is limited to %1 on %2 pegs. Past that, start from a whole tower.</source>
        <translation>有 %2 根柱子时，自定起点最多支持 %1；再多就只能从完整的塔开始。</translation>
    </message>
    <message>
        <source>The move number must be from 0 to %2, not %1.</source>
        <translation>步数必须是 0 到 %2，不能是%1。</translation>
    </message>
    <message>
        <source>Tower of Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>One disc at a time, and never on a smaller one.</source>
        <translation>每次只移一个圆盘，大盘不能压小盘。</translation>
    </message>
    <message>
        <source>Double tower, silver</source>
        <translation>双重汉诺塔（白银）</translation>
    </message>
    <message>
        <source>Two discs of each size. Twins may end in either order.</source>
        <translation>每种大小的圆盘各有两个，同样大的谁在上面都可以。</translation>
    </message>
    <message>
        <source>Double tower, gold</source>
        <translation>双重汉诺塔（黄金）</translation>
    </message>
    <message>
        <source>Two discs of each size. Every pair must end in its original order.</source>
        <translation>每种大小各两个，移完后每对的上下顺序不变。</translation>
    </message>
    <message>
        <source>More pegs</source>
        <translation>多柱汉诺塔</translation>
    </message>
    <message>
        <source>The same rules, with four to eight pegs.</source>
        <translation>规则不变，柱子增加到四至八根。</translation>
    </message>
    <message>
        <source>Neighbours only</source>
        <translation>相邻汉诺塔</translation>
    </message>
    <message>
        <source>A disc may only move to the peg beside it.</source>
        <translation>圆盘只能移到紧挨着的柱子上。</translation>
    </message>
    <message>
        <source>One way round</source>
        <translation>循环汉诺塔</translation>
    </message>
    <message>
        <source>A disc moves one peg to the right, or from the last to the first.</source>
        <translation>每次只能移到右边相邻的柱子，最右边的绕回最左边。</translation>
    </message>
    <message>
        <source>Nine Linked Rings</source>
        <translation>九连环</translation>
    </message>
    <message>
        <source>A ring can move when the one before it is on and all earlier ones are off.</source>
        <translation>要上、下某一环，紧挨着它的前一环必须在框架上，再前面的环都要取下。</translation>
    </message>
    <message>
        <source>Linked Rings, paired</source>
        <translation>九连环（双环同动）</translation>
    </message>
    <message>
        <source>As on the real toy: rings 1 and 2 may move together.</source>
        <translation>和实物一样，第 1、2 环可以一起上、一起下。</translation>
    </message>
    <message>
        <source>ring %1</source>
        <translation>第 %1 环</translation>
    </message>
    <message>
        <source>disc %1</source>
        <translation>%1 号盘</translation>
    </message>
    <message>
        <source>rings %1–%2</source>
        <translation>第 %1～%2 环</translation>
    </message>
    <message>
        <source>discs %1–%2</source>
        <translation>%1～%2 号盘</translation>
    </message>
    <message numerus="yes">
        <source>%1 ring(s)</source>
        <translation>
            <numerusform>%1 个环</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pair(s)</source>
        <translation>
            <numerusform>%1 对圆盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 disc(s)</source>
        <translation>
            <numerusform>%1 个圆盘</numerusform>
        </translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>上%1</translation>
    </message>
    <message>
        <source>off %1</source>
        <translation>下%1</translation>
    </message>
    <message>
        <source>rings 1 and 2</source>
        <translation>第 1、2 环</translation>
    </message>
    <message>
        <source>custom goal</source>
        <translation>自定目标</translation>
    </message>
    <message>
        <source>all to %1</source>
        <translation>全移到 %1</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Frame–Stewart</source>
        <translation>Frame–Stewart 法</translation>
    </message>
    <message>
        <source>Two aside</source>
        <translation>留两盘法</translation>
    </message>
    <message>
        <source>Split at k = %1</source>
        <translation>先移开 %1 个</translation>
    </message>
    <message>
        <source>the best known, not proven</source>
        <translation>已知最少，尚未证明</translation>
    </message>
    <message>
        <source>more than the fewest</source>
        <translation>步数不是最少</translation>
    </message>
    <message>
        <source>the proven minimum</source>
        <translation>已证明步数最少</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) (%2)</source>
        <translation>
            <numerusform>%1 步（%2）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s) to go at one move a second</source>
        <translation>
            <numerusform>每秒走一步，还要 %1 年</numerusform>
        </translation>
    </message>
    <message>
        <source>put all on</source>
        <translation>目标：全部套上</translation>
    </message>
    <message>
        <source>take all off</source>
        <translation>目标：全部取下</translation>
    </message>
    <message>
        <source>Put every ring on. Tap a ring, or drag it.</source>
        <translation>把所有的环都套上。点一下环，或者拖动它试试。</translation>
    </message>
    <message>
        <source>Take every ring off. Tap a ring, or drag it.</source>
        <translation>把所有的环都取下。点一下环，或者拖动它试试。</translation>
    </message>
    <message>
        <source>Tap a ring to take it off or put it on.</source>
        <translation>点一下某个环，就能把它取下或套上。</translation>
    </message>
    <message>
        <source>Go from the start to the goal. For each move, write which ring goes on or off.</source>
        <translation>从起点走到目标，记下每一步上或下的是哪个环。</translation>
    </message>
    <message>
        <source>Ring 1 can always move.</source>
        <translation>第 1 环随时能上、能下。</translation>
    </message>
    <message>
        <source>Number of rings</source>
        <translation>环数</translation>
    </message>
    <message>
        <source>Ring</source>
        <comment>worksheet</comment>
        <translation>环</translation>
    </message>
    <message>
        <source>All on</source>
        <comment>check</comment>
        <translation>全部套上</translation>
    </message>
    <message>
        <source>All off</source>
        <comment>check</comment>
        <translation>全部取下</translation>
    </message>
    <message>
        <source>Bring every disc to %1. Drag a disc, or tap one peg and then another.</source>
        <translation>把所有圆盘移到 %1 柱。拖动圆盘，或先后点两根柱子。</translation>
    </message>
    <message>
        <source>Drag any disc to any peg. The goal stays one whole tower.</source>
        <translation>圆盘可以随意拖到任何一根柱子上，但目标只能是一座完整的塔。</translation>
    </message>
    <message>
        <source>Drag any disc to any peg. It slips in at its own size.</source>
        <translation>圆盘可以随意拖到任何一根柱子上，它会自动按大小排好。</translation>
    </message>
    <message>
        <source>Go from the start to the goal. For each move, write the disc and its two pegs.</source>
        <translation>从起点走到目标，记下每一步移的是几号盘，从哪根柱子移到哪根柱子。</translation>
    </message>
    <message>
        <source>Number of pairs</source>
        <translation>圆盘对数</translation>
    </message>
    <message>
        <source>Number of discs</source>
        <translation>圆盘个数</translation>
    </message>
    <message>
        <source>Disc</source>
        <comment>worksheet</comment>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>spares</source>
        <translation>辅助柱</translation>
    </message>
    <message>
        <source>first</source>
        <comment>the smallest disc of a call</comment>
        <translation>最小盘</translation>
    </message>
    <message>
        <source>last</source>
        <comment>the largest disc of a call</comment>
        <translation>最大盘</translation>
    </message>
    <message>
        <source>swapped</source>
        <comment>as a call begins</comment>
        <translation>起初颠倒</translation>
    </message>
    <message>
        <source>goal</source>
        <comment>a parameter</comment>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1：是</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1：否</translation>
    </message>
    <message>
        <source>again</source>
        <comment>a loop</comment>
        <translation>继续</translation>
    </message>
    <message>
        <source>over</source>
        <comment>a loop</comment>
        <translation>结束</translation>
    </message>
    <message>
        <source>To move n discs from source to target: @hanoi
    if n is 1, just move it and return @one @base
    move n − 1 discs from source to spare @clear
    move disc n from source to target @move
    move n − 1 discs from spare to target @rebuild</source>
        <translation>把 n 个圆盘从起始柱移到目标柱： @hanoi
    如果 n 是 1，直接移过去，然后返回 @one @base
    把 n − 1 个圆盘从起始柱移到辅助柱 @clear
    把 n 号盘从起始柱移到目标柱 @move
    把 n − 1 个圆盘从辅助柱移到目标柱 @rebuild</translation>
    </message>
    <message>
        <source>To move n discs from source to target: @tower
    if n is 0, return @none
    if a disc may go straight to the target: @allowed
        move n − 1 discs from source to spare @clear
        move disc n from source to target @move
        move n − 1 discs from spare to target @rebuild
    otherwise:
        move n − 1 discs from source to target @clear-first-hop
        move disc n from source to spare @first-hop
        move n − 1 discs from target back to source @clear-second-hop
        move disc n from spare to target @second-hop
        move n − 1 discs from source to target @rebuild-after-hops</source>
        <translation>把 n 个圆盘从起始柱移到目标柱： @tower
    如果 n 是 0，直接返回 @none
    如果规则允许直接移到目标柱： @allowed
        把 n − 1 个圆盘从起始柱移到辅助柱 @clear
        把 n 号盘从起始柱移到目标柱 @move
        把 n − 1 个圆盘从辅助柱移到目标柱 @rebuild
    否则：
        把 n − 1 个圆盘从起始柱移到目标柱 @clear-first-hop
        把 n 号盘从起始柱移到辅助柱 @first-hop
        把 n − 1 个圆盘从目标柱移回起始柱 @clear-second-hop
        把 n 号盘从辅助柱移到目标柱 @second-hop
        把 n − 1 个圆盘从起始柱移到目标柱 @rebuild-after-hops</translation>
    </message>
    <message>
        <source>To bring discs 1 to n where they are wanted: @arrange
    if n is 0, return @none
    while disc n has not arrived: @loop
        choose its next hop @hop
        gather the smaller discs on the third peg @clear
        move disc n @move
    bring the smaller discs where they are wanted @settle</source>
        <translation>把 1 到 n 号盘移到指定位置： @arrange
    如果 n 是 0，直接返回 @none
    只要 n 号盘还没到位： @loop
        确定它下一步移到哪里 @hop
        把较小的圆盘集中到剩下的那根柱子上 @clear
        移动 n 号盘 @move
    把较小的圆盘移到指定位置 @settle</translation>
    </message>
    <message>
        <source>To pass n pairs from source to target: @one_pass
    if n is 0, return @none
    pass n − 1 pairs from source to spare @clear
    move pair n&apos;s upper disc to the target @upper
    move pair n&apos;s lower disc to the target @lower
    pass n − 1 pairs from spare to target @rebuild</source>
        <translation>把 n 对圆盘从起始柱移到目标柱： @one_pass
    如果 n 是 0，直接返回 @none
    把 n − 1 对从起始柱移到辅助柱 @clear
    把第 n 对上面的圆盘移到目标柱 @upper
    把第 n 对下面的圆盘移到目标柱 @lower
    把 n − 1 对从辅助柱移到目标柱 @rebuild</translation>
    </message>
    <message>
        <source>To move n pairs and keep their order: @gold
    pass n − 1 pairs, all in order, to the target @phase-1
    move disc 2n − 1 to the spare @phase-2
    pass n − 1 pairs, lowest swapped, to the spare @phase-3
    move disc 2n to the target @phase-4
    pass n − 1 pairs, all in order, to the source @phase-5
    move disc 2n − 1 to the target @phase-6
    pass n − 1 pairs, lowest swapped, to the target @phase-7
To pass n pairs, which turns the bottom one over: @one_pass
    if n is 0, return @none
    pass n − 1 pairs, all in order, to the spare @clear
    move pair n&apos;s upper disc to the target @upper
    move pair n&apos;s lower disc to the target @lower
    pass n − 1 pairs, lowest swapped, to the target @rebuild</source>
        <translation>移动 n 对圆盘，并保持顺序： @gold
    把 n − 1 对搬到目标柱（都没颠倒） @phase-1
    把 2n − 1 号盘移到辅助柱 @phase-2
    把 n − 1 对搬到辅助柱（底对已颠倒） @phase-3
    把 2n 号盘移到目标柱 @phase-4
    把 n − 1 对搬到起始柱（都没颠倒） @phase-5
    把 2n − 1 号盘移到目标柱 @phase-6
    把 n − 1 对搬到目标柱（底对已颠倒） @phase-7
把 n 对搬一趟，最底下一对会上下对调： @one_pass
    如果 n 是 0，直接返回 @none
    把 n − 1 对搬到辅助柱（都没颠倒） @clear
    把第 n 对上面的圆盘移到目标柱 @upper
    把第 n 对下面的圆盘移到目标柱 @lower
    把 n − 1 对搬到目标柱（底对已颠倒） @rebuild</translation>
    </message>
    <message>
        <source>To gather n pairs on the target: @gather
    if n is 0, return @none
    while pair n has not arrived: @loop
        choose its next hop @hop
        gather the smaller pairs on the third peg @clear
        move one disc of pair n @move
    gather the smaller pairs on the target @settle</source>
        <translation>把 n 对圆盘集中到目标柱： @gather
    如果 n 是 0，直接返回 @none
    只要第 n 对还没到位： @loop
        确定它下一步移到哪里 @hop
        把较小的几对集中到剩下的那根柱子上 @clear
        移动第 n 对中的一个圆盘 @move
    把较小的几对集中到目标柱 @settle</translation>
    </message>
    <message>
        <source>To move some discs from source to target: @solve
    if there is one, just move it and return @one @base
    choose how many to park @split
    choose a spare peg for them @park
    park those top discs, using every peg @clear
    move the rest to the target, with one peg fewer @carry
    move the parked discs to the target @rebuild</source>
        <translation>把一摞圆盘从起始柱移到目标柱： @solve
    如果只有一个，直接移过去，然后返回 @one @base
    确定先移开上面几个圆盘 @split
    选一根辅助柱用来暂放 @park
    用上所有柱子，把这几个移到那里 @clear
    少用一根柱子，把其余的移到目标柱 @carry
    把暂放的圆盘移到目标柱 @rebuild</translation>
    </message>
    <message>
        <source>To move n discs with two spare pegs: @two_aside
    if n is 0, return @none
    if n is 1, just move it and return @one @base
    choose a spare to park on @park
    park n − 2 discs there @clear
    move disc n − 1 to the other spare @aside
    move disc n to the target @move
    move disc n − 1 to the target @back
    move the n − 2 parked discs to the target @rebuild</source>
        <translation>借助两根辅助柱移动 n 个圆盘： @two_aside
    如果 n 是 0，直接返回 @none
    如果 n 是 1，直接移过去，然后返回 @one @base
    选一根辅助柱用来暂放 @park
    把 n − 2 个圆盘暂放到那里 @clear
    把 n − 1 号盘移到另一根辅助柱 @aside
    把 n 号盘移到目标柱 @move
    把 n − 1 号盘移到目标柱 @back
    把暂放的 n − 2 个圆盘移到目标柱 @rebuild</translation>
    </message>
    <message>
        <source>To follow the table of distances: @follow
    while the goal is not reached: @loop
        make a move that shortens the distance @move</source>
        <translation>查步数表，走到目标： @follow
    只要还没到目标： @loop
        走一步，使剩余步数减少 @move</translation>
    </message>
    <message>
        <source>To take the first n rings off: @off
    if n is less than 1, return @off-none
    take the first n − 2 off @off-unlock
    take ring n off @off-move
    put the first n − 2 back on @off-restore
    take the first n − 1 off @off-rest
To put the first n rings on: @on
    if n is less than 1, return @on-none
    put the first n − 1 on @on-prepare
    take the first n − 2 off @on-unlock
    put ring n on @on-move
    put the first n − 2 back on @on-rest</source>
        <translation>把前 n 个环全部取下： @off
    如果 n 小于 1，直接返回 @off-none
    取下前 n − 2 个环 @off-unlock
    取下第 n 环 @off-move
    把前 n − 2 个环重新套上 @off-restore
    取下前 n − 1 个环 @off-rest
把前 n 个环全部套上： @on
    如果 n 小于 1，直接返回 @on-none
    套上前 n − 1 个环 @on-prepare
    取下前 n − 2 个环 @on-unlock
    套上第 n 环 @on-move
    把前 n − 2 个环重新套上 @on-rest</translation>
    </message>
    <message>
        <source>To take the first n rings off: @off
    if n is less than 1, return @off-none
    if n is 2, take both off together and return @off-two @off-pair
    take the first n − 2 off @off-unlock
    take ring n off @off-move
    put the first n − 2 back on @off-restore
    take the first n − 1 off @off-rest
To put the first n rings on: @on
    if n is less than 1, return @on-none
    if n is 2, put both on together and return @on-two @on-pair
    put the first n − 1 on @on-prepare
    take the first n − 2 off @on-unlock
    put ring n on @on-move
    put the first n − 2 back on @on-rest</source>
        <translation>把前 n 个环全部取下： @off
    如果 n 小于 1，直接返回 @off-none
    如果 n 是 2，两个环一起取下，然后返回 @off-two @off-pair
    取下前 n − 2 个环 @off-unlock
    取下第 n 环 @off-move
    把前 n − 2 个环重新套上 @off-restore
    取下前 n − 1 个环 @off-rest
把前 n 个环全部套上： @on
    如果 n 小于 1，直接返回 @on-none
    如果 n 是 2，两个环一起套上，然后返回 @on-two @on-pair
    套上前 n − 1 个环 @on-prepare
    取下前 n − 2 个环 @on-unlock
    套上第 n 环 @on-move
    把前 n − 2 个环重新套上 @on-rest</translation>
    </message>
    <message>
        <source>To set rings 1 to n, of which n is wrong: @arrange
    if n is 0, return @none
    ring n needs only ring n − 1 on before it @key
    set the earlier rings that way @unlock
    move ring n @move
    set the earlier rings as wanted @settle</source>
        <translation>摆好前 n 个环（第 n 环还没到位）： @arrange
    如果 n 是 0，直接返回 @none
    动第 n 环时，前面只能留第 n − 1 环 @key
    把前面的环摆成这样 @unlock
    套上或取下第 n 环 @move
    把前面的环摆成要求的样子 @settle</translation>
    </message>
    <message>
        <source>To set rings 1 to n, of which n is wrong: @arrange
    if n is 0, return @none
    if n is 2, and moving both saves a move: @together
        set ring 1 like ring 2 @align
        move rings 1 and 2 together @pair
    otherwise:
        ring n needs only ring n − 1 on before it @key
        set the earlier rings that way @unlock
        move ring n @move
    set the earlier rings as wanted @settle</source>
        <translation>摆好前 n 个环（第 n 环还没到位）： @arrange
    如果 n 是 0，直接返回 @none
    如果 n 是 2，而且两个环一起动更省步数： @together
        把第 1 环摆成和第 2 环一样 @align
        第 1、2 环一起套上或取下 @pair
    否则：
        动第 n 环时，前面只能留第 n − 1 环 @key
        把前面的环摆成这样 @unlock
        套上或取下第 n 环 @move
    把前面的环摆成要求的样子 @settle</translation>
    </message>
    <message>
        <source>Ring 1 differs from ring 2.</source>
        <translation>第 1、2 环一个在框架上，一个已取下。</translation>
    </message>
    <message>
        <source>This line makes its call even though there is nothing for it to move.</source>
        <translation>虽然已经没有什么可移的了，这一行仍然会调用下一层。</translation>
    </message>
    <message>
        <source>This line asks another call to %1.</source>
        <translation>这一行调用下一层，让它%1。</translation>
    </message>
    <message>
        <source>Each peg has a new role.</source>
        <translation>每根柱子都换了角色。</translation>
    </message>
    <message>
        <source>A new call begins, and its own n is %1.</source>
        <translation>新的调用开始，它自己的 n 是 %1。</translation>
    </message>
    <message>
        <source>A new call must %1.</source>
        <translation>新的调用开始，任务是%1。</translation>
    </message>
    <message>
        <source>Its bottom pair starts swapped.</source>
        <translation>开始时，最底下一对是颠倒的。</translation>
    </message>
    <message>
        <source>To free %1, a new call must %2.</source>
        <translation>%1要动，新的调用得先%2。</translation>
    </message>
    <message>
        <source>With one peg fewer, a new call must %1.</source>
        <translation>新的调用少用一根柱子，要%1。</translation>
    </message>
    <message>
        <source>Nothing has moved.</source>
        <translation>这次调用什么也没有移动。</translation>
    </message>
    <message>
        <source>The goal is not reached yet, so the loop goes round.</source>
        <translation>还没到目标，循环继续。</translation>
    </message>
    <message>
        <source>The goal is reached, so the loop ends.</source>
        <translation>已经到了目标，循环结束。</translation>
    </message>
    <message>
        <source>pair %1</source>
        <translation>第 %1 对</translation>
    </message>
    <message>
        <source>%1 has not arrived, so the loop goes round.</source>
        <translation>%1还没到位，循环继续。</translation>
    </message>
    <message>
        <source>%1 has arrived, so the loop ends.</source>
        <translation>%1已经到位，循环结束。</translation>
    </message>
    <message>
        <source>Here n is %1, with nothing to move. This is the base case, so the call returns.</source>
        <translation>这里 n 是 %1，没有什么可移的，满足终止条件，直接返回。</translation>
    </message>
    <message>
        <source>This call has %1 to deal with, so it does not return yet.</source>
        <translation>这次调用还有 %1要处理，不能返回。</translation>
    </message>
    <message>
        <source>This call has %1, not just one. That is not the base case, so it goes on.</source>
        <translation>这次调用有 %1，不止一个，不满足终止条件，继续往下执行。</translation>
    </message>
    <message>
        <source>Rings 1 and 2 save a move by going together.</source>
        <translation>第 1、2 环一起动，可以省一步。</translation>
    </message>
    <message>
        <source>Here rings 1 and 2 would save nothing by going together.</source>
        <translation>在这里，第 1、2 环一起动也省不了步数。</translation>
    </message>
    <message>
        <source>This call has %1, not two, so it goes on.</source>
        <translation>这次调用有 %1，不是两个，继续往下执行。</translation>
    </message>
    <message>
        <source>A disc may go straight from %1 to %2.</source>
        <translation>圆盘可以直接从 %1 移到 %2。</translation>
    </message>
    <message>
        <source>No disc may go straight from %1 to %2, so it takes two hops.</source>
        <translation>圆盘不能直接从 %1 移到 %2，要分两步走。</translation>
    </message>
    <message>
        <source>This call chooses to park %1.</source>
        <translation>这次调用决定先移开 %1。</translation>
    </message>
    <message>
        <source>Of its spare pegs, this call chooses %1 to park on.</source>
        <translation>这次调用选了 %1 柱，用来暂放移开的圆盘。</translation>
    </message>
    <message>
        <source>The next hop is %1, so any smaller discs must stand on %2.</source>
        <translation>下一步要走 %1，比它小的圆盘都得先移到 %2。</translation>
    </message>
    <message>
        <source>Ring 1 has no ring before it, so it needs nothing.</source>
        <translation>第 1 环前面没有环，随时能动。</translation>
    </message>
    <message>
        <source>Ring %1 can move only when ring %2 is the one ring on before it.</source>
        <translation>要动第 %1 环，它前面只能留第 %2 环在框架上。</translation>
    </message>
    <message>
        <source>This call must %1. It waits for the one that it made to return.</source>
        <translation>这次调用的任务是%1，现在正在等下一层返回。</translation>
    </message>
    <message>
        <source>Next, %1.</source>
        <translation>接下来%1。</translation>
    </message>
    <message>
        <source>%1 are off.</source>
        <translation>%1都已取下。</translation>
    </message>
    <message>
        <source>%1 are on.</source>
        <translation>%1都已套上。</translation>
    </message>
    <message>
        <source>%1 are set to %2.</source>
        <translation>%1已摆成 %2。</translation>
    </message>
    <message>
        <source>%1 is on.</source>
        <translation>%1已套上。</translation>
    </message>
    <message>
        <source>%1 is off.</source>
        <translation>%1已取下。</translation>
    </message>
    <message>
        <source>%1 is locked.</source>
        <translation>%1还动不了。</translation>
    </message>
    <message>
        <source>%1 is as in the goal.</source>
        <translation>%1已经到位。</translation>
    </message>
    <message>
        <source>%1 are as in the goal.</source>
        <translation>%1都已到位。</translation>
    </message>
    <message>
        <source>%1 is on %2.</source>
        <translation>%1到了 %2。</translation>
    </message>
    <message>
        <source>%1 are on %2.</source>
        <translation>%1都到了 %2。</translation>
    </message>
    <message>
        <source>%1 cannot go yet.</source>
        <translation>%1现在还不能移。</translation>
    </message>
    <message>
        <source>to the goal</source>
        <translation>摆成目标</translation>
    </message>
    <message>
        <source>Pegs %1 and %2 trade roles.</source>
        <translation>%1 柱和 %2 柱互换了角色。</translation>
    </message>
    <message>
        <source>That call has returned, and the one for %1 has no line left.</source>
        <translation>调用结束，返回上一层（%1），这一层也执行完了。</translation>
    </message>
    <message>
        <source>This is the base case.</source>
        <translation>这就是终止条件。</translation>
    </message>
    <message>
        <source>returned</source>
        <comment>beside a line</comment>
        <translation>已返回</translation>
    </message>
    <message>
        <source>Every disc must end on %1.</source>
        <translation>所有圆盘最后都要移到 %1。</translation>
    </message>
    <message>
        <source>With %1 on %2, %3 could go to %4.</source>
        <translation>先把 %1移到 %2，%3就能移到 %4。</translation>
    </message>
    <message>
        <source>%1 must reach %2, so %3 is needed on %4.</source>
        <translation>%1要移到 %2，所以 %3得先移到 %4。</translation>
    </message>
    <message>
        <source>%1 must reach %2, so %3 are needed on %4.</source>
        <translation>%1要移到 %2，所以 %3得先移到 %4。</translation>
    </message>
    <message>
        <source>%1 went to %2 instead.</source>
        <translation>可是 %1却移到了 %2。</translation>
    </message>
    <message>
        <source>That way began with %1, not %2.</source>
        <translation>所以应该先走 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>This puzzle has only one road, and %1 turned back along it. The way on was %2.</source>
        <translation>这种玩法只有一条路，走“%1”就退回去了，应该走“%2”。</translation>
    </message>
    <message>
        <source>The goal was already reached.</source>
        <translation>走这一步之前，就已经完成了。</translation>
    </message>
    <message>
        <source>Rings 1 and 2 could have gone together, in one move.</source>
        <translation>第 1、2 环可以一起动，一步就够了。</translation>
    </message>
    <message>
        <source>Only ring %1 had to move, not both.</source>
        <translation>只要动第 %1 环，不用两个一起动。</translation>
    </message>
    <message>
        <source>%1 brought the goal no nearer. The shorter way was to %2.</source>
        <translation>走了“%1”，并没有更接近目标。更省步数的走法是%2。</translation>
    </message>
    <message>
        <source>The shorter way is to %1.</source>
        <translation>更省步数的走法是%1。</translation>
    </message>
    <message>
        <source>That call has returned, so the one for %1 goes on.</source>
        <translation>调用结束，返回上一层（%1）继续执行。</translation>
    </message>
    <message>
        <source>clear %1</source>
        <comment>a range of rings</comment>
        <translation>解开第 %1 环</translation>
    </message>
</context>
</TS>
