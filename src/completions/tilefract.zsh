#compdef tilefract
# Options and their choices come from --help.

local program=${words[1]/#\~/$HOME} help command word line value action
local -a specs heading
local -A next=(
    top 'board totem test inspect check gen source judges help'
    test 'board totem'
    check 'board totem'
    gen 'board totem'
    source 'board totem check'
    'source check' board
)

while (( CURRENT > 2 )) && [[ " $next[${command:-top}] " == *" $words[2] "* ]]; do
    [[ $words[2] == help ]] || command=${command:+$command }$words[2]
    shift words
    (( CURRENT -= 1 ))
done

help=$($program ${=command} --help 2>/dev/null)
# The page of a command only names some options. The page of judges describes those.
for line in ${(uf)"$({ print -r -- $help; $program judges --help } 2>/dev/null | sed -n '/^ \{2,6\}-/ { s/^ *//; s/  .*//; s/, / /; p; }')"}; do
    heading=(${=line})
    [[ $help == *" $heading[1]"[^a-z-]* ]] || continue
    value=${heading[-1]:#-*}
    case $value in
    NAME) action="($($program judges | awk -v subject=${command##* } '$2 == subject || subject == "test" { printf "%s ", $1 }'))" ;;
    RULE) action='(triangle corner carpet cross)' ;;
    FILE) action=_files ;;
    *[A-Z]*) action=' ' ;;
    *) action="(${value//|/ })" ;;
    esac
    for word in ${(M)heading:#-*}; do
        if [[ -z $value ]]; then
            specs+=($word)
        elif [[ $word == --* ]]; then
            specs+=("$word=:$value:$action")
        else
            specs+=("$word+:$value:$action")
        fi
    done
done

if [[ -n $next[${command:-top}] && $command != test ]]; then
    specs+=("1:command:($next[${command:-top}])")
elif [[ $command == (check*|inspect|test*) ]]; then
    specs+=('*:file:_files')
fi
_arguments -S $specs
