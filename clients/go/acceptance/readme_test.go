package acceptance

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func readmeBlock(language string) string {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(env("CLONE")+"/clients/go/README.md"))), "```"+language+"\n")
	block, _, _ := strings.Cut(rest, "```")
	return block
}

func TestTheReadmeLeadsFromAnEmptyFolderToAVerifiedRuling(t *testing.T) {
	t.Parallel()
	const defaultAddress = "127.0.0.1:50051"
	program := readmeBlock("go")
	if program != string(must(os.ReadFile(env("CLONE")+"/clients/go/example/main.go"))) || !strings.Contains(program, defaultAddress) {
		t.Fatal("the README's program must be example/main.go, and call the default address")
	}
	var complaints strings.Builder
	shell := exec.CommandContext(t.Context(), "sh", "-ec", readmeBlock("sh"))
	shell.Dir, shell.Stderr = t.TempDir(), &complaints
	program = strings.Replace(program, defaultAddress, env("REFEREE_GRPC"), 1)
	if err := os.WriteFile(filepath.Join(shell.Dir, "main.go"), []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := shell.Output(); err != nil || string(output) != readmeBlock("text") {
		t.Errorf("%v\n%s%s", err, output, &complaints)
	}
}
