# bash completion for tilefract. Options and their choices come from --help.

# Prints the heading of each option of a command, such as "-l --label shape|order".
_tilefract_options() {
    local -r program=${COMP_WORDS[0]/#\~/$HOME}
    local -r help=$("$program" "$@" --help 2>/dev/null)
    local heading
    # The page of a command only names some options. The page of judges describes those.
    { echo "$help" && "$program" judges --help 2>/dev/null; } |
        sed -n '/^ \{2,6\}-/ { s/^ *//; s/  .*//; s/, / /; p; }' | while read -r heading; do
        [[ $help == *" ${heading%% *}"[!a-z-]* ]] && echo "$heading"
    done
}

# Prints the words that can follow the words of a command.
_tilefract_commands() {
    case $* in
    '') echo board totem test inspect check gen source judges help ;;
    test | check | gen) echo board totem ;;
    source) echo board totem check ;;
    'source check') echo board ;;
    esac
}

_tilefract() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word choices value='' command=''
    # Readline makes three words of --label=order.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word != help && " $(_tilefract_commands "$command") " == *" $word "* ]] &&
            command=${command:+$command }$word
    done

    # shellcheck disable=SC2086 # a command may be several words
    local -r options=$(_tilefract_options $command)
    if [[ $previous == -* ]]; then
        value=$(awk -v name="$previous" '($1 == name || $2 == name) && $NF !~ /^-/ { print $NF }' <<<"$options")
    fi
    case $value in
    NAME) choices=$("${COMP_WORDS[0]/#\~/$HOME}" judges | awk -v subject="${command##* }" '$2 == subject || subject == "test" { print $1 }') ;;
    RULE) choices='triangle corner carpet cross' ;;
    FILE | *[A-Z]*) choices='' ;;
    ?*) choices=${value//|/ } ;;
    *) if [[ $current == -* ]]; then choices=$options; else choices=$(_tilefract_commands "$command"); fi ;;
    esac

    COMPREPLY=()
    for word in $choices; do
        [[ $word == "$current"* && " ${COMPREPLY[*]:-} " != *" $word "* ]] && COMPREPLY+=("$word")
    done
    [[ -z $value$choices && ($command == check* || $command == inspect) ]] && value=FILE
    [[ -z $value && $command == test* && ${#COMPREPLY[@]} -eq 0 ]] && value=FILE
    if [[ $value != FILE ]]; then
        # A word of ours is no file, even beside a folder of the same name. Bash 3.2 has no compopt.
        compopt +o filenames 2>/dev/null
        return 0
    fi
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
}

complete -o filenames -F _tilefract tilefract
