% Control and lists. Confinement lets no cut into a goal that is an argument, so '$call' need not be opaque.

false :- fail.

';'('->'(If, Then), Else) :- !, if_then_else(If, Then, Else).
';'(Left, Right) :- either(Left, Right).

'->'(If, Then) :- '$call'(If), !, '$call'(Then).

if_then_else(If, Then, _) :- '$call'(If), !, '$call'(Then).
if_then_else(_, _, Else) :- '$call'(Else).

either(Left, _) :- '$call'(Left).
either(_, Right) :- '$call'(Right).

'\\+'(Goal) :- '$call'(Goal), !, fail.
'\\+'(_).

not(Goal) :- \+ Goal.

once(Goal) :- '$call'(Goal), !.

forall(Condition, Goal) :- \+ (Condition, \+ Goal).

% '$append' changes its list in place, so what it adds survives backtracking.
findall(Template, Goal, All) :- Found = [], collect(Template, Goal, Found), All = Found.

collect(Template, Goal, Found) :- '$call'(Goal), copy_term(Template, Copy), '$append'(Copy, Found), fail.
collect(_, _, _).

'=\\='(Left, Right) :- Left =:= Right, !, fail.
'=\\='(_, _).

member(Item, [Item|_]).
member(Item, [_|Items]) :- member(Item, Items).

append([], Items, Items).
append([Item|Front], Back, [Item|Items]) :- append(Front, Back, Items).

nth1(Index, Items, Item) :- numbered(Items, 1, Index, Item).

numbered([Item|_], Index, Index, Item).
numbered([_|Items], Here, Index, Item) :- Next is Here + 1, numbered(Items, Next, Index, Item).

between(Low, High, Low) :- Low =< High.
between(Low, High, Number) :- Low < High, Next is Low + 1, between(Next, High, Number).

sum_list([], 0).
sum_list([Number|Numbers], Sum) :- sum_list(Numbers, Rest), Sum is Number + Rest.

min_list(Numbers, Least) :- msort(Numbers, [First|_]), Least = First.

max_list(Numbers, Most) :- msort(Numbers, Rising), reverse(Rising, [Last|_]), Most = Last.

'\\=='(Left, Right) :- Left == Right, !, fail.
'\\=='(_, _).
