# Bash completion for fiveline, fiveline-cli and pbrain-fiveline. It asks the programs themselves,
# so it knows every command, option and plugin that they do.

# _fiveline_ids PROGRAM LIST: the ids under the heading "AIs" or "Themes".
_fiveline_ids() {
    local cli=fiveline-cli
    [[ $1 == */* ]] && cli=${1%/*}/$cli
    "$cli" plugins 2>/dev/null | sed -n "/^$2\$/,/^\$/s/^  \([a-z][a-z0-9_-]*\) .*/\1/p"
}

_fiveline() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 words='' command=()
    [[ ${program##*/} == fiveline-cli ]] && ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")

    if [[ $previous == --ai || (${command[0]:-} =~ ^(arena|tournament)$ && $previous != -* && $current != -*) ]]; then
        words=$(_fiveline_ids "$program" AIs)
    elif [[ $previous == --theme ]]; then
        words=$(_fiveline_ids "$program" Themes)
    elif [[ $previous == --size ]]; then
        words=$(echo {9..22})
    elif [[ $previous == --rule ]]; then
        words="freestyle standard renju caro caro-exact"
    elif [[ $previous == --language && ${command[0]:-} == new ]]; then
        words="c cpp rust python"
    elif [[ $previous == --opening ]]; then
        words="free pro swap swap2 rif soosyrv8 taraguchi10"
    elif [[ $current == -* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null |
            sed -n 's/^ \+\(-[a-zA-Z], \)\?\(--[a-z-]*\).*/\2/p')
    elif [[ ${program##*/} == fiveline-cli && ($COMP_CWORD == 1 || $previous == help) ]]; then
        words=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
    elif [[ $previous == new && $COMP_CWORD == 2 ]]; then
        words="ai theme"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _fiveline fiveline fiveline-cli pbrain-fiveline
