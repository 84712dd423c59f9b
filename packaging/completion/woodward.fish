# Completion for fish. The program lists the candidates, and fish adds files.
function __woodward_candidates
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] --complete $words[2..] "$typed" 2>/dev/null
end
complete -c woodward -a '(__woodward_candidates)'
