package acceptance

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

// serve starts a server with settings that the shared ones lack, and returns its gRPC address.
func serve(t *testing.T, flags ...string) string {
	arguments := []string{"serve", "--http", "127.0.0.1:0", "--grpc", "127.0.0.1:0", "--workers", "1", "--no-request-log"}
	server := exec.CommandContext(t.Context(), "rummy-referee", append(arguments, flags...)...)
	server.Env = append(os.Environ(), "XDG_DATA_HOME="+t.TempDir())
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	server.WaitDelay = 30 * time.Second
	output := must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	for lines := json.NewDecoder(output); ; {
		var line struct{ Event, GRPC string }
		if err := lines.Decode(&line); err != nil {
			t.Fatal("the server did not start: ", err)
		}
		if line.Event == "started" {
			go io.Copy(io.Discard, output)
			return line.GRPC
		}
	}
}

// mutualTLS makes one self-signed certificate, which both sides show and trust.
func mutualTLS(t *testing.T) (config *tls.Config, flags []string) {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{
		NotAfter: time.Now().Add(time.Hour), NotBefore: time.Now().Add(-time.Hour),
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true,
	}
	template.Subject.CommonName = "test"
	save := func(kind string, der []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		return must(path, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
	}
	certFile := save("CERTIFICATE", must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)))
	keyFile := save("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key)))
	config = &tls.Config{RootCAs: x509.NewCertPool(), Certificates: []tls.Certificate{must(tls.LoadX509KeyPair(certFile, keyFile))}}
	config.RootCAs.AddCert(config.Certificates[0].Leaf)
	return config, []string{"--tls-cert", certFile, "--tls-key", keyFile, "--tls-client-ca", certFile}
}

func TestAgainstAStrictServer(t *testing.T) {
	mutual, flags := mutualTLS(t)
	address := serve(t, append(flags, "--rate-limit", "5", "--idle-timeout", "0.3")...)
	patient := connectWith(t, address, referee.Config{TLS: mutual, TrustServerKeys: true})
	must(patient.ValidateMove(t.Context(), legalMeld()))

	t.Run("a client certificate is required", func(t *testing.T) {
		client := connectWith(t, address, referee.Config{TLS: &tls.Config{RootCAs: mutual.RootCAs}, TrustServerKeys: true, MaxAttempts: 1})
		_, err := client.ValidateMove(t.Context(), legalMeld())
		wantError(t, err, codes.Unavailable, "")
	})

	t.Run("a stream outlasts a pause between logs", func(t *testing.T) {
		ended := make(chan struct{}, 10)
		watching := grpc.WithDefaultCallOptions(grpc.OnFinish(func(error) { ended <- struct{}{} }))
		client := connectWith(t, address, referee.Config{TLS: mutual, Verifier: patient.Verifier(), DialOptions: []grpc.DialOption{watching}})
		outcomes, err := collect(client.AuditGames(t.Context(), func(yield func(*v1.AuditGamesRequest) bool) {
			yield(shortLogs(2)[0])
			<-ended
			yield(shortLogs(2)[1])
		}))
		if err != nil || len(outcomes) != 2 || outcomes[1].Index != 1 || outcomes[1].Audit == nil {
			t.Error(outcomes, err)
		}
	})

	t.Run("a call that is shed is tried again", func(t *testing.T) {
		shed := false
		watching := grpc.WithUnaryInterceptor(func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
			err := invoke(ctx, method, request, reply, conn, options...)
			shed = shed || status.Code(err) == codes.ResourceExhausted
			return err
		})
		client := connectWith(t, address, referee.Config{TLS: mutual, Verifier: patient.Verifier(), DialOptions: []grpc.DialOption{watching}})
		for calls := 0; !shed; calls++ {
			if _, err := client.ValidateMove(t.Context(), legalMeld()); err != nil || calls == 200 {
				t.Fatalf("after %d calls: %v", calls, err)
			}
		}
	})
}
