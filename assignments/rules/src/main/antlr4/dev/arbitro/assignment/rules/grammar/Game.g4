// The language of games. It is LL(1), so the parser stops at the first token that no game could have there.
grammar Game;

text : (game | 'gioco' '[' game ']') EOF;

game :
    'caselle' '[' cellType+ ']'
    'attaccanti' '[' attackers=team objectives=NUMBER ']'
    'difensori' '[' defenders=team ']'
    'entitapassive' '[' entity* ']'
    'inizializzazione' '[' square+ end='mosse' ':' steps=NUMBER ']';

cellType : name=NAME ':' effect=(
    'free' | 'block' | 'kill' | 'killattacker' | 'killdefender' | 'damage' | 'damageattacker' | 'damagedefender'
    | 'damagedifender' | 'cure' | 'winattacker' | 'windefender' | CODE);

team : info=('nothing' | 'health' | CODE) heuristic=('scorenemies' | 'life' | CODE);

entity : name=NAME ':'
    'attaccante' onAttacker=('nothing' | 'eliminated' | 'hurt' | 'heal' | 'score' | 'scoredestroy' | CODE)
    'difensore' onDefender=('nothing' | 'eliminated' | 'hurt' | 'heal' | 'destroy' | CODE);

square : row=NUMBER ',' column=NUMBER ':' type=NAME ',' ('nothing' | entityName=NAME) ',' ('nothing' | player);

player : side=('attaccante' | 'difensore') number=NUMBER ('(' 'bot' ',' clever=('true' | 'false' | 'True' | 'False') ')')?;

// The original language reserves this word and has no use for it.
RESERVED : 'strumenti';
NAME : [a-z_]+;
NUMBER : [1-9] [0-9]*;
CODE : '{' ~[{}]* '}';
SPACE : [ \t\r\n]+ -> skip;

// No rule takes these. They let the parser say what it expected in their place.
OPEN_BRACE : '{';
UNKNOWN : [a-zA-Z_\u00C0-\u017F]+ | '0' [0-9]* | .;
