#!/bin/sh
# Copies Durak to ~/.local/bin and puts it in this user's applications menu.
set -eu
cd "$(dirname "$0")"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
install -D -m 755 durak "$HOME/.local/bin/durak"
install -D -m 644 durak.png "$data/icons/hicolor/512x512/apps/durak.png"
mkdir -p "$data/applications"
{ grep -v '^Exec=' durak.desktop; printf 'Exec="%s"\n' "$HOME/.local/bin/durak"; } >"$data/applications/durak.desktop"
echo "Durak is in your applications menu."
