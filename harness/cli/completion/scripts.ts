// Each script passes the words so far to `judge completion <shell> -- <word…>`. The first line of the reply
// is "paths" if the shell should add those, and the others are candidates. Users keep copies of these
// scripts, so that exchange has to stay as it is.

const BASH = `_judge() {
  local line word="\${COMP_WORDS[COMP_CWORD]}" words=() reply=()
  # Bash splits --case=sample in three, and leaves in the quotes and backslashes.
  for line in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do [[ $line == = ]] || words+=("\${line//[\\\\\\"\\']/}"); done
  [[ $word == = ]] && word=
  while IFS= read -r line; do reply+=("$line"); done \\
    < <(judge completion bash -- "\${words[@]}" "\${word//[\\\\\\"\\']/}" 2>/dev/null)
  COMPREPLY=()
  if [[ \${reply[0]} == paths ]]; then
    if (( \${#reply[@]} == 1 )); then compopt -o default; return; fi
    while IFS= read -r line; do reply+=("$line"); done < <(compgen -f -- "$word")
  fi
  for line in "\${reply[@]:1}"; do
    [[ $word == [\\"\\']* ]] || printf -v line %q "$line"
    COMPREPLY+=("$line")
  done
}
complete -F _judge judge`;

const ZSH = `#compdef judge
_judge() {
  local -a before answer
  before=("\${(@Q)words[2,CURRENT-1]}")
  compset -P 1 '--*=' && before+=("\${IPREFIX%=}")
  answer=("\${(@f)$(judge completion zsh -- "\${before[@]}" "\${(Q)PREFIX}" 2>/dev/null)}")
  compadd -M 'm:{a-zA-Z}={A-Za-z}' -- "\${(@)answer[2,-1]}"
  [[ $answer[1] == paths ]] && _files
  (( compstate[nmatches] > 0 ))
}
if [[ $funcstack[1] == _judge ]]; then _judge "$@"; else compdef _judge judge; fi`;

const FISH = `function __judge_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l flag (string match -r -- '^--[^=]+=' "$word"; or echo)
    if test -n "$flag"
        set -a words (string trim -r -c = -- $flag)
        set word (string replace -- $flag '' $word)
    end
    set -l plain (string unescape -- "$word")
    set -l reply (judge completion fish -- $words[2..] "$plain" 2>/dev/null)
    string join -- \\n $flag$reply[2..]
    if test "$reply[1]" = paths
        string join -- \\n $flag(__fish_complete_path "$word")
    end
end
complete -c judge -f -a '(__judge_complete)'`;

export const SCRIPTS = { bash: BASH, zsh: ZSH, fish: FISH } as const;
