# The life of a container: one request a line on stdin, one tar archive in answer on stdout.
# Arguments: the most bytes of output, then the command that runs the binary.

source /opt/tfconform/tools.sh
most_bytes=$1
binary=("${@:2}")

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

# `timeout` leads a process group, which takes in the providers.
run() {
  (
    ulimit -f $((most_bytes / 1024))
    exec "${loader[@]}" /opt/tfconform/bin/timeout -s KILL "$1" "${binary[@]}" "${@:2}"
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
  while IFS= read -r request; do
    reply=()
    eval "$request" 2>/tmp/io/failure || reply=(failure)
    tar -c -b 1 -C /tmp/io -T /dev/null -f - "${reply[@]}"
  done
}

umask 022
mkdir /tmp/io
# When the harness goes, however it goes, `cat` ends at once, and the container with it.
cat > >(serve)
