# guesswork-lessons [FOLDER]: copies into FOLDER each lesson that it lacks. It replaces nothing.
set -eu
case "${1:-}" in -*) echo "usage: guesswork-lessons [FOLDER]" >&2; exit 2 ;; esac
folder="${1:-$HOME/guesswork}"
mkdir -p "$folder"
for file in "$prefix"/lessons/*; do
    copy="$folder/${file##*/}"
    if [ ! -e "$copy" ] && [ ! -L "$copy" ]; then
        # A full disk must not leave half a lesson, which would then never be replaced.
        rm -rf "$folder/.lesson.part"
        cp -R "$file" "$folder/.lesson.part"
        mv "$folder/.lesson.part" "$copy"
    fi
done
echo "The lessons are in $folder"
