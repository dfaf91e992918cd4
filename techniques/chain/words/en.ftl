## Names.

m-wing = M-Wing
m-ring = M-Ring
s-wing = S-Wing
h-wing = H-Wing
l-wing = L-Wing
x-cycle = X-Cycle
xy-cycle = XY-Cycle
aic-loop = AIC loop
grouped-aic-loop = Grouped AIC loop
als-aic-loop = AIC with ALS loop
als-cycle = ALS Chain loop
doubly-linked = Doubly linked { $name }
other-loop = { $name } loop
with-hidden-set =
    { $is-loop ->
        [yes] AIC loop with a hidden set
       *[no] AIC with a hidden set
    }

## The sets of a chain.

set-is = set { $name } is { $cells } in { $house }, with { $digits }
sets-lack-one =
    { JOIN($sets, between: "; ") }. { $sets ->
        [1] It
       *[other] Each
    } has one more digit than cells, so it holds all its digits but one.
smaller-half = { $name } is quickest to check from the other side: { $house } has room for { $digits } only in { $others }, and { $name } is all the other empty cells.

## One strong link. The first starts from a supposition, and each later one from the link before.

first-in-cell = if { $cell } is not { $lost }, it is { $won }.
next-in-cell = then { $cell } is not { $lost }, so it is { $won }.
first-in-house = if { $denial }, { $house } puts its { $won } in { ONE-OF($places) }.
next-in-house = then { $denial }, so { $house } puts its { $won } in { ONE-OF($places) }.
first-in-set = if { $denial }, { $name } has no { $lost } and holds { $won }, in { ONE-OF($places) }.
next-in-set = that takes { $lost } from { $cells }, so { $name } has no { $lost } and holds { $won }, in { ONE-OF($places) }.
in-hidden-set =
    { $is-first ->
        [yes] suppose
       *[no] then
    } { $denial }. Now { $house } has room for { $digits } only in { $cells }, so they fill { $rest }, and { $fact }.
domino = { $cell } is { $digit }
dominoes =
    { $count ->
        [1] then { $falls }.
       *[other] then, one after the other, { $falls }.
    }

## Short chains with an argument of their own.

two-ways = { $house } has its { $digit } in { ONE-OF($cells) }
two-strings = { $first }, and { $second }. { $cells } share { $house }, so at most one of them is { $digit }.
empty-rectangle = { $ways }. If it is in { ONE-OF($cell) }, { $near } has no room for another, so { $block } must put its { $digit } in { ONE-OF($places) }.
w-wing = { $start } and { $finish } can each be only { $digit } or { $other }. { $house } has its { $other } in { ONE-OF($near) }, which sees { $start }, or in { ONE-OF($far) }, which sees { $finish }. One of the two loses its { $other }.

## What the ends prove.

is-one-of = { $cell } is { OR($digits) }
is-none-of =
    { $digits ->
        [2] { $cell } is neither { JOIN($digits, between: " nor ") }
       *[other] { $cell } is none of { $digits }
    }
one-holds = { ONE-OF($cells) } is { $digit }
can-only-be = { $cell } is { OR($digits) }
this-or-that = { $this }, or { $that }
so = so { $fact }.
contradicts-the-start = that contradicts the start, that { $denial }.
crossed =
    { $is-first ->
        [yes] either way
       *[no] likewise
    } { $cell } is not { $digit }: it is { OR($own) }, or it sees the { $digit } in { ONE-OF($seen) }.

## Loops.

closes-a-loop =
    so { $fact }. The two cannot both be true{ $house ->
        [0] { "" }
       *[other] , as they share { $house }
    }. That closes a loop, so the same argument can start at any link:
part-of-loop = { $fact }: remove { $victims }.
set-holds = set { $name } loses { OR($lacking) }, so it holds { $held }
hidden-set-fills = another digit takes { OR($ends) }, which leaves { $rest } to { OR($digits) }
