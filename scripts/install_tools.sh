#!/bin/sh
# Puts the programs that check deploy/ in .tools/bin, from conda-forge, at pinned versions.
set -eu

PACKAGES="docker-compose=5.5.1 etcd=3.4.16 grpcurl=1.9.3 kubernetes-client=1.34.3
  kubernetes-helm=4.2.0 kubernetes-server=1.34.3 prometheus=2.34.0"
PROGRAMS="docker-compose etcd grpcurl helm kube-apiserver kube-controller-manager kubectl prometheus"

tools="$(cd "$(dirname "$0")/.." && pwd)/.tools"

missing() {
  for program in $PROGRAMS; do
    [ -x "$tools/bin/$program" ] || printf ' %s' "$program"
  done
}

# conda-forge's Prometheus comes without promtool.
for program in haproxy promtool; do
  if ! (PATH="$PATH:/usr/sbin" && command -v "$program" >/dev/null); then
    echo "note: $program is missing; on Debian, apt-get install haproxy prometheus" >&2
  fi
done

if [ -z "$(missing)" ] && [ "$(cat "$tools/pinned" 2>/dev/null)" = "$PACKAGES" ]; then
  exit 0
fi

if ! command -v micromamba >/dev/null; then
  echo "error: micromamba is not on PATH. Install it and run this again," >&2
  echo "or put these on PATH yourself: $PROGRAMS" >&2
  exit 2
fi

echo "Installing in $tools: $PROGRAMS" >&2
rm -rf "$tools/conda" "$tools/pinned"
# shellcheck disable=SC2086  # a word for each package
micromamba create --yes --quiet --prefix "$tools/conda" \
  --override-channels --channel conda-forge $PACKAGES

# Only links, so that .tools/bin on PATH hides nothing else.
mkdir -p "$tools/bin"
for program in $PROGRAMS; do
  ln -sf "../conda/bin/$program" "$tools/bin/$program"
done

if [ -n "$(missing)" ]; then
  echo "error: the packages did not provide:$(missing)" >&2
  exit 2
fi
echo "$PACKAGES" >"$tools/pinned"
