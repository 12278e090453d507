// What a player types to move.
grammar Path;

path : steps+=('up' | 'down' | 'left' | 'right') (',' steps+=('up' | 'down' | 'left' | 'right'))* EOF;

SPACE : [ \t]+ -> skip;
UNKNOWN : [a-zA-Z]+ | .;
