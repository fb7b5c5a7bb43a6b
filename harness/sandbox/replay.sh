# Runs the case that is mounted at /case by hand, as docker-compose.yml does.
# /case/.tfconform holds what is not a file of the case: its providers, and the settings of each step.
source /opt/tfconform/tools.sh
terraform() { env -u PWD -u OLDPWD "${variables[@]}" /opt/tfconform/terraform "$@"; }

start_standin() {
  if [[ ! -e /opt/tfconform/python ]]; then
    echo "This image has no stand-in provider yet. The harness adds it when it first runs" \
      "a case with \`providers\` on this release in Docker." >&2
    exit 3
  fi
  local version
  read -r _ version < <(terraform version)
  mkdir /tmp/io
  coproc STANDIN { cd /tmp/io && standin "$version"; }
  echo /case/.tfconform/providers.json >&"${STANDIN[1]}" && read -r -u "${STANDIN[0]}" || exit 3
}

run_step() {
  mkdir -p "./$root" && cd "./$root" &&
    terraform init -backend=false -input=false -plugin-dir=/opt/tfconform/plugins >/dev/null &&
    terraform validate &&
    terraform plan -input=false -out=/tmp/s/plan "${args[@]}" &&
    if $apply; then terraform apply -input=false /tmp/s/plan; fi
}

steps=(/case/step-? /case/step-?? /case/step-???)
[[ -d ${steps[0]} ]] || steps=(/case)
shopt -s globstar dotglob
umask 022
mkdir -p /tmp/s/case && cd /tmp/s/case || exit
[[ -f /case/.tfconform/providers.json ]] && start_standin

for step in "${steps[@]}"; do
  [[ -d $step ]] || continue
  [[ $step == /case ]] || echo "=== ${step##*/}"
  # A step's folder holds all of its files, so those of the step before go first.
  [[ $previous ]] && for file in "$previous"/**; do
    [[ -f $file ]] && rm -f -- "${file#"$previous"/}"
  done
  cp -R --no-preserve=mode "$step/." .
  [[ $step == /case ]] && rm -rf .tfconform
  previous=$step
  root=. apply=true args=() variables=()
  settings=/case/.tfconform/step-$((++number)).sh
  [[ -f $settings ]] && source "$settings"
  (run_step)
  status=$?
done
exit "$status"
