# Bash completion for simile. The words come from its own help; otherwise bash offers files.
_simile() {
  local simile=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} words=
  if ((COMP_CWORD == 1)); then
    words="$("$simile" --help | sed -n 's/^  \([a-z-]*\)  .*/\1/p') --help --version"
  elif [[ $word == -* ]]; then
    words=$("$simile" "${COMP_WORDS[1]}" --help 2>/dev/null |
      grep -oE '^ {2,10}-[[:alnum:]-]+(, *-[[:alnum:]-]+)*' | tr , ' ')
  elif ((COMP_CWORD == 2)); then
    words=$("$simile" "${COMP_WORDS[1]}" --help 2>/dev/null |
      sed -nE '/^  (STAGE|ACTION) REQUIRED/{s/.*REQUIRED//; s/,| or//g; p}')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _simile simile
