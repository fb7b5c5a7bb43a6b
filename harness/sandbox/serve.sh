# The life of a container: one request a line on stdin, one tar archive in answer on stdout.
# Its arguments are the most bytes of output, and the most seconds to wait for a request.

source /opt/tfconform/tools.sh
most_bytes=$1 idle_seconds=$2

clear() {
  cd /
  rm -rf /tmp/s 2>/dev/null || { chmod -R u+rwx /tmp/s; rm -rf /tmp/s; }
  for stray in /tmp/* /tmp/.[!.]*; do
    [[ -e $stray && $stray != /tmp/io ]] && rm -rf "$stray"
  done
  mkdir -p /tmp/s/case && cd /tmp/s/case
}

# The next $1 bytes of stdin are an archive.
write() { head -c "$1" >/tmp/io/archive && tar -xf /tmp/io/archive; }

remove() { rm -f -- "$@"; }

read_file() {
  [[ -f $1 ]] || return 0
  head -c "$most_bytes" -- "$1" >/tmp/io/file && reply+=(file)
}

list_files() {
  local path
  shopt -s globstar dotglob
  for path in /tmp/s/**; do
    [[ -f $path && ! -L $path ]] && printf '%s\0' "$path"
  done >/tmp/io/file
  shopt -u globstar dotglob
  reply+=(file)
}

# The next $1 bytes of stdin are the providers to play, for a binary of version $2.
play() {
  head -c "$1" >/tmp/io/providers.json || return
  if ! ask_standin ""; then
    [[ $STANDIN_PID ]] && kill -KILL "$STANDIN_PID"
    coproc STANDIN { cd /tmp/io && standin "$2" 2>standin; }
  fi
  ask_standin providers.json || reply+=(standin)
}

# A reply holds what the stand-in last said only if it is lost.
run_attached() { run "$@" && { ask_standin "" || reply+=(standin); }; }

ask_standin() {
  [[ $STANDIN_PID ]] && echo "$1" >&"${STANDIN[1]}" && read -r -t 30 -u "${STANDIN[0]}"
}

# Arguments: the seconds, the folder, the variables as NAME=VALUE, and the command.
# `timeout` leads a process group, which takes in the providers.
run() {
  [[ -d ./$2 ]] || mkdir -p "./$2" || return
  (
    cd "./$2" || exit
    ulimit -f $((most_bytes / 1024))
    exec "${loader[@]}" /opt/tfconform/bin/timeout -s KILL "$1" "${loader[@]}" /opt/tfconform/bin/env -i "${@:3}"
  ) </dev/null >/tmp/io/stdout 2>/tmp/io/stderr &
  wait $!
  echo $? >/tmp/io/code
  kill -KILL -- -$! 2>/dev/null
  count_breaches >/tmp/io/breaches
  reply+=(code stdout stderr breaches)
}

# How often the kernel has enforced each limit, under either version of cgroups.
count_breaches() {
  count memory oom_kill /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control
  count processes max /sys/fs/cgroup/pids.events /sys/fs/cgroup/pids/pids.events
}

count() {
  for file in "${@:3}"; do
    [[ -r $file ]] && while read -r key number; do
      [[ $key == "$2" ]] && echo "$1 $number"
    done <"$file"
  done
}

serve() {
  # Writing to a stand-in that has just died must not end this shell.
  trap : PIPE
  while IFS= read -r -t "$idle_seconds" request; do
    reply=()
    eval "$request" 2>/tmp/io/failure || reply=(failure)
    tar -c -b 1 -C /tmp/io -T /dev/null -f - "${reply[@]}"
  done
}

umask 022
mkdir /tmp/io
# When the harness goes, however it goes, Docker closes our input: `cat` ends at once, and the
# container with it. Podman leaves the input open, so there it ends when `serve` tires of waiting.
trap exit USR1
cat <&0 > >(serve; kill -USR1 $$) &
wait $!
