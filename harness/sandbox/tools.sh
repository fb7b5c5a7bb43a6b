# The tools bring their own C library, so that they work in any image, or in an empty one.
loader=(/opt/tfconform/lib/ld.so --library-path /opt/tfconform/lib)
for tool in /opt/tfconform/bin/*; do
  eval "${tool##*/}() { \"\${loader[@]}\" $tool \"\$@\"; }"
done

# Turns the shell into the stand-in provider, in the images that have it. Its argument is the binary's version.
standin() {
  exec "${loader[@]}" /opt/tfconform/bin/env -i LD_LIBRARY_PATH=/opt/tfconform/lib \
    /opt/tfconform/python/bin/python -IS -m harness.standin "$1"
}
