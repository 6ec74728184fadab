package probe

import (
	"net/http/httptest"
	"strings"
	"testing"
)

func TestDialReportsWhoAnsweredWhere(t *testing.T) {
	closed := httptest.NewServer(Handler("gone"))
	server := httptest.NewServer(Handler("node-a"))
	defer server.Close()
	closed.Close()

	address := server.Listener.Addr().String()
	answers := Dial(t.Context(), []string{closed.Listener.Addr().String(), address})
	if got := answers[0]; got.Identity != "" || !strings.Contains(got.Error, "refused") {
		t.Errorf("a closed port gave %+v", got)
	}
	if got, want := answers[1], (Answer{Peer: address, Identity: "node-a"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
