#!/bin/sh
# Usage: deploy/make_secrets.sh [FOLDER]
# Makes the keys that Compose and the chart need, by default in deploy/secrets. None is replaced.
set -eu

folder=${1:-"$(dirname "$0")/secrets"}
files="signing-key.pem retired-keys.pem api-keys metrics-key"

if [ -d "$folder" ] && [ -n "$(ls -A "$folder")" ]; then
  for file in $files; do
    if [ ! -f "$folder/$file" ]; then
      echo "error: $folder is not empty, but has no $file; add it, or name another folder" >&2
      exit 2
    fi
  done
  echo "Kept the keys in $folder"
  exit 0
fi

# Containers run as other users and Compose keeps a file's mode, so the folder guards the files.
mkdir -p "$folder"
chmod 700 "$folder"

key="$folder/signing-key.pem"
if command -v rummy-referee >/dev/null; then
  public=$(rummy-referee keygen "$key")
elif openssl genpkey -algorithm ed25519 -out "$key" 2>/dev/null; then
  public=$(openssl pkey -in "$key" -pubout)
else
  rm -f "$key"
  echo "error: making a key needs rummy-referee, or OpenSSL 1.1.1 or later, on PATH" >&2
  exit 2
fi
echo "$public" | sed -n '/^-----BEGIN/,$p' >"$folder/retired-keys.pem"

random_key() { od -An -v -N32 -tx1 /dev/urandom | tr -d ' \n'; }
random_key >"$folder/metrics-key"
printf '%s\n# Prometheus\n%s\n' "$(random_key)" "$(cat "$folder/metrics-key")" >"$folder/api-keys"

chmod 644 "$folder"/*
echo "Made the keys in $folder; your API key is the first line of api-keys"
