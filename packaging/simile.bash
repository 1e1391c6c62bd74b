# Bash completion for simile. The words come from its own help; otherwise bash offers files.
_simile() {
  local simile=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} subcommand=${COMP_WORDS[1]} all words=
  all=$("$simile" --help | sed -n 's/^  \([a-z-]*\)  .*/\1/p')
  # Any other word may be a script, and `simile SCRIPT --help` would run it.
  grep -qxF -- "$subcommand" <<<"$all" || subcommand=run
  if ((COMP_CWORD == 1)); then
    words="$all --help --version"
  elif [[ $word == -* ]]; then
    # An option starts a column of the help. `-Cname` and `-target-{...}` are only patterns.
    words=$("$simile" "$subcommand" --help | grep -oE '  -[[:alnum:]-]+(, *-[[:alnum:]-]+)*' |
      tr , '\n' | grep -vE -- '-([A-Z]name)?$')
  elif ((COMP_CWORD == 2)); then
    words=$("$simile" "$subcommand" --help |
      sed -nE '/^  (STAGE|ACTION) REQUIRED/{s/.*REQUIRED//; s/,| or//g; p}')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _simile simile
