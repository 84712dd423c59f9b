#compdef woodward
# Completion for zsh. The program lists the candidates; where it has none, zsh offers files.
local -a candidates
candidates=(${(f)"$($words[1] --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if [[ $candidates[1] == *= ]]; then
    compadd -S '' -a candidates
else
    compadd -a candidates || _files
fi
