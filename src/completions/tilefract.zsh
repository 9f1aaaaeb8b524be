#compdef tilefract

local program=$words[1] command formats steps
local -a always work board totem drawing checking presets

if [[ $words[2] == check && $CURRENT -gt 3 ]]; then
    command="check $words[3]"
    shift 2 words
    (( CURRENT -= 2 ))
elif (( CURRENT > 2 )); then
    command=$words[2]
    shift words
    (( CURRENT -= 1 ))
fi

case $command in
board) formats='grid pieces cells outline unicode ansi svg png' steps='split piece level' ;;
totem) formats='grid svg png' steps=level ;;
'check board') formats='grid pieces cells outline' ;;
*) formats=grid ;;
esac
presets=($($program judges 2>/dev/null | awk -v subject=${command#check } '$2 == subject { print $1 }'))

always=(
    {-h,--help}'[show help]'
    {-V,--version}'[show the version]'
)
work=(
    '--cases=[where the cases end]:ending:(eof count zero)'
    {-j+,--judge=}"[use the options of a judge]:preset:($presets)"
    {-f+,--format=}"[the form of the answer]:format:($formats)"
    '--before=[text before each case]:text: '
    '--after=[text after each case]:text: '
    '--progress[show percent and time left]'
)
board=(
    '-k+[a board of 2^K by 2^K]:K: '
    {-s+,--size=}'[any rectangle]:WxH: '
    '-x+[column of the missing cell]:column: '
    '-y+[row of the missing cell]:row: '
    '--fields=[the numbers of one case]:fields: '
    '--base=[the first coordinate]:base:(0 1)'
    '--origin=[where rows are counted from]:origin:(top bottom)'
    {-l+,--label=}'[what a cell shows]:label:(shape order scan letter capital)'
    '--codes=[the digits of the four shapes]:digits: '
    '--hole-mark=[what the missing cell shows]:text: '
    '--width=[bytes to align a cell in]:width:(auto)'
    '--sep=[text between cells]:text: '
    '--eol=[text after a line]:text: '
    '--axes=[the order of coordinates]:axes:(xy yx)'
    '--none=[text for a case with no tiling]:text: '
)
totem=(
    '-n+[a totem of 2^N rows]:N: '
    '--pad[fill lines to the full width]'
)
drawing=(
    '--window=[print only a part]:WxH+X+Y: '
    "--steps=[show the work]:steps:($steps)"
    '--scale=[pixels across a cell]:pixels: '
    {-o+,--output=}'[write to a file]:file:_files'
)
checking=(
    '--accept=[which answers pass]:answers:(any exact)'
    '*:file:_files'
)

case $command in
board) _arguments -S $always $work $board $drawing ;;
totem) _arguments -S $always $work $totem $drawing '--triangles[count the triangles]' ;;
'check board') _arguments -S $always $work $board $checking '--max-number=[the largest number]:N: ' ;;
'check totem') _arguments -S $always $work $totem $checking ;;
check) _arguments $always '1:subject:(board totem)' ;;
judges) _arguments $always ;;
*) _arguments $always '1:command:(board totem check judges)' ;;
esac
