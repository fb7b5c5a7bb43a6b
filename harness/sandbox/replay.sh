# Runs the case that is mounted at /case by hand, as docker-compose.yml does.
source /opt/tfconform/tools.sh
terraform() { env -u PWD /opt/tfconform/terraform "$@"; }

steps=(/case/step-? /case/step-??)
[[ -d ${steps[0]} ]] || steps=(/case)
shopt -s globstar dotglob
umask 022
mkdir -p /tmp/s/case && cd /tmp/s/case || exit

for step in "${steps[@]}"; do
  [[ -d $step ]] || continue
  [[ $step == /case ]] || echo "=== ${step##*/}"
  # A step's folder holds all of its files, so those of the step before go first.
  [[ $previous ]] && for file in "$previous"/**; do
    [[ -f $file ]] && rm -f -- "${file#"$previous"/}"
  done
  cp -R --no-preserve=mode "$step/." .
  previous=$step
  terraform init -backend=false -input=false -plugin-dir=/opt/tfconform/plugins >/dev/null &&
    terraform validate &&
    terraform plan -input=false -out=../plan &&
    terraform apply -input=false ../plan
  status=$?
done
exit "$status"
