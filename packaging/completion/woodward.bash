# Completion for bash. The program lists the candidates; where it has none, bash offers files.
_woodward() {
    local line=${COMP_LINE:0:COMP_POINT} words
    read -ra words <<<"$line" # COMP_WORDS is also split at = and :.
    [[ $line == *' ' ]] && words+=('')
    mapfile -t COMPREPLY < <("$1" --complete "${words[@]:1}" 2>/dev/null)
    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
    COMPREPLY=("${COMPREPLY[@]#"${words[-1]%"$2"}"}")
}
complete -o default -F _woodward woodward
