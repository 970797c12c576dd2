// Command pack writes the client as a Go module proxy would serve it: pack MODULE_DIR VERSION PROXY_DIR
package main

import (
	"bytes"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: pack MODULE_DIR VERSION PROXY_DIR")
	}
	source, version := os.Args[1], os.Args[2]
	goMod, err := os.ReadFile(filepath.Join(source, "go.mod"))
	check(err)
	packed := module.Version{Path: modfile.ModulePath(goMod), Version: version}
	var archive bytes.Buffer
	check(zip.CreateFromDir(&archive, packed, source))
	folder := filepath.Join(os.Args[3], packed.Path, "@v")
	check(os.MkdirAll(folder, 0o755))
	info := []byte(`{"Version": "` + version + `"}`)
	for suffix, data := range map[string][]byte{".mod": goMod, ".zip": archive.Bytes(), ".info": info} {
		check(os.WriteFile(filepath.Join(folder, version+suffix), data, 0o644))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
