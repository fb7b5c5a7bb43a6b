# The tools bring their own C library, so that they work in any image, or in an empty one.
loader=(/opt/tfconform/lib/ld.so --library-path /opt/tfconform/lib)
for tool in /opt/tfconform/bin/*; do
  eval "${tool##*/}() { \"\${loader[@]}\" $tool \"\$@\"; }"
done
