# bash completion for tilefract

_tilefract_values() {
    case $1 in
    --cases) echo eof count zero ;;
    --base) echo 0 1 ;;
    --origin) echo top bottom ;;
    -l | --label) echo shape order scan letter capital ;;
    --axes) echo xy yx ;;
    --accept) echo any exact ;;
    --width) echo auto ;;
    --steps) if [[ $2 == totem ]]; then echo level; else echo split piece level; fi ;;
    -j | --judge) "${COMP_WORDS[0]}" judges 2>/dev/null | awk -v subject="${2#check }" '$2 == subject { print $1 }' ;;
    -f | --format)
        case $2 in
        board) echo grid pieces cells outline unicode ansi svg png ;;
        totem) echo grid svg png ;;
        'check board') echo grid pieces cells outline ;;
        *) echo grid ;;
        esac
        ;;
    -k | -s | --size | -x | -y | -n | --fields | --codes | --hole-mark | --sep | --eol | --window) ;;
    --scale | --before | --after | --none | --max-number) ;;
    *) return 1 ;;
    esac
}

_tilefract_options() {
    local -r work='--cases -j --judge -f --format --before --after --progress'
    local -r board='-k -s --size -x -y --fields --base --origin -l --label --codes --hole-mark
        --width --sep --eol --axes --none'
    local -r totem='-n --pad' drawing='--window --steps --scale -o --output'
    case $1 in
    board) echo "$work $board $drawing" ;;
    totem) echo "$work $totem $drawing --triangles" ;;
    'check board') echo "$work $board --accept --max-number" ;;
    'check totem') echo "$work $totem --accept" ;;
    esac
    echo -h --help -V --version
}

_tilefract() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' word choices
    # Readline makes three words of --label=order.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $command:$word in
        :board | :totem | :check | :judges) command=$word ;;
        check:board | check:totem) command="check $word" ;;
        esac
    done

    COMPREPLY=()
    if choices=$(_tilefract_values "$previous" "$command"); then
        :
    elif [[ $current == -* ]]; then
        choices=$(_tilefract_options "$command")
    elif [[ $command == '' ]]; then
        choices='board totem check judges'
    elif [[ $command == check ]]; then
        choices='board totem'
    else
        compopt -o default 2>/dev/null # file names
    fi
    for word in $choices; do
        [[ $word == "$current"* ]] && COMPREPLY+=("$word")
    done
    return 0
}

complete -F _tilefract tilefract
